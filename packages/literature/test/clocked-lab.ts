import { expect } from 'vitest';
import { createLogger } from '#config';
import { sql } from '#db';
import { Engine, type Host } from '#engine';
import { catalogue } from '#kinds';
import { type Lab, type LabOptions, type Member, type StandInPaper, startLab } from '#testkit';
import { startWorker } from '../../../apps/worker/src/main.ts';

export interface ClockedLab extends Lab {
  /** To run the schedules on. */
  host: Host;
  restartWorker(): Promise<void>;
  /** Call before starting ordinary workers: this one would take their scheduled jobs, and do nothing. */
  stopWorker(): Promise<void>;
}

/** A lab whose schedules run only when the test says so. */
export async function startClockedLab(options: LabOptions = { model: false }): Promise<ClockedLab> {
  const opened = new AsyncDisposableStack();
  const lab = opened.use(await startLab({ ...options, worker: false }));
  const { db, config } = lab;
  const host = opened.use(await Engine.open({ db, config, catalogue, log: createLogger(config, 'test') }));
  const start = () => startWorker(config, { ...catalogue, schedules: [] });
  let worker = await start();
  const stopWorker = (): Promise<void> => worker.stop();
  opened.defer(stopWorker);
  async function restartWorker(): Promise<void> {
    await worker.stop();
    worker = await start();
  }
  const stop = (): Promise<void> => opened.disposeAsync();
  return { ...lab, host, restartWorker, stopWorker, stop, [Symbol.asyncDispose]: stop };
}

let count = 0;

/** Submitted at that time, and so announced on the next weekday. */
export function submission(
  published_at: string,
  fields: Partial<StandInPaper> = {},
): StandInPaper & { arxiv_id: string } {
  const number = String(++count).padStart(5, '0');
  const [title, abstract] = [`Parsing study ${number}`, 'We study parsing.'];
  return {
    arxiv_id: `2608.${number}`,
    title,
    abstract,
    authors: ['Bo Li'],
    categories: ['cs.CL'],
    published_at,
    ...fields,
  };
}

/** Waits until every task has finished or paused. */
export async function settled({ db }: Lab): Promise<void> {
  const working = sql`select kind, status from voyage_runs where finished_at is null and status not like 'paused%'`;
  await expect.poll(() => db.rows(working), { interval: 10 }).toEqual([]);
}

export async function builtLibrary(lab: Lab, categories: string[], owner: Member = lab.admin): Promise<string> {
  const definition = { statement: 'Parsing', categories, keywords: ['parsing'] };
  const { id } = await owner.api('POST /libraries', { body: { name: categories.join(), definition } });
  await owner.api('POST /libraries/:id/ingest/run', {
    params: { id },
    body: { mode: 'bootstrap', knobs: { snowball_depth: 0 } },
  });
  await settled(lab);
  return id;
}

export async function heldIds({ admin }: Lab, id: string): Promise<(string | null)[]> {
  const { items } = await admin.api('GET /libraries/:id/papers', { params: { id }, query: { limit: 200 } });
  return items.map(({ arxiv_id }) => arxiv_id).sort((a, b) => a!.localeCompare(b!));
}
