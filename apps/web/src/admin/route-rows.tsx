import { Badge, Button, Menu } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ModelRoute, RouteTable } from '#contract';
import { useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { ConnectionOutcome } from '../parts/connection-outcome.tsx';
import { useFormat } from '../parts/format.ts';
import { MoreMenu } from '../parts/more-menu.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { useStageName } from '../usage/stages.ts';
import { trialKind } from './route-form.tsx';
import { useText } from './texts.ts';

/** These have a row even without a route. */
const MAIN_STAGES = ['default', 'embedding'] as const;

interface ServedRowProps {
  stage: string;
  model: string;
  provider_id: string | null;
  facts: string[];
  badges?: ReactNode;
  children: ReactNode;
}

function ServedRow({ stage, model, provider_id, facts, badges, children }: ServedRowProps): ReactNode {
  const common = useCommonText();
  const trial = useSend('POST /admin/routes/test');
  const hint = (
    <>
      {[model, ...facts].join(' · ')}
      <ConnectionOutcome result={trial.data} />
    </>
  );
  return (
    <Row title={useStageName()(stage)} badges={badges} hint={hint}>
      <Button
        variant="default"
        size="xs"
        loading={trial.isPending}
        onClick={() => trial.mutate({ body: { provider_id, model, kind: trialKind(stage) } })}
      >
        {common('connection.test')}
      </Button>
      {children}
    </Row>
  );
}

type Edit = (route: Partial<ModelRoute>) => void;

function RouteRow({ route, onEdit }: { route: ModelRoute; onEdit: Edit }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const format = useFormat();
  const { stage, model, provider_id, provider_name, context_tokens, input_price, output_price, pinned_only } = route;
  const name = useStageName()(stage);
  const remove = useSend('DELETE /admin/providers/:id/routes/:stage');
  const prices = [input_price, output_price].filter((price) => price !== null).map((price) => `$${price}`);
  const facts = [
    provider_name,
    t('routes.context_of', { size: format.compact(context_tokens) }),
    prices.length > 0 ? t('routes.prices', { prices: prices.join(' / ') }) : t('routes.no_prices'),
  ];
  const askToRemove = (): void =>
    confirm({
      title: t('routes.remove_title', { name }),
      message: t(stage === 'default' || stage === 'embedding' ? `routes.remove_${stage}` : 'routes.remove_other'),
      action: common('remove'),
      onConfirm: () => remove.mutate({ params: { id: provider_id, stage } }),
    });
  return (
    <ServedRow
      stage={stage}
      model={model}
      provider_id={provider_id}
      facts={facts}
      badges={pinned_only && <Badge color="gray">{t('routes.pinned')}</Badge>}
    >
      <MoreMenu of={name}>
        <Menu.Item onClick={() => onEdit(route)}>{common('edit')}</Menu.Item>
        <Menu.Item color="red" onClick={askToRemove}>
          {common('remove')}
        </Menu.Item>
      </MoreMenu>
    </ServedRow>
  );
}

interface UnroutedProps {
  stage: (typeof MAIN_STAGES)[number];
  environment: RouteTable['environment'];
  onEdit: Edit;
}

function UnroutedRow({ stage, environment, onEdit }: UnroutedProps): ReactNode {
  const t = useText();
  const name = useStageName()(stage);
  const model = stage === 'default' ? environment?.model : environment?.embedding_model;
  const choose = (
    <Button variant="default" size="xs" onClick={() => onEdit({ stage })}>
      {t(model ? 'routes.override' : 'routes.choose')}
    </Button>
  );
  if (environment && model) {
    return (
      <ServedRow
        stage={stage}
        model={model}
        provider_id={null}
        facts={[environment.base_url, t('routes.from_environment')]}
      >
        {choose}
      </ServedRow>
    );
  }
  return (
    <Row
      title={name}
      badges={<Badge color={stage === 'default' ? 'yellow' : 'gray'}>{t('routes.unset')}</Badge>}
      hint={t(`routes.unset_${stage}`)}
    >
      {choose}
    </Row>
  );
}

export function RouteRows({ table: { routes, environment }, onEdit }: { table: RouteTable; onEdit: Edit }): ReactNode {
  const main = MAIN_STAGES.map((stage) => routes.find((route) => route.stage === stage && !route.pinned_only) ?? stage);
  return (
    <Rows>
      {[...new Set([...main, ...routes])].map((route) =>
        typeof route === 'string' ? (
          <UnroutedRow key={route} stage={route} environment={environment} onEdit={onEdit} />
        ) : (
          <RouteRow key={`${route.stage} ${route.provider_id} ${route.model}`} route={route} onEdit={onEdit} />
        ),
      )}
    </Rows>
  );
}
