import { Badge, Button, Code, Stack, Text } from '@mantine/core';
import { Send } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WebhookDelivery, WebhookEvent } from '#contract';
import { ApiError } from '#contract/errors';
import { usePages, useSend } from '../api/hooks.ts';
import { Choices } from '../papers/choices.tsx';
import { DialogButton } from '../parts/form-dialog.tsx';
import { useFormat } from '../parts/format.ts';
import { notify, notifyError } from '../parts/notify.ts';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { Empty } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { keyOf } from './facts.tsx';
import { useText } from './texts.ts';

const STATUSES = ['pending', 'delivered', 'failed'] as const;
const COLORS = { pending: 'yellow', delivered: 'green', failed: 'red' };
const REFRESH_MS = 5000;

/** Says how an attempt went that was made by hand. */
export function useOutcomeNotice(): (delivery: WebhookDelivery) => void {
  const t = useText();
  return ({ attempts: [latest] }) =>
    latest?.error ? notifyError(new ApiError(502, 'NOT_DELIVERED', latest.error)) : notify(t('arrived'));
}

function subjectOf({ type, data }: WebhookEvent): string | undefined {
  if (type === 'webhook.test') return undefined;
  if (type === 'library.digest') return data.library.name;
  return data.voyage?.goal ?? data.text ?? data.project?.name;
}

function Details({ delivery: { id, event, attempts } }: { delivery: WebhookDelivery }): ReactNode {
  const t = useText();
  const format = useFormat();
  return (
    <Stack>
      {attempts.length > 0 && (
        <Section title={t('deliveries.attempts')}>
          <Rows>
            {attempts.map(({ at, duration_ms, status_code, response, error }, place) => (
              <Row
                key={place}
                title={error ?? `${status_code} · ${t('arrived')}`}
                hint={response && <Code>{response}</Code>}
              >
                {format.dateTime(at)} · {format.duration(duration_ms)}
              </Row>
            ))}
          </Rows>
        </Section>
      )}
      <Section title={t('deliveries.event')} description={`webhook-id: ${id}`}>
        <Code block tabIndex={0} mah="50vh">
          {JSON.stringify(event, null, 2)}
        </Code>
      </Section>
    </Stack>
  );
}

function DeliveryRow({ webhookId, delivery }: { webhookId: string; delivery: WebhookDelivery }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { id, event, status, attempts, next_attempt_at, created_at } = delivery;
  const again = useSend('POST /admin/webhooks/:id/deliveries/:delivery_id/redeliver', {
    onSuccess: useOutcomeNotice(),
  });
  const name = t(`events.${keyOf(event.type)}`);
  const trouble = [
    attempts[0]?.error,
    next_attempt_at && t('deliveries.next', { time: format.dateTime(next_attempt_at) }),
  ];
  const hint = (
    <>
      <Text inherit lineClamp={1}>
        {subjectOf(event)}
      </Text>
      {trouble.filter(Boolean).join(' ')}
    </>
  );
  return (
    <Row title={name} badges={<Badge color={COLORS[status]}>{t(`deliveries.${status}`)}</Badge>} hint={hint}>
      <Time at={created_at} />
      <DialogButton label={t('deliveries.details')} title={name} width="xl" variant="default" size="xs">
        {() => <Details delivery={delivery} />}
      </DialogButton>
      <Button
        variant="default"
        size="xs"
        loading={again.isPending}
        onClick={() => again.mutate({ params: { id: webhookId, delivery_id: id } })}
      >
        {t('deliveries.again')}
      </Button>
    </Row>
  );
}

export function Deliveries({ webhookId }: { webhookId: string }): ReactNode {
  const t = useText();
  const [shown, setShown] = useUrlState('status');
  const status = STATUSES.find((known) => known === shown);
  const deliveries = usePages(
    'GET /admin/webhooks/:id/deliveries',
    { params: { id: webhookId }, query: { status } },
    { refetchInterval: REFRESH_MS },
  );
  const filter = (
    <Choices
      label={t('deliveries.title')}
      choices={(['all', ...STATUSES] as const).map((value) => ({ value, label: t(`deliveries.${value}`) }))}
      value={status ?? 'all'}
      onChange={(value) => setShown(value === 'all' ? null : value)}
    />
  );
  return (
    <Section title={t('deliveries.title')} description={t('deliveries.about')} actions={filter}>
      <PagedRows pages={deliveries} empty={<Empty icon={Send} title={t('deliveries.none')} />}>
        {(delivery) => <DeliveryRow webhookId={webhookId} delivery={delivery} />}
      </PagedRows>
    </Section>
  );
}
