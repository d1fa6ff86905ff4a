import { randomBytes } from 'node:crypto';
import { isUndefined, omitBy } from 'es-toolkit';
import {
  type NewWebhook,
  notFound,
  type Page,
  type PageQuery,
  type Webhook,
  WEBHOOK_DEFAULTS,
  type WebhookChange,
  type WebhookWithSecret,
} from '#contract';
import { join, newestFirst, newId, type Queries, raw, sql } from '#db';
import type { Host } from '#engine';
import { encryptKey } from '#models';

export const SECRET_PREFIX = 'whsec_';

export interface WebhookRow extends Omit<Webhook, 'last_attempt'> {
  encrypted_url: string;
  encrypted_secret: string;
  previous_encrypted_secret: string | null;
  rotated_at: string | null;
  finished_until: string;
  digested_until: string;
}

/** With a plain `=`, the planner would look for a quiet webhook's last attempt among the deliveries of all. */
const SELECT_WEBHOOKS = sql`select id, name, origin, events, format, language, project_ids, library_ids,
  include_private, digest_time, timeout_seconds, enabled, created_at,
  (select attempts -> 0 from webhook_deliveries where webhook_id = any (array[webhooks.id]) and attempts <> '[]'
    order by webhook_id desc, id desc limit 1) as last_attempt from webhooks`;

const newSecret = (): string => SECRET_PREFIX + randomBytes(32).toBase64();

/** Validation has left only names of columns. */
function columnsOf({ config }: Host, { url, ...settings }: WebhookChange): [string, unknown][] {
  const address = url && { encrypted_url: encryptKey(config.secret, url), origin: new URL(url).origin };
  return Object.entries(omitBy({ ...settings, ...address }, isUndefined));
}

export const listWebhooks = (db: Queries, query: PageQuery): Promise<Page<Webhook>> =>
  newestFirst(db, SELECT_WEBHOOKS, query);

export async function showWebhook(db: Queries, id: string): Promise<Webhook> {
  const webhook = await db.row<Webhook>(sql`${SELECT_WEBHOOKS} where id = ${id}`);
  if (!webhook) throw notFound('webhook');
  return webhook;
}

export async function addWebhook(host: Host, webhook: NewWebhook): Promise<WebhookWithSecret> {
  const [id, secret] = [newId(), newSecret()];
  const columns = columnsOf(host, { ...WEBHOOK_DEFAULTS, ...webhook });
  await host.db.execute(sql`insert into webhooks (id, encrypted_secret, ${join(columns.map(([name]) => raw(name)))})
    values (${id}, ${encryptKey(host.config.secret, secret)}, ${join(columns.map(([, value]) => value))})`);
  return { ...(await showWebhook(host.db, id)), secret };
}

/** One that is turned on again does not make up for what happened meanwhile. */
export async function changeWebhook(host: Host, id: string, change: WebhookChange): Promise<Webhook> {
  const settings = columnsOf(host, change).map(([name, value]) => sql`${raw(name)} = ${value}`);
  const marks = ['finished_until', 'digested_until'].map((name) =>
    raw(`${name} = case when enabled then ${name} else now() end`),
  );
  await host.db.execute(sql`update webhooks set ${join([...settings, ...marks])} where id = ${id}`);
  return showWebhook(host.db, id);
}

export async function rotateSecret({ db, config }: Host, id: string): Promise<WebhookWithSecret> {
  const secret = newSecret();
  await db.execute(sql`update webhooks set previous_encrypted_secret = encrypted_secret, rotated_at = now(),
    encrypted_secret = ${encryptKey(config.secret, secret)} where id = ${id}`);
  return { ...(await showWebhook(db, id)), secret };
}

export async function deleteWebhook(db: Queries, id: string): Promise<void> {
  if (!(await db.execute(sql`delete from webhooks where id = ${id}`))) throw notFound('webhook');
}
