import { sortBy } from 'es-toolkit';
import { sql } from '#db';
import type { Host } from '#engine';
import { enqueue } from './deliveries.ts';
import { digests, endings, NEWS_AT_ONCE, waits } from './news.ts';
import type { WebhookRow } from './settings.ts';

/** Moving a webhook's mark is a write, so it is not done at every look. */
const MARK_LAG_MS = 30_000;

/**
 * A row has the time at which its transaction began, and is seen only once that ends. All rows that are older than this
 * can be seen. The margin is for transactions of another database user, whose times are hidden. A transaction that is
 * open for over an hour is a backup or someone's console, and is not waited for.
 */
const HORIZON = sql`select greatest(now() - interval '1 hour', least(now() - interval '15 seconds', min(xact_start))) as horizon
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
  const waiting = events.includes('attention.needed') ? await waits(host, webhook) : [];
  const ended = events.includes('voyage.finished') ? await endings(host, webhook) : [];
  await enqueue(db, id, sortBy([...waiting, ...ended], [({ event }) => event.timestamp]));

  // Of a long backlog, only the oldest were taken.
  const cut = ended[NEWS_AT_ONCE - 1]?.event.timestamp;
  const mark = cut && cut < horizon ? cut : horizon;
  if (Date.parse(mark) - Date.parse(finished_until) > MARK_LAG_MS) {
    await db.execute(sql`update webhooks set finished_until = greatest(finished_until, ${mark}) where id = ${id}`);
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
