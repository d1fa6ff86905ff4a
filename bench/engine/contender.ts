// The workloads, the same for every engine. Each runs in a process of its own, on a new database.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'es-toolkit';
import pg from 'pg';

export const AT_ONCE = 50;
export const DATABASE_URL = process.env.DATABASE_URL!;
const RUNS = 1000;

export interface Job {
  steps: number;
}

export interface Contender {
  /** Hands the run to a worker. Without `finished`, it resolves only when the run has ended. */
  start(job: Job): Promise<unknown>;
  /** Selects a row for each run that has ended well. */
  finished?: string;
}

/** `both` starts runs and works on them in one process; the others are the two ends of a queue. */
export type Open = (role: 'both' | 'client' | 'worker') => Promise<Contender>;

/** The same in every process of one machine. */
const nowMs = (): number => Number(process.hrtime.bigint()) / 1e6;

const stepTimes: number[] = [];

/** The body of every step of every engine. */
export function emptyStep(): number {
  if (process.argv[2] === 'worker') process.send!(nowMs());
  return stepTimes.push(nowMs());
}

/** Resolves to the seconds from the first start until the database has all the runs as finished. */
export async function finishRuns(contender: Contender, db: pg.Pool, runs: number, job: Job): Promise<number> {
  const count = async (): Promise<number> =>
    contender.finished
      ? Number((await db.query(`select count(*) from (${contender.finished}) runs`)).rows[0].count)
      : 0;
  const goal = (await count()) + runs;
  const began = nowMs();
  let left = runs;
  const starter = async (): Promise<void> => {
    while (left-- > 0) await contender.start(job);
  };
  await Promise.all(Array.from({ length: AT_ONCE }, starter));
  for (let ended = await count(); contender.finished && ended < goal; ended = await count()) {
    // Counting takes time from the engine, so it is rare until the end is near.
    await sleep(runs > 1 && goal - ended <= 2 * AT_ONCE ? 3 : 50);
  }
  return (nowMs() - began) / 1000;
}

/** Steps a second over 1,000 runs of 10 steps, after as many to warm up. */
export async function throughput(contender: Contender, db: pg.Pool): Promise<number> {
  await finishRuns(contender, db, RUNS, { steps: 10 });
  await db.query('analyze');
  return (RUNS * 10) / (await finishRuns(contender, db, RUNS, { steps: 10 }));
}

function expectSteps(count: number): void {
  if (stepTimes.length !== count) throw new Error(`${stepTimes.length} steps ran, and not ${count}.`);
}

async function nextMessage(child: ChildProcess): Promise<number> {
  return ((await once(child, 'message')) as [number])[0];
}

const WORKLOADS = {
  async throughput(open, db) {
    const rate = await throughput(await open('both'), db);
    expectSteps(2 * RUNS * 10);
    return rate;
  },

  /** Milliseconds a step in one run of 200: the median of ten runs, after ten to warm up. */
  async step(open, db) {
    const contender = await open('both');
    const times: number[] = [];
    for (let run = 0; run < 20; run++) {
      await finishRuns(contender, db, 1, { steps: 200 });
      times.push((stepTimes.at(-1)! - stepTimes.at(-200)!) / 199);
    }
    expectSteps(4000);
    return median(times.slice(10));
  },

  /** Milliseconds from asking for a run to its first step in a process that has idled for 1 to 2 s: the median of 11. */
  async start(open) {
    const worker = fork(process.argv[1]!, ['worker']);
    process.on('exit', () => worker.kill('SIGKILL'));
    await nextMessage(worker);
    const client = await open('client');
    const times: number[] = [];
    for (let sample = 0; sample < 16; sample++) {
      // The first five only warm up.
      await sleep(sample < 5 ? 50 : 1000 + ((sample * 373) % 1000));
      const [began, stepped] = [nowMs(), nextMessage(worker)];
      await client.start({ steps: 1 });
      times.push((await stepped) - began);
    }
    return median(times.slice(5));
  },
} satisfies Record<string, (open: Open, db: pg.Pool) => Promise<number>>;

export type Workload = keyof typeof WORKLOADS;

/** Runs the workload that the command line names, and sends its figure to the parent process. */
export async function contend(open: Open): Promise<void> {
  const task = process.argv[2] as Workload | 'worker';
  process.on('disconnect', () => process.exit());
  if (task === 'worker') await open('worker');
  process.send!(task === 'worker' ? 0 : await WORKLOADS[task](open, new pg.Pool({ connectionString: DATABASE_URL })));
}
