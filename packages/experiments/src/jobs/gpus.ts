import { sql, toJson } from '#db';
import { counted } from '#literature';
import type { Bench } from './bench.ts';
import type { JobRow } from './job.ts';
import { endWait, Leave, waitForGpus } from './waiting.ts';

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
    const others = await tx.rows<{ gpus: number[] | null }>(sql`select gpus from experiment_jobs job
      join experiments experiment on experiment.id = experiment_id join voyage_runs run on run.id = voyage_id
      where job.status in ('waiting', 'running') and job.id <> ${job.id} and host_id = ${settings.host_id}
        and run.finished_at is null`);
    const taken = new Set(others.flatMap(({ gpus }) => gpus ?? []));
    const free = gpus.flatMap(({ index, free }) => (free && !taken.has(index) ? index : []));
    const chosen = free.length >= needed ? free.slice(0, needed) : null;
    await tx.execute(sql`update experiment_jobs set gpus = ${chosen && toJson(chosen)} where id = ${job.id}`);
    return chosen;
  });
  if (!claimed) throw await waitForGpus(ctx, `Waiting for ${counted(needed, 'free GPU')}.`);
  await endWait(ctx, 'gpu');
  return claimed;
}
