import { newId, prepared, type SqlQueries, type Sql, sql, type Tx } from '#db';
import type { Run, StepRow } from '../core/records.ts';
import { type Clock, RunState } from '../core/state.ts';
import { Interrupted } from '../errors.ts';

let latest = { ms: 0, text: '' };

/** A busy worker asks for the same millisecond many times. */
function now(): string {
  const ms = Date.now();
  if (ms !== latest.ms) latest = { ms, text: new Date(ms).toISOString() };
  return latest.text;
}

const clock: Clock = { now, newId };

/** The fields of `Run`, from `voyage_runs run`. */
export const RUN_COLUMNS = sql`run.id, kind, mode, goal, params, status, status_reason, finish_reason, cursor, step_count,
  plan_iteration, logbook, progress, max_tokens, run.project_id, run.library_id, run.created_by, unattended, epoch, crashes,
  coalesce((select language from libraries where id = run.library_id),
    (select language from projects where id = run.project_id), 'en') as language`;

/** A statement of its own, as the one that locked the runs may have begun before their last commit. */
export async function withOpenSteps(db: SqlQueries, runs: Run[]): Promise<RunState[]> {
  const planned = runs.filter(({ logbook }) => logbook);
  const rows =
    planned.length === 0
      ? []
      : await db.rows<{ id: string; steps: StepRow[] | null }>(sql`
        select id, (select json_agg(step order by rank) from (
          select seq, rank, status, definition, state from voyage_steps
          where run_id = run.id and seq >= open_from and status not in ('passed', 'obsolete')) step) as steps
        from unnest(${planned.map(({ id }) => id)}::uuid[], ${planned.map(({ logbook }) => logbook!.open_from)}::int[])
          as run(id, open_from)`);
  const stepsOf = new Map(rows.map(({ id, steps }) => [id, steps]));
  return runs.map((run) => new RunState(run, stepsOf.get(run.id) ?? [], clock));
}

/** Shared row locks overtake one who waits for the row, and a batch's may never end. At this lock everyone queues. */
const TURNSTILE = sql`hashtext('run'), hashtext(id::text)`;

/** Waits for the runs' domain transactions in flight, and keeps out new ones. */
export async function lockRuns(tx: Tx, condition: Sql): Promise<RunState[]> {
  await tx.execute(sql`select pg_advisory_xact_lock(${TURNSTILE})
    from voyage_runs run where (${condition}) and worker_id is not null order by run.id`);
  const runs = await tx.rows<Run>(
    sql`select ${RUN_COLUMNS} from voyage_runs run where ${condition} order by run.id for update`,
  );
  return withOpenSteps(tx, runs);
}

/** Yields a row only for the run's present driver. The lock keeps out a claim or a cancel, but not the driver's commits. */
export const stillDriven = ({ id, epoch }: Pick<Run, 'id' | 'epoch'>): Sql =>
  sql`select pg_advisory_xact_lock_shared(${TURNSTILE}) from voyage_runs where id = ${id} and epoch = ${epoch} for key share`;

export async function fence(tx: Tx, run: Pick<Run, 'id' | 'epoch'>): Promise<void> {
  if ((await tx.execute(prepared(stillDriven(run)))) === 0) throw new Interrupted('taken');
}
