import { Readable } from 'node:stream';
import { omit } from 'es-toolkit';
import type { ExperimentJob } from '#contract';
import { type Queries, sql, type Viewer } from '#db';
import type { Host } from '#engine';
import { Code } from '../code/code.ts';
import { showExperiment } from './view.ts';

type Content = () => AsyncIterable<string | Uint8Array>;

async function* metricRows(db: Queries, jobs: ExperimentJob[]): AsyncIterable<string> {
  const { default: Papa } = await import('papaparse');
  const csv = (rows: unknown[][]): string => `${Papa.unparse(rows, { escapeFormulae: true })}\r\n`;
  yield `\uFEFF${csv([['job', 'round', 'seed', 'metric', 'condition', 'step', 'value']])}`;
  for (const { id, name: job, round, seed, finals } of jobs) {
    for (const { name, condition } of finals) {
      const points = await db.rows<{ step: number; value: number }>(sql`
        with series as (select * from experiment_series where job_id = ${id} and name = ${name} and condition = ${condition})
        select place, step, value from experiment_points where series_id = (select id from series)
        union select count - 1, step, value from series order by place`);
      yield csv(points.map(({ step, value }) => [job, round, seed, name, condition, step, value]));
    }
  }
}

async function* logOf(db: Queries, job_id: string): AsyncIterable<string> {
  const log = await db.row<{ head: string | null; tail: string; rest: number }>(sql`
    select tail, log_chars - kept_chars as rest,
      (select string_agg(text, '' order by position) from experiment_logs where job_id = job.id) as head
    from experiment_jobs job where id = ${job_id}`);
  if (!log) return;
  const { head, tail, rest } = log;
  yield head ?? '';
  if (rest > tail.length) yield `[${rest - tail.length} characters are left out here.]\n`;
  if (rest > 0) yield tail.slice(-rest);
}

const lazily = (read: () => Promise<string | Uint8Array> | string): Content =>
  async function* () {
    yield await read();
  };

/** Each entry is read only when its turn comes, so memory does not grow with the experiment. */
export async function downloadExperiment(
  host: Host,
  viewer: Viewer,
  id: string,
): Promise<{ filename: string; content: AsyncIterable<Uint8Array> }> {
  const { db, files } = host;
  const experiment = await showExperiment(db, viewer, id);
  const { report, rounds, jobs, title } = experiment;
  const { ZipFile } = await import('yazl');
  const entries = new Map<string, Content>([
    ['experiment.json', lazily(() => JSON.stringify(omit(experiment, ['report', 'can_delete']), null, 2))],
    ['metrics.csv', () => metricRows(db, jobs)],
  ]);
  if (report)
    entries.set(
      'report.md',
      lazily(() => report),
    );
  for (const { number } of rounds) {
    const code = await Code.load(host, id, number);
    for (const path of code.paths)
      entries.set(
        `code/round-${number}/${path}`,
        lazily(() => code.bytes(path)),
      );
  }
  for (const job of jobs) entries.set(`logs/${job.name}.log`, () => logOf(db, job.id));
  const kept = await db.rows<{ path: string; file_hash: string }>(sql`select path, file_hash from experiment_files
    where experiment_id = ${id} order by path`);
  for (const { path, file_hash } of kept)
    entries.set(
      path,
      lazily(() => files.read(file_hash)),
    );

  const zip = new ZipFile();
  const content = zip.outputStream as Readable;
  const fail = (error: Error): void => void content.destroy(error);
  zip.on('error', fail);
  for (const [path, read] of entries) {
    zip.addReadStreamLazy(path, (give) => give(null, Readable.from(read(), { objectMode: false }).on('error', fail)));
  }
  zip.end();
  return { filename: `${title.slice(0, 80)}.zip`, content };
}
