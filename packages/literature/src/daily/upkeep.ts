import { z } from 'zod';
import { isDiskFull, sql } from '#db';
import { type ActionContext, defineAction } from '#engine';
import { lockPool } from '../papers/pool.ts';
import { fillPaperVectors } from '../search/index.ts';
import { counted } from '../wiki/common.ts';
import { arxivDay } from './calendar.ts';
import { report } from './result.ts';
import { dailySettings } from './settings.ts';

const DAYS_KEPT = 7;

export const cleanUp = defineAction({
  name: 'daily.cleanup',
  params: z.object({}),
  async run(ctx) {
    // Counted back from the latest batch, so that the feed does not run dry while arXiv is out of reach.
    const lastExpired = sql`(select least(max(announced_on), ${arxivDay(new Date())}::date) - ${DAYS_KEPT}::int from daily_batches)`;
    const { expired, dropped } = await ctx.commit(async (tx) => {
      await lockPool(tx);
      const entries = await tx.rows<{ paper_id: string }>(
        sql`delete from daily_entries where announced_on <= ${lastExpired} returning paper_id`,
      );
      const ids = entries.map(({ paper_id }) => paper_id);
      // The lock waits for whoever is collecting one of them, and the next statement sees what they did.
      await tx.execute(sql`select from papers where id = any (${ids}::uuid[]) order by id for update`);
      const papers = await tx.execute(sql`delete from papers where id = any (${ids}::uuid[])
        and not exists (select from daily_entries where paper_id = papers.id)
        and not exists (select from library_papers where paper_id = papers.id)
        and not exists (select from citations where paper_id = papers.id)
        and not exists (select from publications where paper_id = papers.id)`);
      await tx.execute(sql`delete from daily_turns where day <= ${lastExpired}`);
      await tx.execute(sql`delete from daily_batches where announced_on <= ${lastExpired}`);
      return { expired: entries.length, dropped: papers };
    });
    ctx.log(`${counted(expired, 'entry', 'entries')} expired. Dropped ${counted(dropped, 'paper')} that nobody kept.`);
    return { ...(await report(ctx, { expired })), dropped };
  },
});

export const embedPapers = defineAction({
  name: 'daily.embed',
  params: z.object({}),
  async run(ctx) {
    if (!(await dailySettings(ctx.db)).embed_enabled) {
      ctx.log('Embedding is switched off for the feed.');
      return { embed_error: null };
    }
    const embed_error = await embeddingFault(ctx);
    if (embed_error) ctx.log(`Some papers have no vector: ${embed_error}`, 'warning');
    return report(ctx, { embed_error });
  },
});

async function embeddingFault(ctx: ActionContext): Promise<string | null> {
  try {
    const batches = await fillPaperVectors(ctx, sql`select paper_id from daily_entries`);
    return batches ? (batches.failures[0]?.error ?? null) : 'No embedding model is set.';
  } catch (error) {
    if (ctx.signal.aborted || isDiskFull(error)) throw error;
    return (error as Error).message;
  }
}
