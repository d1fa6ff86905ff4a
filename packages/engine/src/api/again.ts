// New runs from an earlier one: the same again, or a fork from one of its steps.
import { omit } from 'es-toolkit';
import { conflict, forbidden, invalid, type Parsed, type Voyage } from '#contract';
import { sql, type Tx, type Viewer } from '#db';
import { adoptSteps } from '../core/fork.ts';
import type { StepRow } from '../core/records.ts';
import type { Engine } from '../engine.ts';
import type { Kind } from '../kind.ts';
import { validateStep } from '../validate.ts';
import { findVoyage, readSteps } from './detail.ts';
import { type Idempotency, mayStart, type StartRequest, startRun } from './start.ts';
import { transition } from './transition.ts';

interface Original {
  voyage: Voyage;
  kind: Kind;
  request: StartRequest;
}

async function originalOf(engine: Engine, viewer: Viewer, id: string, idempotency?: Idempotency): Promise<Original> {
  const voyage = await findVoyage(engine.db, viewer, id);
  const kind = engine.kind(voyage.kind);
  if (!(await mayStart(engine.db, kind, viewer, voyage))) throw forbidden('You may no longer start tasks here.');
  const { project_id, library_id, goal, params, budget } = voyage;
  const request = { viewer, project_id, library_id, goal, params, max_tokens: budget.max_tokens, idempotency };
  return { voyage, kind, request };
}

async function branch(engine: Engine, original: Original, steps: StepRow[], from: number): Promise<Voyage> {
  const { voyage, kind, request } = original;
  const reused = steps.slice(0, from).filter(({ status }) => status === 'passed').length;
  async function copy(tx: Tx, fork_id: string): Promise<void> {
    await tx.execute(sql`delete from voyage_checkpoints where run_id = ${fork_id}`);
    await tx.execute(sql`insert into voyage_checkpoints (run_id, key, position, value)
      select ${fork_id}, key, position, value from voyage_checkpoints
      where run_id = ${voyage.id} and position <= ${reused}`);
    await transition(engine, tx, sql`run.id = ${fork_id}`, (state) => adoptSteps(state, steps, from));
  }
  const created = await startRun(engine, kind, request, undefined, { forked_from: voyage.id, copy });
  return omit(await findVoyage(engine.db, request.viewer!, created.id), ['params']);
}

export async function rerun(engine: Engine, viewer: Viewer, id: string, idempotency?: Idempotency): Promise<Voyage> {
  const original = await originalOf(engine, viewer, id, idempotency);
  if (!original.voyage.forked_from) return startRun(engine, original.kind, original.request);
  // What a fork changed is in its first plan, not in its parameters.
  const steps = await readSteps(engine.db, id, { include_obsolete: true });
  const first = steps.filter(({ definition }) => definition.provenance.plan_iteration === 0);
  return branch(engine, original, first, 0);
}

export async function fork(
  engine: Engine,
  viewer: Viewer,
  id: string,
  body: Parsed<'POST /voyages/:id/fork', 'body'>,
  idempotency?: Idempotency,
): Promise<Voyage> {
  const original = await originalOf(engine, viewer, id, idempotency);
  const { forkable, actions } = original.kind;
  if (!forkable) throw conflict('VOYAGE_NOT_FORKABLE', 'A task of this kind cannot be forked. Run it again instead.');
  const all = await readSteps(engine.db, id, { include_obsolete: true });
  const steps = all.filter(({ status, state }) => status !== 'obsolete' || state.cut);
  const from = steps.findIndex(({ definition }) => definition.id === body.from_step_id);
  const definition = steps[from]?.definition;
  if (!definition) throw invalid({ field: 'from_step_id', message: "must be a step of this task's present plan" });
  if (steps.slice(0, from).some(({ status, state }) => status !== 'passed' && !state.cut)) {
    throw conflict('STEP_NOT_REACHED', 'A step before this one has not passed, so there is no result to reuse.');
  }
  // A failed step shows its diagnosis among its parameters, and a script may well send those back.
  definition.params = { ...definition.params, ...omit(body.params ?? {}, ['diagnosis']) };
  const problems = validateStep(definition, actions);
  if (problems.length > 0) throw invalid(...problems);
  if (body.budget) original.request.max_tokens = body.budget.max_tokens;
  return branch(engine, original, steps, from);
}
