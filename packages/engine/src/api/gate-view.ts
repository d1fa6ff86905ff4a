import { canSteerRun, projectsOf, type Sql, sql, type Viewer } from '#db';
import { personOf } from './voyage-view.ts';

export const SELECT_GATES = sql`select gate.id, kind, status, title, subject_type, subject_id, payload, voyage_id,
  project_id, comment, decided_at, created_at, ${personOf(sql`decided_by`)} as decider from gates gate`;

/** A condition on `gates gate` that belong to no run. They are for the topic's owners. */
export const ownsGate = (viewer: Viewer): Sql => sql`gate.voyage_id is null and case
  when gate.project_id is null then ${viewer.role === 'admin'}
  else gate.project_id in (${projectsOf(viewer, { owned: true })}) end`;

/** A condition on `gates gate`. Whoever steers a run decides its gates. */
export const mayDecide = (viewer: Viewer): Sql =>
  // As `exists`, the planner may list every run that the viewer steers before it looks at the first gate.
  sql`coalesce((select ${canSteerRun(viewer)} from voyage_runs run where run.id = gate.voyage_id), ${ownsGate(viewer)})`;

/** The same gates, for a list. A member steers few runs, so their gates are found from those. */
export function decidedBy(viewer: Viewer): Sql {
  if (viewer.role === 'admin') return mayDecide(viewer);
  return sql`(gate.voyage_id = any (array(select id from voyage_runs run where ${canSteerRun(viewer)})) or ${ownsGate(viewer)})`;
}
