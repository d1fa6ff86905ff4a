// Runs pass between workers only here, and each passage raises the epoch.
import { prepared, type SqlQueries, raw, type Sql, sql } from '#db';
import { CRASHES_TO_SUSPECT } from '../core/advance.ts';
import type { Run } from '../core/records.ts';
import type { RunState } from '../core/state.ts';
import { RUN_COLUMNS, withOpenSteps } from './load.ts';

export const dueRuns = (suspects: boolean): Sql =>
  sql`select id from voyage_runs where wake_at <= now() and crashes ${raw(`${suspects ? '>=' : '<'} ${CRASHES_TO_SUSPECT}`)}`;

export const dueRunsOfOthers = (people: string[]): Sql =>
  sql`${dueRuns(false)} and coalesce(created_by <> all (${people}), true)`;

/** Claims those that have been due for longest. */
export async function claimRuns(db: SqlQueries, worker_id: number, most: number, due: Sql): Promise<RunState[]> {
  const runs = await db.rows<Run>(
    prepared(sql`update voyage_runs run
      set worker_id = ${worker_id}, epoch = epoch + 1, wake_at = null, started_at = coalesce(started_at, now())
      where id = any (array(${due} order by wake_at limit ${most} for update skip locked))
        and exists (select from workers where id = ${worker_id})
      returning ${RUN_COLUMNS}`),
  );
  return withOpenSteps(db, runs);
}

/** Puts driven runs back at the head of the queue. One that is locked is left for the next sweep, unless we `wait`. */
export async function releaseRuns(
  db: SqlQueries,
  which: Sql,
  { crashed, wait }: { crashed: boolean; wait?: boolean },
): Promise<number> {
  const released = await db.rows(sql`update voyage_runs
    set worker_id = null, epoch = epoch + 1, wake_at = created_at, crashes = crashes + ${Number(crashed)}
    where id = any (array(select id from voyage_runs run where ${which} for update ${raw(wait ? '' : 'skip locked')})) returning id`);
  return released.length;
}
