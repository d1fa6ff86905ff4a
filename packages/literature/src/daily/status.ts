import type { DailyStatus } from '#contract';
import { type Queries, sql, type Viewer } from '#db';
import { listVoyages, readCheckpoint } from '#engine';
import type { Day } from './calendar.ts';
import { RESULT, type Result } from './result.ts';
import { followedCategories } from './settings.ts';

export async function dailyStatus(db: Queries, admin: Viewer): Promise<DailyStatus> {
  const [last_run = null] = (await listVoyages(db, admin, { kind: 'daily_feed_sync', limit: 1 })).items;
  const last_probe = await db.row<{ at: string; finding: string }>(sql`select last_at as at, finding from daily_turns
    where job = 'probe' and finding is not null order by day desc limit 1`);
  const batches = await db.rows<{ category: string; announced_on: Day; papers: number }>(sql`
    select distinct on (category) category, announced_on, size as papers from daily_batches
    where announcements is null order by category, announced_on desc`);
  return {
    last_run,
    last_result: (last_run && (await readCheckpoint<Result>(db, last_run.id, RESULT))) ?? null,
    last_probe: last_probe ?? null,
    categories: (await followedCategories(db)).map((followed) => ({
      announced_on: null,
      papers: 0,
      ...batches.find(({ category }) => category === followed.category),
      ...followed,
    })),
  };
}
