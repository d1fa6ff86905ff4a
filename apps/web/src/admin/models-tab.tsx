import { Badge, Button, Menu, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import { unionBy } from 'es-toolkit';
import { Plus, Server } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { ModelProvider, ModelRoute, RouteTable } from '#contract';
import { useApi, usePages, useSend } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';
import { confirm } from '../parts/confirm.ts';
import { Dialog } from '../parts/dialog.tsx';
import { MoreMenu } from '../parts/more-menu.tsx';
import { Section } from '../parts/page.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { Empty, Loaded } from '../parts/states.tsx';
import { useStageName } from '../usage/stages.ts';
import { ProviderForm } from './provider-form.tsx';
import { RouteForm } from './route-form.tsx';
import { RouteRows } from './route-rows.tsx';
import { useText } from './texts.ts';

/** A route needs a provider, so its form may have to wait for that one. */
type Editing =
  | { form: 'provider'; provider?: ModelProvider; nextRoute?: Partial<ModelRoute> }
  | { form: 'route'; route: Partial<ModelRoute>; added?: ModelProvider };

function ProviderRow({ provider, onEdit }: { provider: ModelProvider; onEdit: () => void }): ReactNode {
  const t = useText();
  const common = useCommonText();
  const { id, name, base_url, key } = provider;
  const remove = useSend('DELETE /admin/providers/:id');
  const askToDelete = (): void =>
    confirm({
      title: t('providers.delete_title', { name }),
      message: t('providers.delete_message'),
      action: common('delete'),
      onConfirm: () => remove.mutate({ params: { id } }),
    });
  return (
    <Row
      icon={<Server size={16} />}
      title={name}
      badges={<Badge color={key === 'unreadable' ? 'red' : 'gray'}>{t(`providers.keys.${key}`)}</Badge>}
      hint={base_url}
    >
      <MoreMenu of={name}>
        <Menu.Item onClick={onEdit}>{common('edit')}</Menu.Item>
        <Menu.Item color="red" onClick={askToDelete}>
          {common('delete')}
        </Menu.Item>
      </MoreMenu>
    </Row>
  );
}

function Models({ providers, table }: { providers: ModelProvider[]; table: RouteTable }): ReactNode {
  const t = useText();
  const stageName = useStageName();
  const [isOpen, { open, close }] = useDisclosure();
  const [editing, setEditing] = useState<Editing>({ form: 'provider' });
  function edit(next: Editing): void {
    setEditing(next);
    open();
  }
  const editRoute = (route: Partial<ModelRoute>): void =>
    edit(providers.length > 0 ? { form: 'route', route } : { form: 'provider', nextRoute: route });
  const hasDefault =
    table.environment?.model || table.routes.some(({ stage, pinned_only }) => stage === 'default' && !pinned_only);

  const addProvider = (
    <Button
      leftSection={<Plus size={16} />}
      onClick={() => edit({ form: 'provider', nextRoute: hasDefault ? undefined : { stage: 'default' } })}
    >
      {t('providers.add')}
    </Button>
  );
  const addRoute = (
    <Button variant="default" onClick={() => editRoute({})}>
      {t('routes.add')}
    </Button>
  );
  const routeTitle = ({ stage }: Partial<ModelRoute>): string =>
    stage ? t('routes.model_for', { name: stageName(stage) }) : t('routes.add');
  return (
    <Stack gap="xl">
      <Section title={t('providers.title')} description={t('providers.about')} actions={addProvider}>
        {providers.length === 0 ? (
          <Empty
            icon={Server}
            title={t('providers.empty')}
            hint={t(hasDefault ? 'providers.empty_but_served' : 'providers.empty_hint')}
          />
        ) : (
          <Rows>
            {providers.map((provider) => (
              <ProviderRow key={provider.id} provider={provider} onEdit={() => edit({ form: 'provider', provider })} />
            ))}
          </Rows>
        )}
      </Section>
      <Section title={t('routes.title')} description={t('routes.about')} actions={addRoute}>
        <RouteRows table={table} onEdit={editRoute} />
      </Section>
      <Dialog
        opened={isOpen}
        onClose={close}
        closeOnClickOutside={false}
        size={520}
        title={editing.form === 'route' ? routeTitle(editing.route) : (editing.provider?.name ?? t('providers.add'))}
      >
        {editing.form === 'route' ? (
          <RouteForm
            route={editing.route}
            stages={table.stages}
            providers={unionBy(editing.added ? [editing.added] : [], providers, ({ id }) => id)}
            onClose={close}
          />
        ) : (
          <ProviderForm
            provider={editing.provider}
            onCancel={close}
            onSaved={(added) =>
              editing.nextRoute ? edit({ form: 'route', route: editing.nextRoute, added }) : close()
            }
          />
        )}
      </Dialog>
    </Stack>
  );
}

export function Component(): ReactNode {
  const providers = usePages('GET /admin/providers');
  const routes = useApi('GET /admin/routes');
  return (
    <Loaded query={providers}>
      {(items) => <Loaded query={routes}>{(table) => <Models providers={items} table={table} />}</Loaded>}
    </Loaded>
  );
}
