import { sql } from '#db';
import { defineSchedule } from './kind.ts';

const KEPT_DAYS = 30;
const RUNS_AT_ONCE = 200;

/** Removes the terminal, and what was kept for resuming, of runs that ended long ago. Steps and results stay. */
export const logRetention = defineSchedule({
  name: 'log_retention',
  cron: '17 * * * *',
  async run({ db }, now, signal) {
    const expire = sql`with old as (
        update voyage_runs set logs_expired = true where id = any (array(
          select id from voyage_runs
          where finished_at < ${now.toISOString()}::timestamptz - ${KEPT_DAYS} * interval '1 day' and not logs_expired
          limit ${RUNS_AT_ONCE} for no key update skip locked))
        returning id),
      events as (delete from voyage_events where run_id = any (array(select id from old))),
      items as (delete from voyage_items where run_id = any (array(select id from old))),
      replies as (delete from voyage_replies where run_id = any (array(select id from old)))
      select from old`;
    while (!signal.aborted && (await db.execute(expire)) === RUNS_AT_ONCE);
  },
});
