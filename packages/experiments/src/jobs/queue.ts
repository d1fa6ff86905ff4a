// What a job waits for before it is launched.
import { SANDBOX } from '#contract';
import { type Sql, sql, toJson } from '#db';
import { counted } from '#literature';
import { sandboxSettings } from '../places/index.ts';
import type { Bench } from './bench.ts';
import type { JobRow } from './job.ts';
import { endWait, Leave, waitInLine } from './waiting.ts';

const othersOn = (host_id: string, { id }: JobRow): Sql => sql`experiment_jobs job
  join experiments experiment on experiment.id = experiment_id join voyage_runs run on run.id = voyage_id
  where job.status in ('waiting', 'running') and job.id <> ${id} and host_id = ${host_id} and run.finished_at is null`;

/** The sandbox's jobs share the server's memory, so only so many run at once. The oldest goes first. */
export async function awaitTurn({ ctx, settings }: Bench, job: JobRow): Promise<void> {
  if (settings.host_id !== SANDBOX) return;
  const { max_jobs } = await sandboxSettings(ctx.db);
  const ahead = await ctx.db.execute(sql`select from ${othersOn(SANDBOX, job)}
    and (job.status = 'running' or (job.id < ${job.id} and run.status = 'executing'))`);
  if (ahead >= max_jobs) throw await waitInLine(ctx, 'turn', 'Waiting for its turn in the sandbox.');
  await endWait(ctx, 'turn');
}

/** Two experiments may see the same GPU as free at the same moment, so claims on a host take turns. */
export async function claimGpus({ ctx, workspace, plan, settings }: Bench, job: JobRow): Promise<number[]> {
  const needed = job.command === 'install' ? 0 : plan.estimate.gpus;
  if (needed === 0) return [];
  const { gpus } = await workspace.probe();
  if (gpus.length < needed) {
    const reason = `The plan needs ${counted(needed, 'GPU')}, and the host now offers ${gpus.length}. Check its GPUs and settings.`;
    throw new Leave(ctx.pause(reason));
  }
  const claimed = await ctx.commit(async (tx) => {
    await tx.execute(sql`select pg_advisory_xact_lock(hashtext('gpus'), hashtext(${settings.host_id}))`);
    const others = await tx.rows<{ gpus: number[] | null }>(sql`select gpus from ${othersOn(settings.host_id, job)}`);
    const taken = new Set(others.flatMap(({ gpus }) => gpus ?? []));
    const free = gpus.flatMap(({ index, free }) => (free && !taken.has(index) ? index : []));
    const chosen = free.length >= needed ? free.slice(0, needed) : null;
    await tx.execute(sql`update experiment_jobs set gpus = ${chosen && toJson(chosen)} where id = ${job.id}`);
    return chosen;
  });
  if (!claimed) throw await waitInLine(ctx, 'gpu', `Waiting for ${counted(needed, 'free GPU')}.`);
  await endWait(ctx, 'gpu');
  return claimed;
}
