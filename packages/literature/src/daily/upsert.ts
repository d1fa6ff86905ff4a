import { chunk, uniqBy } from 'es-toolkit';
import { z } from 'zod';
import { sql, toJson, type Tx } from '#db';
import { defineAction } from '#engine';
import { poolPapers } from '../papers/pool.ts';
import { counted } from '../wiki/common.ts';
import type { Announcement } from './announcements.ts';
import type { Day } from './calendar.ts';
import { NO_RESULT, RESULT, resultOf } from './result.ts';

const PAPERS_PER_STATEMENT = 500;

interface BatchKey {
  category: string;
  announced_on: Day;
}

export const upsertEntries = defineAction({
  name: 'daily.upsert',
  params: z.object({}),
  async run(ctx) {
    const waiting = await ctx.db.rows<BatchKey>(sql`select category, announced_on from daily_batches
      where announcements is not null order by announced_on, category`);
    let { announced, added } = await resultOf(ctx);
    for (const [index, key] of waiting.entries()) {
      await ctx.commit(async (tx) => {
        const counts = await poolBatch(tx, key);
        announced += counts.announced;
        added += counts.added;
        await tx.setCheckpoint(RESULT, { ...NO_RESULT, announced, added });
      });
      ctx.progress(index + 1, waiting.length);
    }
    ctx.log(`${counted(announced, 'announcement')} brought ${counted(added, 'new paper')} to the feed.`);
    return { announced, added };
  },
});

async function poolBatch(tx: Tx, { category, announced_on }: BatchKey): Promise<{ announced: number; added: number }> {
  const isBatch = sql`category = ${category} and announced_on = ${announced_on}`;
  const batch = await tx.row<{ announcements: Announcement[] }>(
    sql`select announcements from daily_batches where ${isBatch}`,
  );
  let added = 0;
  for (const announcements of chunk(batch!.announcements, PAPERS_PER_STATEMENT)) {
    const ids = await poolPapers(
      tx,
      announcements.map(({ paper }) => paper),
      { verified: true },
    );
    const entries = announcements.map(({ type, paper }, index) => ({
      announced_on,
      paper_id: ids[index],
      announce_type: type,
      // A feed may go by an alias, such as cs.NA for math.NA, that its papers do not list.
      categories: paper.categories.some((listed) => [listed, listed.split('.')[0]].includes(category))
        ? paper.categories
        : [...paper.categories, category],
      added_at: new Date(),
    }));
    const rows = await tx.rows<{ is_new: boolean }>(sql`insert into daily_entries as entry
      select * from json_populate_recordset(null::daily_entries, ${toJson(uniqBy(entries, ({ paper_id }) => paper_id))})
      on conflict (announced_on, paper_id) do update set
        categories = entry.categories || array(select unnest(excluded.categories) except select unnest(entry.categories)),
        announce_type = case when excluded.announce_type = 'new' then 'new' else entry.announce_type end
      returning xmax = 0 as is_new`);
    added += rows.filter(({ is_new }) => is_new).length;
  }
  await tx.execute(sql`update daily_batches set announcements = null where ${isBatch}`);
  return { announced: batch!.announcements.length, added };
}
