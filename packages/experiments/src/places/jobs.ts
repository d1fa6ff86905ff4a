// A job is written down before it is launched, so that whatever happens to its task, it can be found and stopped.
import { prepared, type Queries, type Sql, sql, toJson } from '#db';
import type { Job } from './workspace.ts';

export interface WorkspaceKey {
  /** An SSH host's id, or `sandbox`. */
  host_id: string;
  run_id: string;
}

export interface JobKey extends WorkspaceKey {
  name: string;
}

const IS_OF_LIVE_RUN = sql`exists (select from voyage_runs run where run.id = job.run_id and finished_at is null)`;
/** A condition on `place_jobs job`. */
export const IS_UNWANTED = sql`(job.stop_requested or not ${IS_OF_LIVE_RUN})`;

const is = ({ run_id, name }: JobKey): Sql => sql`run_id = ${run_id} and name = ${name}`;
const inSeconds = (seconds: number): Sql => sql`now() + make_interval(secs => ${seconds})`;

/** Launching again moves the deadline, since the earlier launch may never have arrived. */
export async function recordJob(db: Queries, { host_id, run_id }: WorkspaceKey, job: Job): Promise<void> {
  await db.execute(sql`insert into place_jobs (run_id, name, host_id, gpus, ends_by)
    values (${run_id}, ${job.name}, ${host_id}, ${toJson(job.gpus ?? [])}, ${inSeconds(job.seconds + 3600)})
    on conflict (run_id, name) do update set ends_by = excluded.ends_by`);
}

export async function recordEnd(db: Queries, job: JobKey): Promise<void> {
  await db.execute(sql`update place_jobs set ended = true where ${is(job)}`);
}

export async function requestStop(db: Queries, job: JobKey): Promise<void> {
  await db.execute(sql`update place_jobs set stop_requested = true where ${is(job)}`);
}

/** Whether there is anything to stop, forget or erase. An idle worker asks this all day. */
export const hasLeftovers = async (db: Queries): Promise<boolean> =>
  !!(await db.row(
    prepared(sql`select where exists (select from place_jobs job where ${IS_UNWANTED})
    or exists (select from ssh_hosts where removed_at is not null)`),
  ));

/** Takes the stops that are due. Nobody else tries them for a while; if two do, no harm is done. */
export const claimStops = (db: Queries): Promise<JobKey[]> =>
  db.rows(sql`update place_jobs job set retry_at = ${inSeconds(15)}
    where not ended and retry_at <= now() and ${IS_UNWANTED} returning host_id, run_id, name`);

export async function postponeStop(db: Queries, job: JobKey, seconds: number): Promise<void> {
  await db.execute(sql`update place_jobs set retry_at = ${inSeconds(seconds)} where ${is(job)}`);
}

export async function retryStops(db: Queries, host_id: string): Promise<void> {
  await db.execute(sql`update place_jobs set retry_at = now() where host_id = ${host_id} and not ended`);
}

/** Past `ends_by`, the place's own time limit has ended a job, even if we never reached it again. */
export async function forgetJobs(db: Queries): Promise<void> {
  await db.execute(sql`delete from place_jobs job where (ended or ends_by < now()) and not ${IS_OF_LIVE_RUN}`);
}

export async function isInUse(db: Queries, host_id: string): Promise<boolean> {
  return !!(await db.row(sql`select from place_jobs job where host_id = ${host_id} and ${IS_OF_LIVE_RUN} limit 1`));
}

/** A job that was just launched has not touched its GPU yet. */
export async function promisedGpus(db: Queries, { host_id, run_id }: WorkspaceKey): Promise<number[]> {
  const jobs = await db.rows<{ gpus: number[] }>(
    sql`select gpus from place_jobs where host_id = ${host_id} and run_id <> ${run_id} and not ended and ends_by > now()`,
  );
  return jobs.flatMap(({ gpus }) => gpus);
}
