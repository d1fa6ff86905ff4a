import { type Queries, sql } from '#db';
import { defineSchedule, type Host } from '#engine';
import { type Day, dutyDay, latestPublishingDay } from './calendar.ts';
import { DAILY_FEED_KEY, startDailyFeed } from './daily-feed-sync.ts';
import { describeFaults, fetchBatches, type Fetched } from './fetch.ts';
import { dailySettings, followedCategories } from './settings.ts';

const QUICK_PROBES = 10;

/**
 * From the set time on, asks arXiv about each category whose batch of the day is not in the pool. It compares the
 * batches' dates, since arXiv's hour drifts and differs between categories.
 */
export const probeArxiv = defineSchedule({
  name: 'daily_feed_sync',
  cron: '*/15 * * * *',
  async run(host, now, signal) {
    const { db } = host;
    const day = dutyDay(now, (await dailySettings(db)).sync_time);
    const pooled = await db.rows<{ category: string; announced_on: Day; size: number }>(
      sql`select category, announced_on, size from daily_batches where announcements is null`,
    );
    const due = latestPublishingDay(day);
    const awaited = (await followedCategories(db)).filter(
      ({ category }) => !pooled.some((batch) => batch.category === category && batch.announced_on >= due),
    );
    const unfinished = await unfinishedRun(db);
    if (awaited.length === 0 || (unfinished && !unfinished.is_paused) || !(await takeProbe(db, day, now))) return;

    const fetched = await Array.fromAsync(fetchBatches(host, awaited, { signal, attempts: 1 }));
    const isNews = ({ category, batch }: Fetched): boolean =>
      Boolean(batch?.announced_on) &&
      !pooled.some(
        (known) =>
          known.category === category &&
          known.announced_on === batch!.announced_on &&
          known.size >= batch!.announcements.length,
      );
    const news = fetched.filter(isNews).map(({ category }) => category);
    const stale = fetched.filter((each) => each.batch && !isNews(each)).map(({ category }) => category);
    const finding = [
      news.length > 0 && `New: ${news.join(', ')}.`,
      stale.length > 0 && `Nothing new yet: ${stale.join(', ')}.`,
      describeFaults(fetched),
    ];
    await db.execute(
      sql`update daily_turns set finding = ${finding.filter(Boolean).join(' ')} where job = 'probe' and day = ${day}`,
    );
    if (news.length > 0) await fetchNews(host, day, news);
  },
});

/** Workers that probe at the same time share one turn. The gaps fall short of the cadence, as ticks are not punctual. */
async function takeProbe(db: Queries, day: Day, now: Date): Promise<boolean> {
  const taken =
    await db.execute(sql`insert into daily_turns as turn (job, day, count, last_at) values ('probe', ${day}, 1, ${now})
    on conflict (job, day) do update set count = turn.count + 1, last_at = excluded.last_at
    where excluded.last_at - turn.last_at >= case when turn.count < ${QUICK_PROBES} then interval '10 minutes' else interval '55 minutes' end`);
  return taken > 0;
}

const unfinishedRun = (db: Queries): Promise<{ id: string; day: Day; is_paused: boolean } | undefined> =>
  db.row(sql`select id, params ->> 'day' as day, status like 'paused%' as is_paused from voyage_runs
    where exclusive_key = ${DAILY_FEED_KEY} and finished_at is null`);

/** Today's paused run is tried again, and an older one gives way. */
async function fetchNews(host: Host, day: Day, categories: string[]): Promise<void> {
  const unfinished = await unfinishedRun(host.db);
  if (unfinished && !unfinished.is_paused) return;
  if (unfinished?.day === day) return host.tasks.resume(null, unfinished.id);
  await host.tasks.supersede(DAILY_FEED_KEY);
  await startDailyFeed(host.tasks, { viewer: null, categories });
}
