import { z } from 'zod';
import { ApiError } from '#contract';
import { sql } from '#db';
import { type ActionContext, defineAction } from '#engine';
import { ingestKeyOf } from '../libraries/list.ts';
import { counted } from '../wiki/common.ts';
import { wikiIngest } from '../wiki/kinds.ts';
import type { Day } from './calendar.ts';
import { report, resultOf } from './result.ts';
import { IS_SYNCING } from './settings.ts';
import { takeTurn } from './turns.ts';

const DAILY_KNOBS = { max_papers: 50, compile_top_n: 5, snowball_depth: 0 };

interface DueLibrary {
  id: string;
  name: string;
  /** Of the latest batch. */
  day: Day;
}

export const syncLibraries = defineAction({
  name: 'daily.sync_libraries',
  params: z.object({}),
  async run(ctx) {
    if ((await resultOf(ctx)).added === 0) {
      ctx.log('No paper is new, so no library needs a sync.');
      return { libraries_synced: 0 };
    }
    const libraries = await ctx.db.rows<DueLibrary>(sql`select id, name, latest.day
      from libraries, (select max(announced_on) as day from daily_entries) latest
      where ${IS_SYNCING} and not exists (select from daily_turns where job = 'sync ' || id and day = latest.day) order by id`);
    let libraries_synced = 0;
    const skipped: { library: string; reason: string }[] = [];
    for (const library of libraries) {
      try {
        await startSync(ctx, library);
        libraries_synced++;
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        ctx.log(`${library.name} was not synced: ${error.message}`, 'warning');
        skipped.push({ library: library.name, reason: error.message });
      }
    }
    ctx.log(`Started the sync of ${counted(libraries_synced, 'library', 'libraries')}.`);
    return { ...(await report(ctx, { libraries_synced })), skipped };
  },
});

async function startSync(ctx: ActionContext, { id, name, day }: DueLibrary): Promise<void> {
  await ctx.tasks.supersede(ingestKeyOf(id));
  await ctx.commit(async (tx) => {
    await takeTurn(tx, `sync ${id}`, day);
    const params = { mode: 'incremental' as const, knobs: DAILY_KNOBS };
    await ctx.tasks.start(wikiIngest, { viewer: null, library_id: id, goal: `Daily sync of ${name}`, params }, tx);
  });
}
