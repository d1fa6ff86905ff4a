import { uniq } from 'es-toolkit';
import { z } from 'zod';
import type { Proposal } from '#contract';
import { LenientSources } from '#literature';
import { Text } from '../common.ts';
import { NOVELTY, NOVELTY_STAGE } from '../prompts/proposal.ts';
import { citedKeys } from '../reading/citations.ts';
import { type KnownPaper, urlOf } from '../reading/corpus.ts';
import type { Desk } from '../reading/desk.ts';
import { writesSection } from './sections.ts';
import { groundingOf, requestOf, showAtGate } from './state.ts';

const HITS_A_QUERY = 4;
const READING_TOKENS = 12_000;

const Finding = z.object({
  comparison: Text.refine((text) => citedKeys(text).length > 0, 'must cite the nearest papers'),
  verdict: z.enum(['novel', 'needs_differentiation', 'duplicate']),
});
export type Verdict = z.infer<typeof Finding>['verdict'];

/** Always the same words, so that the engine sees a verdict that keeps coming back as no progress. */
const REASONS: Record<Verdict, string> = {
  novel: 'None of the nearest papers does this.',
  needs_differentiation: 'NEEDS_DIFFERENTIATION: the design is too close to published work.',
  duplicate: 'DUPLICATE: published work already answers this question.',
};

async function searchOutside(
  { ctx }: Desk,
  queries: string[],
): Promise<{ state: Proposal['outside_search']; papers: KnownPaper[] }> {
  // The searches of a pinned topic would tell outsiders what it works on. It may have been pinned since the task began.
  const { provider_id } = (await ctx.db.orm.Project.first({ id: ctx.run.project_id! }))!;
  if (provider_id || !requestOf(ctx).knobs.external_search) return { state: 'off', papers: [] };
  const sources = new LenientSources(ctx);
  const papers: KnownPaper[] = [];
  let state: Proposal['outside_search'] = 'done';
  for (const query of queries) {
    const records = await sources.search(query, HITS_A_QUERY);
    if (!records) state = 'failed';
    for (const record of records ?? []) {
      const { title, year, abstract, authors, retracted } = record;
      const url = urlOf(record);
      if (!title || !url || retracted) continue;
      papers.push({ id: null, library_id: null, title, year, abstract, url, authors: authors.map(({ name }) => name) });
    }
  }
  return { state, papers };
}

export const noveltyCheck = writesSection(
  {
    name: 'proposal.novelty_check',
    description: 'Compares a proposal with the nearest papers, in the libraries and outside.',
    stage: NOVELTY_STAGE,
  },
  'novelty',
  async ({ desk, work, ask }) => {
    const queries = work.search_queries!;
    const own = await Promise.all(queries.map((query) => desk.corpus.search(query, HITS_A_QUERY)));
    const outside = await searchOutside(desk, queries);
    if (outside.state === 'failed') desk.ctx.log(desk.words.outside_search.failed, 'warning');
    work.outside_search = outside.state;
    const papers = uniq([...desk.shelve([...own.flat(), ...outside.papers]), ...groundingOf(work.goal)]);
    const { comparison, verdict } = await ask({
      task: NOVELTY,
      reply: Finding,
      papers,
      reading_tokens: READING_TOKENS,
    });
    if (verdict === 'duplicate') showAtGate(desk, work.goal, comparison);
    return {
      compared: papers.length,
      verdict,
      outside_search: outside.state,
      text: comparison,
      self_check: { passed: verdict === 'novel', reason: REASONS[verdict] },
    };
  },
);
