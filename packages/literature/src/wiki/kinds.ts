import { z } from 'zod';
import { conflict, Id, invalid, Knobs } from '#contract';
import { type Queries, recordActivity, sql } from '#db';
import { defineKind, type Kind } from '#engine';
import { libraryById } from '../libraries/find.ts';
import { ingestKeyOf, MONTHLY_USED } from '../libraries/list.ts';
import { requireHeld } from '../papers/decide.ts';
import { acceptance } from './common.ts';
import { compile } from './compile.ts';
import { fetchExtract } from './fetch-extract.ts';
import { linkConceptsAction } from './link-concepts.ts';
import { scoreRelevance } from './score-relevance.ts';
import { isSearchable, searchCandidates } from './search-candidates.ts';
import { snowball } from './snowball.ts';
import { updateWatermark } from './update-watermark.ts';

const TOKENS_PER_PAPER = 20_000;
/** A long paper, its repair and its concepts. */
const TOKENS_PER_REQUESTED_ARTICLE = 200_000;

const IngestParams = z.object({ mode: z.enum(['bootstrap', 'incremental']), knobs: Knobs.prefault({}) });

const writing = [
  { title: 'Write the articles', action: compile.name, params: {}, acceptance },
  { title: 'Link the concepts', action: linkConceptsAction.name, params: {}, acceptance },
];

/** Narrows a task's own budget to what the library has left this month. */
async function withinMonth(db: Queries, library_id: string | null, own: number | null): Promise<number | null> {
  const { monthly_budget, used } = (await db.row<{ monthly_budget: number; used: number }>(sql`
    select monthly_budget, ${MONTHLY_USED} as used from libraries where id = ${library_id}`))!;
  if (used >= monthly_budget) {
    const advice = 'An admin can raise the budget, or it starts anew on the first of the month.';
    throw conflict('LIBRARY_BUDGET_EXHAUSTED', `This library has spent its budget for the month. ${advice}`);
  }
  return own && Math.min(own, monthly_budget - used);
}

const ingestKind = (name: string): Kind<typeof IngestParams> =>
  defineKind({
    name,
    mode: 'pipeline',
    level: 'library',
    params: IngestParams,
    actions: [searchCandidates, snowball, scoreRelevance, fetchExtract, compile, linkConceptsAction, updateWatermark],
    exclusive: {
      key: ({ library_id }) => ingestKeyOf(library_id),
      code: 'INGEST_ALREADY_RUNNING',
      message: 'This library has a build or sync that is not finished. Wait for it, or cancel it.',
    },
    async admit({ db, library_id, params: { knobs } }) {
      const { definition } = await libraryById(db, library_id);
      if (!isSearchable(definition) && (definition.anchor_papers.length === 0 || knobs.snowball_depth === 0)) {
        throw invalid({
          field: 'definition',
          message: 'needs an arXiv category, a keyword, or anchor papers whose citations are followed',
        });
      }
      const own = knobs.unlimited ? null : knobs.max_papers * TOKENS_PER_PAPER;
      return { max_tokens: await withinMonth(db, library_id, own) };
    },
    started: (tx, { id, library_id, created_by, params }) =>
      recordActivity(tx, {
        kind: 'ingest.started',
        library_id,
        user_id: created_by,
        details: { voyage_id: id, mode: params.mode },
      }),
    plan: ({ mode, knobs: { months_back, max_papers, snowball_depth, relevance_threshold, compile_top_n } }) => [
      {
        title: 'Search for papers',
        action: searchCandidates.name,
        params: { mode, months_back, max_papers },
        acceptance,
      },
      { title: 'Follow citations', action: snowball.name, params: { snowball_depth, max_papers }, acceptance },
      { title: 'Score relevance', action: scoreRelevance.name, params: { relevance_threshold }, acceptance },
      { title: 'Read the PDFs', action: fetchExtract.name, params: { compile_top_n }, acceptance },
      ...writing,
      { title: 'Save the sync point', action: updateWatermark.name, params: {}, acceptance, wrapup: true },
    ],
  });

export const wikiBootstrap = ingestKind('wiki_bootstrap');
export const wikiIngest = ingestKind('wiki_ingest');

/** "Write article", for one paper or a selection. */
export const wikiCompile = defineKind({
  name: 'wiki_compile',
  mode: 'pipeline',
  level: 'library',
  params: z.object({ paper_ids: z.array(Id).min(1) }),
  actions: [fetchExtract, compile, linkConceptsAction],
  async admit(application) {
    const {
      db,
      library_id,
      params: { paper_ids },
    } = application;
    await requireHeld(db, library_id!, paper_ids);
    if (!(await application.hasModel()))
      throw conflict('MODEL_NOT_CONFIGURED', 'Writing articles needs a model. An admin can set one.');
    return { max_tokens: await withinMonth(db, library_id, paper_ids.length * TOKENS_PER_REQUESTED_ARTICLE) };
  },
  plan: ({ paper_ids }) => [
    { title: 'Read the PDFs', action: fetchExtract.name, params: { paper_ids }, acceptance },
    ...writing,
  ],
});
