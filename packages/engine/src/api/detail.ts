import { omit } from 'es-toolkit';
import type { Ask, Gate, Voyage, VoyageDetail } from '#contract';
import { type Queries, sql, type Viewer } from '#db';
import { type AuditRecord, type StepRow, viewAttempt, viewStep } from '../core/records.ts';
import type { Engine } from '../engine.ts';
import { readArtifacts, readSkills } from '../store/checkpoints.ts';
import { SELECT_GATES } from './gate-view.ts';
import { mayStart } from './start.ts';
import { maySteer, noSuchTask, visibleRun } from './transition.ts';
import { selectVoyages } from './voyage-view.ts';

export async function findVoyage(
  db: Queries,
  viewer: Viewer,
  id: string,
): Promise<Voyage & Pick<VoyageDetail, 'params'>> {
  const voyage = await db.row<Voyage & Pick<VoyageDetail, 'params'>>(sql`select voyage.*, params
    from (${selectVoyages()} where ${visibleRun(viewer, id)}) voyage join voyage_runs using (id)`);
  if (!voyage) throw noSuchTask();
  return voyage;
}

export const readSteps = (db: Queries, id: string, { include_obsolete = false } = {}): Promise<StepRow[]> =>
  db.rows(sql`select seq, rank, status, definition, state from voyage_steps
    where run_id = ${id} and (${include_obsolete} or status <> 'obsolete') order by rank, seq`);

/** The run is read first, so the rest is never older than its `last_event_id`. */
export async function showVoyage(
  engine: Engine,
  viewer: Viewer,
  id: string,
  include_obsolete = false,
): Promise<VoyageDetail> {
  const { db } = engine;
  const voyage = await findVoyage(db, viewer, id);
  const kind = engine.findKind(voyage.kind);
  const [rows, records, skills, artifacts, gate, ask, may_start, can_steer] = await Promise.all([
    readSteps(db, id, { include_obsolete }),
    db.rows<AuditRecord>(sql`select type, data from voyage_records where run_id = ${id} order by id`),
    readSkills(db, id),
    readArtifacts(db, id),
    voyage.status === 'paused_gate'
      ? db.row<Gate>(sql`${SELECT_GATES} where voyage_id = ${id} and status = 'pending'`)
      : undefined,
    voyage.status === 'paused_ask'
      ? db.row<Ask>(
          sql`select id, ask_kind, text, choices from voyage_messages where run_id = ${id} and status = 'open'`,
        )
      : undefined,
    kind ? mayStart(db, kind, viewer, voyage) : false,
    maySteer(db, viewer, id),
  ]);

  const failures = Map.groupBy(
    records.flatMap(({ type, data }) => (type === 'attempt' ? data : [])),
    ({ seq }) => seq,
  );
  const steps = rows.map((row) => {
    const attempts = (failures.get(row.seq) ?? []).map((attempt) => omit(attempt, ['seq']));
    return { ...viewStep(row), attempts: row.status === 'passed' ? [...attempts, viewAttempt(row)] : attempts };
  });
  return {
    ...voyage,
    done_criteria: kind?.done_criteria ? { checks: kind.done_criteria } : null,
    plan: steps.flatMap(({ id, title, action, status }) =>
      status === 'obsolete' ? [] : { id, title, action, status },
    ),
    steps,
    plan_history: records.flatMap(({ type, data }) => (type === 'plan' ? data : [])),
    skills: skills.map(({ id, name, kind, version }) => ({ id, name, kind, version })),
    artifacts,
    pending_gate: gate ?? null,
    open_ask: ask ?? null,
    can_steer,
    can_fork: may_start && kind?.forkable === true,
    can_run_again: may_start,
  };
}
