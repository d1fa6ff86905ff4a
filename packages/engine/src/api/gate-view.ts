import { canSteerRun, projectsOf, type Sql, sql, type Viewer } from '#db';
import { personOf } from './voyage-view.ts';

export const SELECT_GATES = sql`select gate.id, kind, status, title, subject_type, subject_id, payload, voyage_id,
  project_id, comment, decided_at, created_at, ${personOf(sql`decided_by`)} as decider from gates gate`;

/** A condition on `gates gate`. Whoever steers a run decides its gates; other gates are for the topic's owners. */
export const mayDecide = (viewer: Viewer): Sql => sql`case
  when gate.voyage_id is not null then exists (select from voyage_runs run where run.id = gate.voyage_id and ${canSteerRun(viewer)})
  when gate.project_id is not null then gate.project_id in (${projectsOf(viewer, { owned: true })})
  else ${viewer.role === 'admin'} end`;
