import { Knobs } from '#contract';
import { sql, type Tx } from '#db';
import { defineAction } from '#engine';
import type { LibraryRow } from '../libraries/find.ts';
import { changeMemberships, HELD_PAPERS } from '../libraries/memberships.ts';
import type { PaperText } from '../papers/word-index.ts';
import { byTitle, counted, libraryOf } from './common.ts';
import { Relevance, RELEVANCE_STAGE, relevancePrompt } from './prompts/relevance.ts';

/** Candidates, and papers that a run without a model kept on their keywords alone. */
const UNSCORED = sql`held.status in ('candidate', 'scored', 'fetched') and held.score is null and not held.by_hand`;

export const scoreRelevance = defineAction({
  name: 'wiki.score_relevance',
  description: "Judges each candidate's title and abstract against the library's definition.",
  stages: [RELEVANCE_STAGE],
  params: Knobs.pick({ relevance_threshold: true }),
  async run(ctx, { relevance_threshold }) {
    const library = await libraryOf(ctx);
    if (!(await ctx.route(RELEVANCE_STAGE))) {
      const keep = { where: sql`held.status = 'candidate'`, set: sql`status = 'scored'` };
      const { length } = await ctx.commit((tx) => changeMemberships(tx, library.id, keep));
      const later = 'The first build or sync with a model will score them.';
      ctx.log(`No model is set, so ${counted(length, 'paper')} are kept in their keyword order. ${later}`, 'warning');
      return { keyword_ranked: length };
    }

    // The likeliest first, in case the budget ends.
    const papers = await ctx.db.rows<PaperText & { id: string }>(sql`select paper.id, paper.title, paper.abstract
      from ${HELD_PAPERS} where held.library_id = ${library.id} and ${UNSCORED} order by held.rank desc, held.seq desc`);
    ctx.log(`Scoring ${counted(papers.length, 'paper')}. Those at ${relevance_threshold} or above are kept.`);
    return ctx.each(
      papers,
      async (paper, item) => {
        const verdict = await item.model.object(RELEVANCE_STAGE, Relevance, relevancePrompt(library, paper));
        const isKept = verdict.score >= relevance_threshold;
        await item.commit((tx) => saveScore(tx, library, paper.id, verdict, isKept));
        item.log(`${verdict.score.toFixed(2)} ${isKept ? 'kept' : 'excluded'}: ${paper.title}`);
      },
      byTitle,
    );
  },
});

async function saveScore(tx: Tx, library: LibraryRow, id: string, verdict: Relevance, isKept: boolean): Promise<void> {
  await tx.execute(sql`update papers
    set tldrs = coalesce(tldrs, '{}') || jsonb_build_object(${library.language}::text, ${verdict.tldr}::text)
    where id = ${id} and tldrs ->> ${library.language} is null`);
  const status = isKept ? sql`case held.status when 'candidate' then 'scored' else held.status end` : sql`'excluded'`;
  // Models give many papers the same score; their keywords then decide the order.
  await changeMemberships(tx, library.id, {
    where: sql`held.paper_id = ${id} and ${UNSCORED}`,
    set: sql`status = ${status}, score = ${verdict.score}, reason = ${verdict.reason},
      rank = ${verdict.score}::float8 * 0.999 + held.keyword_score * 0.001`,
  });
}
