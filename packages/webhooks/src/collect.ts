import { sql } from '#db';
import type { Host } from '#engine';
import { enqueue } from './deliveries.ts';
import { digests, endings, NEWS_AT_ONCE, waits } from './news.ts';
import type { WebhookRow } from './settings.ts';

/** Moving a webhook's mark is a write, so it is not done at every look. */
const MARK_LAG_MS = 30_000;

/**
 * A row has the time at which its transaction began, and is seen only once that ends. All rows that are older than this
 * can be seen. The margin is for transactions of another database user, whose times are hidden.
 */
const HORIZON = sql`select least(now() - interval '15 seconds', min(xact_start)) as horizon
  from pg_stat_activity where datname = current_database() and backend_type = 'client backend'`;

function lastDigestTime({ digest_time }: WebhookRow, before: string): string {
  const now = Temporal.Instant.from(before).toZonedDateTimeISO('UTC');
  const today = now.withPlainTime(digest_time);
  return (today.epochMilliseconds <= now.epochMilliseconds ? today : today.subtract({ days: 1 }))
    .toInstant()
    .toString();
}

/** Queues what has happened. It may be cut short, or done by many workers at once. */
export async function collect(host: Host, webhook: WebhookRow): Promise<void> {
  const { db } = host;
  const { id, events, finished_until, digested_until } = webhook;
  const { horizon } = (await db.row<{ horizon: string }>(HORIZON))!;
  if (events.includes('attention.needed')) await enqueue(db, id, await waits(host, webhook));

  const ended = events.includes('voyage.finished') ? await endings(host, webhook) : [];
  await enqueue(db, id, ended);
  if (ended.length < NEWS_AT_ONCE && Date.parse(horizon) - Date.parse(finished_until) > MARK_LAG_MS) {
    await db.execute(sql`update webhooks set finished_until = greatest(finished_until, ${horizon}) where id = ${id}`);
  }

  const until = lastDigestTime(webhook, horizon);
  if (Date.parse(until) <= Date.parse(digested_until)) return;
  const news = events.includes('library.digest') ? await digests(host, webhook, until) : [];
  await db.transaction(async (tx) => {
    // The wire keeps only the milliseconds of a time.
    const isOurs = await tx.execute(sql`update webhooks set digested_until = ${until}
      where id = ${id} and digested_until < ${digested_until}::timestamptz + interval '1 millisecond'`);
    if (isOurs) await enqueue(tx, id, news);
  });
}
