// The least time of each kind. Its steps follow one another; within a step, whatever can run at once does.
import { execFile } from 'node:child_process';
import { mkdir, mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { sum, sumBy } from 'es-toolkit';
import type { Client, VoyageDetail } from '#contract';
import { isSectionCall, isShortenCall, type ModelCall, sectionAskedFor, type StandInRequest } from '#testkit';
import { INTERVALS } from '../../packages/literature/src/sources/sources.ts';
import { secondsOf } from '../load/work.ts';
import type { KindName } from '../tour/legs.ts';

export const LATENCY = { chat: 1, embedding: 0.2, source: 0.5 };
/** The default of ASTROLABE_MODEL_CONCURRENCY. */
const SLOTS = 16;
const PACED_AS = {
  arxiv_api: 'arXiv',
  arxiv_pdf: 'arXiv',
  arxiv_rss: 'arXiv',
  s2: 'Semantic Scholar',
} as const;

/** A finished task, and what it asked of the stand-ins. */
export interface Trace {
  task: VoyageDetail;
  calls: ModelCall[];
  requests: StandInRequest[];
  api: Client;
}

const latencyOf = ({ kind }: ModelCall): number => LATENCY[kind];

/** For calls of which each needs the answer before it. */
export const inTurn = (calls: ModelCall[]): number => sumBy(calls, latencyOf);

/** For calls that need nothing of each other. */
const atOnce = (calls: ModelCall[]): number =>
  sum(
    calls
      .map(latencyOf)
      .sort((a, b) => b - a)
      .filter((_, index) => index % SLOTS === 0),
  );

/** Of these stages. A call without a schema goes by its kind. */
const of = ({ calls }: Trace, ...names: string[]): ModelCall[] =>
  calls.filter(({ schema_name, kind }) => names.includes(schema_name ?? kind));

const stages = (trace: Trace, ...names: string[]): number => sumBy(names, (name) => atOnce(of(trace, name)));

function paced({ requests }: Trace, source: keyof typeof PACED_AS): number {
  const { length } = requests.filter((request) => request.source === source);
  return length && ((length - 1) * INTERVALS[PACED_AS[source]]) / 1000 + LATENCY.source;
}

const articles = (trace: Trace): number =>
  paced(trace, 'arxiv_pdf') + stages(trace, 'chat') + atOnce(of(trace, 'concept', 'embedding'));

/** The first PDF waits for arXiv's interval after the search, whatever is done meanwhile. */
const build = (trace: Trace): number =>
  paced(trace, 'arxiv_api') +
  Math.max(paced(trace, 's2') + stages(trace, 'relevance'), INTERVALS.arXiv / 1000 - LATENCY.source) +
  articles(trace);

/** Each round is paired by the results of the last. In a match, both sides speak at once, and then both rulings come. */
function tournament({ task, calls }: Trace): number {
  const turns = (task.params.rounds as number) + 1;
  const rounds = task.steps.filter(({ action }) => action === 'review.match').length;
  return rounds * Math.max(turns, Math.ceil(calls.length / rounds / SLOTS)) * LATENCY.chat;
}

/** Four reviewers read at once. Every other call reads what the one before it wrote. */
function proposal(trace: Trace): number {
  const reviews = of(trace, 'idea_reviewer');
  return inTurn(trace.calls) - (3 / 4) * inTurn(reviews) + paced(trace, 's2');
}

async function experiment({ task, calls, api }: Trace): Promise<number> {
  const { jobs } = await api('GET /experiments/:id', { params: { id: task.id } });
  return inTurn(calls) + sumBy(jobs, ({ seconds }) => seconds);
}

/** Each section reads those before it, and is tried in one pass of TeX. TeX is timed here, bare, on the final source. */
async function paper(trace: Trace): Promise<number> {
  const { task, calls, api } = trace;
  const params = { id: task.params.manuscript_id as string };
  const { files, main_file } = await api('GET /manuscripts/:id', { params });
  await using folder = await mkdtempDisposable(join(tmpdir(), 'astrolabe-bench-'));
  for (const { path } of files) {
    await mkdir(dirname(join(folder.path, path)), { recursive: true });
    await writeFile(
      join(folder.path, path),
      (await api('GET /manuscripts/:id/file', { params, query: { path } })).body!,
    );
  }
  const tex = (program: string, option: string): Promise<number> =>
    secondsOf(() => promisify(execFile)(program, [option, '-interaction=batchmode', main_file], { cwd: folder.path }));
  const [whole, pass] = [await tex('latexmk', '-pdf'), await tex('pdflatex', '-draftmode')];
  const compiles = task.steps.filter(({ action }) => action === 'writing.compile').length;
  return inTurn(calls) + paced(trace, 's2') + calls.filter(sectionAskedFor).length * pass + compiles * whole;
}

/** The outline, the sections, the opening and close that sum them up, and whatever must be shortened. */
const presentation = ({ calls }: Trace): number =>
  2 * LATENCY.chat + atOnce(calls.filter(isSectionCall)) + atOnce(calls.filter(isShortenCall));

/** In seconds. */
export const LIMITS: Record<KindName, (trace: Trace) => number | Promise<number>> = {
  demo: ({ calls }) => inTurn(calls),
  custom: ({ calls }) => inTurn(calls),
  wiki_bootstrap: build,
  wiki_ingest: build,
  wiki_compile: articles,
  library_import: (trace) => paced(trace, 'arxiv_api') + stages(trace, 'embedding'),
  daily_feed_sync: (trace) => paced(trace, 'arxiv_rss') + stages(trace, 'embedding'),
  idea_forge: (trace) => stages(trace, 'idea_gaps', 'idea_sketch', 'idea_score', 'embedding'),
  idea_review: tournament,
  idea_proposal: proposal,
  experiment,
  paper_writing: paper,
  paper_review: (trace) =>
    paced(trace, 'arxiv_api') + stages(trace, 'review_support', 'review_claims', 'review_referee'),
  presentation,
  agent: ({ calls }) => inTurn(calls),
};
