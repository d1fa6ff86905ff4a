import { type Queries, type Sql, sql } from '#db';
import { addDays, arxivDay, type Day, publishingDays } from './calendar.ts';

/** Weekends, holidays and moderation put days between a paper's submission and its announcement. */
const DAYS_TO_ANNOUNCEMENT = 7;

export interface DailyPool {
  /** A query for the papers announced in the categories since then. */
  paper_ids: Sql;
  /** Times of submission to ask arXiv about, because the pool lacks a batch that announced them. */
  gaps: { from: Date; to: Date }[];
}

/** A condition on `daily_entries entry`. An archive such as `cs` stands for all its categories. */
export const inCategories = (categories: readonly string[]): Sql =>
  sql`exists (select from unnest(entry.categories) listed
    where listed = any (${categories}) or split_part(listed, '.', 1) = any (${categories}))`;

/** What an incremental run has not seen yet. The day of `since` counts, as its batch may have come late. */
export async function readDailyPool(
  db: Queries,
  { categories, since, now }: { categories: readonly string[]; since: string; now: string },
): Promise<DailyPool> {
  const first = arxivDay(new Date(since));
  const covered = await db.rows<{ announced_on: Day }>(sql`select announced_on from daily_batches
    where announced_on >= ${first} and category = any (${categories}) and announcements is null
    group by announced_on having count(*) = ${new Set(categories).size}`);

  const gaps: DailyPool['gaps'] = [];
  for (const day of publishingDays(first, arxivDay(new Date(now)))) {
    if (covered.some(({ announced_on }) => announced_on === day)) continue;
    const [from, to] = [new Date(addDays(day, -DAYS_TO_ANNOUNCEMENT)), new Date(day)];
    const previous = gaps.at(-1);
    if (previous && previous.to >= from) previous.to = to;
    else gaps.push({ from, to });
  }
  return {
    paper_ids: sql`select paper_id from daily_entries entry
      where (announced_on >= ${first} or added_at >= ${since}) and ${inCategories(categories)}`,
    gaps,
  };
}
