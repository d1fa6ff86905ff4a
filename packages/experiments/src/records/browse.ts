// The parts of an experiment that a page fetches one by one.
import { type CodeFile, type CodeText, type Curve, notFound, type Parsed } from '#contract';
import { type Queries, sql, type Viewer } from '#db';
import type { Host } from '#engine';
import { Code } from '../code/code.ts';
import type { JobRow } from '../jobs/job.ts';
import { readOutput } from '../jobs/output.ts';
import { loadCurves } from './curves.ts';
import { figureHash } from './store.ts';
import { visibleExperiment } from './view.ts';

export async function listCurves(
  db: Queries,
  viewer: Viewer,
  id: string,
  query: Parsed<'GET /experiments/:id/metrics', 'query'>,
): Promise<{ items: Curve[] }> {
  await visibleExperiment(db, viewer, id);
  return { items: await loadCurves(db, id, query) };
}

interface RoundAddress {
  id: string;
  round: string;
}

async function codeAndParent(host: Host, viewer: Viewer, { id, round }: RoundAddress): Promise<[Code, Code]> {
  await visibleExperiment(host.db, viewer, id);
  const found = await host.db.row<{ parent: number | null }>(sql`select parent from experiment_rounds
    where experiment_id = ${id} and number = ${round}`);
  if (!found) throw notFound('round');
  return Promise.all([Code.load(host, id, Number(round)), Code.load(host, id, found.parent)]);
}

export async function listCode(host: Host, viewer: Viewer, address: RoundAddress): Promise<{ items: CodeFile[] }> {
  const [code, parent] = await codeAndParent(host, viewer, address);
  return { items: code.comparedWith(parent) };
}

export async function readCode(host: Host, viewer: Viewer, address: RoundAddress, path: string): Promise<CodeText> {
  const [code, parent] = await codeAndParent(host, viewer, address);
  if (!code.has(path) && !parent.has(path)) throw notFound('file');
  return { text: await code.text(path), diff: await code.diff(parent, path) };
}

export async function readTail(db: Queries, viewer: Viewer, id: string, job_id: string): Promise<{ text: string }> {
  await visibleExperiment(db, viewer, id);
  const job = await db.row<Pick<JobRow, 'tail' | 'carry'>>(sql`select tail, carry from experiment_jobs
    where id = ${job_id} and experiment_id = ${id}`);
  if (!job) throw notFound('job');
  // A progress bar may not end its line for hours.
  const unfinished = job.carry ? readOutput(job.carry, Buffer.alloc(0), { is_last: true }).lines : [];
  return { text: job.tail + unfinished.join('') };
}

export async function readFigure({ db, files }: Host, viewer: Viewer, id: string, file: string): Promise<Buffer> {
  await visibleExperiment(db, viewer, id);
  const hash = await figureHash(db, id, file);
  if (!hash) throw notFound('figure');
  return files.read(hash);
}
