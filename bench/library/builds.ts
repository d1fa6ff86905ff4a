import { setTimeout as sleep } from 'node:timers/promises';
import { crc32 } from 'node:zlib';
import { sumBy } from 'es-toolkit';
import { isIn, type Knobs } from '#contract';
import { generatedCorpus, makePdf, type ModelCall, playLibrarian, startProcessLab } from '#testkit';
import type { Finding } from '../findings.ts';
import { residentMb } from '../processes.ts';

/** Mean latencies of a fast hosted model. */
const SHORT_REPLY_MS = 1000;
const ARTICLE_MS = 8000;
const ARXIV_INTERVAL_MS = 3000;
const DEFAULT_CALLS = 16;
const USUAL = { max_papers: 150, compile_top_n: 50 };

/** From half to one and a half times the mean, and the same for a prompt in every run. */
const latencyOf = ({ schema_name, prompt }: ModelCall): number =>
  (schema_name ? SHORT_REPLY_MS : ARTICLE_MS) * (0.5 + crc32(prompt) / 2 ** 32);

interface Build {
  seconds: number;
  model_seconds: number;
  pdfs: number;
  peak_mb: number;
}

async function build(knobs: Partial<Knobs>, env: Record<string, string>, latency = latencyOf): Promise<Build> {
  await using lab = await startProcessLab({ env });
  const corpus = generatedCorpus({ count: Math.max(1000, knobs.max_papers ?? 0) });
  // Printed beforehand, so that the stand-in's work is not timed as the build's.
  const pdf = await makePdf({ ...corpus[0]!, figures: ['Overview.', 'Results.'], columns: 2 });
  lab.sources.papers = corpus.map((paper) => ({ ...paper, pdf: () => pdf }));
  playLibrarian(lab.model);
  lab.model.script((call) => sleep(latency(call), undefined));
  const processes = await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
  const { api } = lab.admin;
  const definition = { statement: 'Retrieval-augmented generation and its evaluation', categories: ['cs'] };
  const library = await api('POST /libraries', { body: { name: 'Benchmark', definition, monthly_budget: 1e9 } });
  const { id } = await api('POST /libraries/:id/ingest/run', {
    params: { id: library.id },
    body: { mode: 'bootstrap', knobs: { snowball_depth: 0, relevance_threshold: 0, ...knobs } },
  });

  let peak_mb = 0;
  for (;;) {
    await sleep(500);
    peak_mb = Math.max(peak_mb, residentMb(...processes));
    const { status, status_reason, steps, created_at, finished_at } = await api('GET /voyages/:id', { params: { id } });
    if (isIn('active', status)) continue;
    const { counts } = await api('GET /libraries/:id', { params: { id: library.id } });
    if (status !== 'done' || counts.kept !== knobs.max_papers || counts.compiled !== knobs.compile_top_n) {
      throw new Error(`The build ended as ${status} with ${JSON.stringify(counts)}: ${status_reason}`);
    }
    console.log(
      steps
        .map((step) => `${step.action.slice(5)} ${between(step.started_at, step.finished_at).toFixed(1)} s`)
        .join(', '),
    );
    const model_seconds = sumBy(lab.model.calls, latency) / 1000;
    return {
      seconds: between(created_at, finished_at),
      model_seconds,
      pdfs: lab.sources.requestsTo('arxiv_pdf').length,
      peak_mb,
    };
  }
}

const between = (from: string | null, to: string | null): number => (Date.parse(to!) - Date.parse(from!)) / 1000;

export async function concurrency(): Promise<Finding> {
  const usual = await build(USUAL, {});
  const five = await build(USUAL, { ASTROLABE_MODEL_CONCURRENCY: '5' });
  const ratio = five.seconds / usual.seconds;
  return {
    summary: `150 scored and 50 written, pacing off: ${usual.seconds.toFixed(1)} s, and ${five.seconds.toFixed(1)} s at 5 calls at once: ${ratio.toFixed(2)} × (target 2.5 ×)`,
    holds: ratio >= 2.5,
  };
}

export async function paced(): Promise<Finding> {
  const { seconds, model_seconds, pdfs } = await build(USUAL, { ASTROLABE_SOURCE_PACING: 'on' });
  const limit = ((pdfs - 1) * ARXIV_INTERVAL_MS) / 1000 + model_seconds / DEFAULT_CALLS;
  return {
    summary: `150 scored and 50 written, at arXiv's pace: ${seconds.toFixed(1)} s, where pace and model latency allow ${limit.toFixed(1)} s: ${(seconds / limit).toFixed(2)} × (target 1.2 ×)`,
    holds: seconds / limit <= 1.2,
  };
}

export async function memory(): Promise<Finding> {
  const { seconds, peak_mb } = await build(
    { max_papers: 5000, compile_top_n: 500 },
    { ASTROLABE_EMBEDDING_MODEL: 'stand-in' },
    () => 0,
  );
  return {
    summary: `5,000 scored and 500 written, with vectors and no latency: ${seconds.toFixed(0)} s; API and worker peak at ${peak_mb.toFixed(0)} MB (target 1,000 MB)`,
    holds: peak_mb <= 1000,
  };
}
