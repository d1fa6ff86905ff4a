// New runs from an earlier one: the same again, or a fork from one of its steps.
import { conflict, forbidden, invalid, type Parsed, type Voyage } from '#contract';
import { sql, type Tx, type Viewer } from '#db';
import { adoptSteps } from '../core/fork.ts';
import type { Engine } from '../engine.ts';
import type { Kind } from '../kind.ts';
import { validateStep } from '../validate.ts';
import { findVoyage, readSteps } from './detail.ts';
import { type Idempotency, mayStart, type StartRequest, startRun } from './start.ts';
import { transition } from './transition.ts';

async function sameRequest(
  engine: Engine,
  viewer: Viewer,
  id: string,
  idempotency?: Idempotency,
): Promise<[Kind, StartRequest]> {
  const voyage = await findVoyage(engine.db, viewer, id);
  const kind = engine.kind(voyage.kind);
  if (!(await mayStart(engine.db, kind, viewer, voyage))) throw forbidden('You may no longer start tasks here.');
  const { project_id, library_id, goal, params, budget } = voyage;
  return [kind, { viewer, project_id, library_id, goal, params, max_tokens: budget.max_tokens, idempotency }];
}

export async function rerun(engine: Engine, viewer: Viewer, id: string, idempotency?: Idempotency): Promise<Voyage> {
  return startRun(engine, ...(await sameRequest(engine, viewer, id, idempotency)));
}

export async function fork(
  engine: Engine,
  viewer: Viewer,
  id: string,
  body: Parsed<'POST /voyages/:id/fork', 'body'>,
  idempotency?: Idempotency,
): Promise<Voyage> {
  const [kind, request] = await sameRequest(engine, viewer, id, idempotency);
  if (!kind.forkable)
    throw conflict('VOYAGE_NOT_FORKABLE', 'A task of this kind cannot be forked. Run it again instead.');
  const steps = await readSteps(engine.db, id);
  const reused = steps.findIndex(({ definition }) => definition.id === body.from_step_id);
  const from = steps[reused];
  if (!from) throw invalid({ field: 'from_step_id', message: "must be a step of this task's present plan" });
  if (steps.slice(0, reused).some(({ status }) => status !== 'passed')) {
    throw conflict('STEP_NOT_REACHED', 'A step before this one has not passed, so there is no result to reuse.');
  }
  from.definition.params = { ...from.definition.params, ...body.params };
  const problems = validateStep(from.definition, kind.actions);
  if (problems.length > 0) throw invalid(...problems);

  async function copy(tx: Tx, fork_id: string): Promise<void> {
    await tx.execute(sql`delete from voyage_checkpoints where run_id = ${fork_id}`);
    await tx.execute(sql`insert into voyage_checkpoints (run_id, key, position, value)
      select ${fork_id}, key, position, value from voyage_checkpoints where run_id = ${id} and position <= ${reused}`);
    await transition(engine, tx, sql`run.id = ${fork_id}`, (state) => adoptSteps(state, steps, reused));
  }
  const created = await startRun(engine, kind, request, undefined, { forked_from: id, copy });
  const { params: _, ...voyage } = await findVoyage(engine.db, viewer, created.id);
  return voyage;
}
