import { z } from 'zod';
import { recordActivity, sql, toJson } from '#db';
import { defineAction } from '#engine';
import type { StoredIngestState } from '../libraries/find.ts';
import { countsOf } from '../libraries/list.ts';
import { counted, libraryOf } from './common.ts';
import { SEARCHED_AT } from './search-candidates.ts';

export const updateWatermark = defineAction({
  name: 'wiki.update_watermark',
  description: 'Notes how far the library has been searched, for the next sync.',
  params: z.looseObject({}),
  async run(ctx) {
    const { id, ingest_state: before } = await libraryOf(ctx);
    const state: StoredIngestState = {
      watermark: (await ctx.checkpoint.get<string>(SEARCHED_AT))!,
      last_run: { voyage_id: ctx.run.id, finished_at: new Date().toISOString() },
    };
    const counts = countsOf(await ctx.db.orm.LibraryCounts.first({ library_id: id }));
    if (before?.last_run.voyage_id !== ctx.run.id) {
      await ctx.commit(async (tx) => {
        await tx.execute(sql`update libraries set ingest_state = ${toJson(state)} where id = ${id}`);
        await recordActivity(tx, {
          kind: 'ingest.completed',
          library_id: id,
          details: { voyage_id: ctx.run.id, ...counts },
        });
      });
    }
    ctx.log(`The library now keeps ${counted(counts.kept, 'paper')}, and has excluded ${counts.excluded}.`, 'success');
    if (counts.candidate > 0)
      ctx.log(`Left to score in the next build or sync: ${counted(counts.candidate, 'candidate')}.`, 'warning');
    return { kept: counts.kept, excluded: counts.excluded, unscored: counts.candidate };
  },
});
