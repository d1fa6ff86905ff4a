import { sql } from '#db';
import { defineAction } from '#engine';
import { loadCitations, loadOpinions, loadReview } from './records.ts';
import { NO_PARAMS, underReview } from './subject.ts';
import { decide } from './verdict.ts';

export const metaReview = defineAction({
  name: 'review.meta_review',
  params: NO_PARAMS,
  async run(ctx) {
    const { review_id } = await underReview(ctx);
    const { rating, decision } = decide(await loadOpinions(ctx.db, review_id), await loadCitations(ctx.db, review_id));
    if (rating === null) ctx.log('No opinion is reliable, so there is no rating.', 'warning');
    await ctx.commit((tx) =>
      tx.execute(sql`update paper_reviews set rating = ${rating}, decision = ${decision} where id = ${review_id}`),
    );
    return { rating, decision };
  },
});

/** A paper that does not pass is a result of the task, not its failure. */
export const guardrail = defineAction({
  name: 'review.guardrail',
  params: NO_PARAMS,
  async run(ctx) {
    const { review_id } = await underReview(ctx);
    await ctx.commit(async (tx) => {
      await tx.execute(
        sql`update paper_reviews set finished_at = coalesce(finished_at, now()) where id = ${review_id}`,
      );
      await tx.execute(sql`delete from review_pages where review_id = ${review_id}`);
    });
    const { passed, obstacles, revision_notes } = await loadReview(ctx.db, sql`review.id = ${review_id}`);
    ctx.checkpoint.set('artifacts.revision-notes.md', revision_notes ?? undefined);
    return { passed, obstacles: Object.fromEntries(obstacles.map(({ kind, count }) => [kind, count])) };
  },
});
