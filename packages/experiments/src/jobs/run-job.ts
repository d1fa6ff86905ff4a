import { hash } from 'node:crypto';
import { newId, sql } from '#db';
import type { ActionContext, Observation } from '#engine';
import { REQUIREMENTS } from '../code/changes.ts';
import { Code } from '../code/code.ts';
import type { JobCommand } from '../places/index.ts';
import { secondsUsed, succeeded } from '../records/results.ts';
import { loadJobs } from '../records/store.ts';
import { type Bench, openBench, roundHours, secondsLeft } from './bench.ts';
import { endingOf, type JobRow } from './job.ts';
import { keepOutputs } from './outputs.ts';
import { awaitTurn, claimGpus } from './queue.ts';
import { recordPiece } from './record.ts';
import { Leave, noteHostIsBack, patiently } from './waiting.ts';

export interface JobOrder {
  /** One job is run for each purpose, unless it is lost. */
  purpose: string;
  command: JobCommand;
  round: number;
  seed?: number;
  requirements?: string;
}

const MAX_SECONDS = { install: 3600, smoke: 600 };
const POLL_SECONDS = 2;
/** For its first seconds a job is looked at more often, since many are short. */
const YOUNG = { seconds: 10, poll_seconds: 0.4 };
/** After so many, other tasks get a turn. */
const PIECES_IN_TURN = 16;

async function jobFor({ ctx, id }: Bench, order: JobOrder): Promise<JobRow & { age?: number; is_new?: true }> {
  const { purpose, command, round, seed = 0, requirements = null } = order;
  const earlier = await ctx.db.rows<JobRow>(sql`select *, extract(epoch from now() - started_at)::float8 as age
    from experiment_jobs where experiment_id = ${id} and purpose = ${purpose}`);
  const standing = earlier.find(({ status }) => status !== 'lost');
  if (standing) return standing;
  const name = earlier.length === 0 ? purpose : `${purpose}-try-${earlier.length + 1}`;
  return (await ctx.commit((tx) =>
    tx.row<JobRow>(sql`insert into experiment_jobs (id, experiment_id, name, purpose, command, round, seed, requirements)
      values (${newId()}, ${id}, ${name}, ${purpose}, ${command}, ${round}, ${seed}, ${requirements})
      returning *, true as is_new`),
  ))!;
}

/** The place, not our record, says whether a job was launched: the worker may have died just after launching it. */
async function wasLaunched({ ctx, workspace }: Bench, { name }: JobRow): Promise<boolean> {
  const { state } = await workspace.read(name, 0, { max_bytes: 1 });
  await noteHostIsBack(ctx);
  return state.status !== 'absent';
}

async function launch(bench: Bench, job: JobRow & { is_new?: true }): Promise<JobRow> {
  const { ctx, id, workspace, settings } = bench;
  const { name, command, round, seed } = job;
  if (job.is_new || !(await wasLaunched(bench, job))) {
    const left = secondsLeft({ settings, hours_used: secondsUsed(await loadJobs(ctx.db, id)) / 3600 });
    const limit = command === 'run' ? Math.ceil(roundHours(bench) * 3600) : MAX_SECONDS[command];
    const seconds = Math.max(1, Math.min(limit, left));
    await awaitTurn(bench, job);
    const gpus = await claimGpus(bench, job);
    const code = await Code.load(ctx, id, round);
    const files = await Array.fromAsync(code.paths, async (path) => ({
      path: `${name}/${path}`,
      content: await code.bytes(path),
    }));
    await workspace.put(files);
    const env = {
      ASTROLABE_SEED: `${seed}`,
      ASTROLABE_DATASETS: JSON.stringify(settings.datasets),
    };
    ctx.signal.throwIfAborted();
    ctx.log(await workspace.launch({ name, command, folder: name, seconds, env, gpus }));
  } else ctx.log(`Following ${name}, which had been launched already.`);
  await ctx.commit((tx) =>
    tx.execute(sql`update experiment_jobs set status = 'running', started_at = now() where id = ${job.id}`),
  );
  return { ...job, status: 'running' };
}

async function follow(bench: Bench, running: JobRow, age: number | undefined): Promise<JobRow> {
  const { ctx, workspace, plan } = bench;
  let job = running;
  for (let pieces = 0; pieces < PIECES_IN_TURN; pieces++) {
    const piece = await workspace.read(job.name, job.log_offset, { wait_seconds: age === undefined ? 1 : 0 });
    if (pieces === 0) await noteHostIsBack(ctx);
    const { status } = piece.state;
    if (job.command === 'run' && 'seconds' in piece.state) await keepOutputs(bench, job);
    if (piece.bytes.length > 0 || status !== 'running') job = await recordPiece(ctx, plan, job, piece);
    if (status !== 'running') return job;
    if (piece.more) continue;
    throw new Leave(ctx.sleep((age ?? 0) < YOUNG.seconds ? YOUNG.poll_seconds : POLL_SECONDS, { quiet: true }));
  }
  throw new Leave(ctx.sleep(0, { quiet: true }));
}

/** Resolves to the job once it has ended. Until then it leaves the action, which is to call it again. */
export async function runJob(bench: Bench, order: JobOrder): Promise<JobRow> {
  const { ctx } = bench;
  const found = await jobFor(bench, order);
  if (found.status !== 'waiting' && found.status !== 'running') return found;
  const running = found.status === 'waiting' ? await launch(bench, found) : found;
  const job = await follow(bench, running, found.age ?? undefined);
  if (job.status === 'lost') {
    const reason = `The job ${job.name} is gone: the host was restarted, or someone ended it there. A retry runs it again from its start.`;
    throw new Leave(ctx.pause(reason));
  }
  ctx.log(`${job.name} ${endingOf(job)} after ${job.seconds.toFixed(1)} s.`, succeeded(job) ? 'info' : 'warning');
  return job;
}

/** Runs an action that launches jobs. While one is running, a waking does nothing but follow it. */
export const withJobs = (
  ctx: ActionContext,
  work: (bench: Bench) => Promise<Observation>,
): ReturnType<typeof patiently> =>
  patiently(ctx, async () => {
    const bench = await openBench(ctx);
    const running = await ctx.db.row<JobOrder>(sql`select purpose, command, round from experiment_jobs
      where experiment_id = ${bench.id} and status = 'running'`);
    if (running) await runJob(bench, running);
    return work(bench);
  });

/** Such as `-e .`, `./vendor/lib` or `-r base.txt`. */
const LOCAL_REQUIREMENT = /^\s*(?:-[erc]|--(?:editable|requirement|constraint)|\.|[\w-]+\/|.*\bfile:)/m;

/** Stands for the files that pip may read. Installed from an earlier job's folder, our own package would be stale. */
async function requirementsOf(code: Code): Promise<string> {
  const paths = LOCAL_REQUIREMENT.test((await code.text(REQUIREMENTS)) ?? '') ? code.paths : [REQUIREMENTS];
  return hash('sha256', Buffer.concat(await Array.fromAsync(paths, (path) => code.bytes(path))));
}

/** Installs a version's requirements, unless they are the last that were installed. Resolves to the job if it failed. */
export async function install(bench: Bench, purpose: string, round: number): Promise<JobRow | undefined> {
  const { ctx, id } = bench;
  const requirements = await requirementsOf(await Code.load(ctx, id, round));
  const last = await ctx.db.row<JobRow & { requirements: string }>(sql`select exit_code, requirements
    from experiment_jobs where experiment_id = ${id} and command = 'install' order by id desc limit 1`);
  if (last?.requirements === requirements && succeeded(last)) return undefined;
  const job = await runJob(bench, { purpose: `${purpose}-install`, command: 'install', round, requirements });
  return succeeded(job) ? undefined : job;
}
