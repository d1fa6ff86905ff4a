import { type Sql, sql } from '#db';

/** A person as `{id, name}`. */
export const personOf = (id: Sql): Sql =>
  sql`(select json_build_object('id', id, 'name', name) from users where users.id = ${id})`;

/** Selects the contract's `Voyage` from runs, under the name `run`. */
export const selectVoyages = (runs: Sql = sql`voyage_runs`): Sql => sql`select run.id, kind, mode, goal, status,
    status_reason, finish_reason, cursor, step_count, plan_iteration, progress, project_id, library_id, created_by,
    unattended, forked_from, wake_at, last_event_id, created_at, started_at, finished_at,
    json_build_object('max_tokens', max_tokens) as budget,
    (select json_build_object('prompt_tokens', coalesce(max(prompt_tokens), 0),
        'completion_tokens', coalesce(max(completion_tokens), 0),
        'total_tokens', coalesce(max(prompt_tokens + completion_tokens), 0), 'cost', max(cost))
      from (select * from usage_counters where key = run.id::text limit 1) counter) as usage,
    (select json_build_object('id', id, 'name', name) from projects where id = run.project_id) as project,
    (select json_build_object('id', id, 'name', name) from libraries where id = run.library_id) as library,
    ${personOf(sql`run.created_by`)} as creator
  from ${runs} run`;
