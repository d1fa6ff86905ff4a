// The queue, which is also the log.
import { type DeliveryQuery, MAX_WEBHOOK_TIMEOUT_SECONDS, notFound, type Page, type WebhookDelivery } from '#contract';
import { empty, newestFirst, newId, type Queries, sql, type Sql, toJson } from '#db';
import { defineSchedule, type Host } from '#engine';
import type { News } from './news.ts';
import { GONE, type Message, type Outcome, send } from './send.ts';
import { showWebhook, type WebhookRow } from './settings.ts';

/** In seconds after each failure: ten tries within about three days. */
const BACK_OFF = [5, 60, 300, 1800, 7200, 18_000, 36_000, 86_400, 86_400];
const JITTER = 0.1;
const LEASE_SECONDS = MAX_WEBHOOK_TIMEOUT_SECONDS + 10;
const KEPT_ATTEMPTS = 20;
const KEPT_DAYS = 30;

const COLUMNS = sql`id, event, status, attempts, next_attempt_at, created_at`;

export async function enqueue(db: Queries, webhook_id: string, news: News[]): Promise<void> {
  if (news.length === 0) return;
  // Ids of one millisecond are in no order.
  const ids = news.map(() => newId()).sort();
  const rows = toJson(news.map((item, at) => ({ ...item, id: ids[at] })));
  await db.execute(sql`insert into webhook_deliveries (id, webhook_id, key, event, status, attempts, next_attempt_at)
    select id, ${webhook_id}, key, event, 'pending', '[]', now() from json_to_recordset(${rows}) as news(id uuid, key text, event json)
    order by key on conflict do nothing`);
}

/** `retry_at` says when to try again after a failure, and is null for never. */
async function record(db: Queries, id: string, outcome: Outcome, retry_at: Sql): Promise<WebhookDelivery | undefined> {
  const { retry_after_seconds: _, ...attempt } = outcome;
  const next = sql`case when ${attempt.error !== null} and status = 'pending' then ${retry_at} end`;
  return db.row(sql`with logged as (
      update webhook_deliveries set next_attempt_at = ${next},
        attempts = (${toJson([attempt])}::jsonb || attempts) - ${KEPT_ATTEMPTS}::int,
        status = case when ${attempt.error === null} then 'delivered' when ${next} is null then 'failed' else 'pending' end
      where id = ${id} returning *),
    gone as (update webhooks set enabled = false where ${attempt.status_code === GONE} and id = (select webhook_id from logged))
    select ${COLUMNS} from logged`);
}

/** Makes one attempt at the delivery that has been due longest, if there is one. */
export async function deliverNext(host: Host, webhook_id: string, signal: AbortSignal): Promise<Outcome | undefined> {
  const due = await host.db.row<Message & { tries: number; webhook: WebhookRow }>(sql`
    update webhook_deliveries delivery set next_attempt_at = now() + ${LEASE_SECONDS} * interval '1 second', tries = tries + 1
    from webhooks webhook where webhook.id = ${webhook_id} and enabled and delivery.id = (
      select id from webhook_deliveries where webhook_id = ${webhook_id} and next_attempt_at <= now()
      order by next_attempt_at, id limit 1 for update skip locked)
    returning delivery.id, event, tries, to_json(webhook) as webhook`);
  if (!due) return undefined;
  const outcome = await send(host, due.webhook, due, signal);
  const back_off = BACK_OFF[due.tries - 1];
  const asked = Math.min(outcome.retry_after_seconds ?? 0, BACK_OFF.at(-1)!);
  const wait = signal.aborted ? 0 : back_off && Math.max(back_off, asked) * (1 + JITTER * Math.random());
  await record(host.db, due.id, outcome, sql`now() + ${wait ?? null}::float8 * interval '1 second'`);
  return outcome;
}

/** One attempt, here and now. If it fails, a delivery that is pending keeps its next time. */
export async function redeliver(host: Host, webhook_id: string, id: string): Promise<WebhookDelivery> {
  const found = await host.db.row<
    Message & { webhook: WebhookRow }
  >(sql`select delivery.id, event, to_json(webhook) as webhook
    from webhook_deliveries delivery join webhooks webhook on webhook.id = webhook_id
    where delivery.id = ${id} and webhook_id = ${webhook_id}`);
  const delivery = found && (await record(host.db, id, await send(host, found.webhook, found), sql`next_attempt_at`));
  if (!delivery) throw notFound('delivery');
  return delivery;
}

/** It is tried once, even for a webhook that is off. */
export async function sendTest(host: Host, webhook_id: string): Promise<WebhookDelivery> {
  const id = newId();
  const data = { url: `${host.config.public_url}/admin/webhooks/${webhook_id}` };
  const event: Message['event'] = { type: 'webhook.test', timestamp: new Date().toISOString(), data };
  const isKnown = await host.db
    .execute(sql`insert into webhook_deliveries (id, webhook_id, key, event, status, attempts)
    select ${id}, id, ${`test ${id}`}, ${toJson(event)}, 'failed', '[]' from webhooks where id = ${webhook_id}`);
  if (!isKnown) throw notFound('webhook');
  return redeliver(host, webhook_id, id);
}

export async function listDeliveries(
  db: Queries,
  webhook_id: string,
  query: DeliveryQuery,
): Promise<Page<WebhookDelivery>> {
  await showWebhook(db, webhook_id);
  const status = query.status ? sql`and status = ${query.status}` : empty;
  return newestFirst(
    db,
    sql`select ${COLUMNS} from webhook_deliveries where webhook_id = ${webhook_id} ${status}`,
    query,
  );
}

export const deliveryRetention = defineSchedule({
  name: 'webhooks.retention',
  cron: '23 3 * * *',
  async run({ db }) {
    await db.execute(sql`delete from webhook_deliveries using webhooks
      where webhook_deliveries.created_at < now() - ${KEPT_DAYS} * interval '1 day'
        and webhooks.id = webhook_id and (status <> 'pending' or not enabled)`);
  },
});
