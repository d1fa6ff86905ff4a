// Changes of plan, and their invariants: `seq` only grows, nothing goes before the current step, passed steps stay.
import { MAX_STEPS_IN_RUN, type PlanChange, type PlannedStep } from '#contract';
import type { PlanEdit } from '../kind.ts';
import type { StepRow } from './records.ts';
import type { RunState } from './state.ts';

const RANK_GAP = 100;

export const NOT_TRIED = { attempt: 0, observation: null, verdict: null, started_at: null, finished_at: null };

export const isWrapUp = (step: StepRow): boolean => step.definition.provenance.wrapup === true;

const titleOf = (step: StepRow): string => step.definition.title;

function newStep(state: RunState, planned: PlannedStep): StepRow {
  const { title, action, params, acceptance = null, requires_gate = null, budget = null } = planned;
  const { on_failure, wrapup } = planned;
  const provenance = { plan_iteration: state.run.plan_iteration, on_failure: on_failure ?? undefined, wrapup };
  return {
    seq: state.logbook.next_seq++,
    rank: 0,
    status: 'pending',
    definition: { id: state.clock.newId(), title, action, params, acceptance, requires_gate, budget, provenance },
    state: { ...NOT_TRIED, tokens: 0 },
  };
}

function insertSteps(state: RunState, index: number, planned: PlannedStep[]): StepRow[] {
  const added = planned.map((step) => newStep(state, step));
  const later = state.steps.slice(index);
  const floor = state.steps[index - 1]?.rank ?? state.logbook.passed_rank;
  const gap = Math.min(RANK_GAP, Math.floor(((later[0]?.rank ?? Infinity) - floor) / (added.length + 1)));
  for (const step of added) state.define(step);
  // Where the gap is used up, the later steps make room.
  for (const [place, step] of (gap > 0 ? added : [...added, ...later]).entries()) {
    step.rank = floor + (gap || RANK_GAP) * (place + 1);
    if (place >= added.length) state.touch(step);
  }
  state.steps = [...state.steps.slice(0, index), ...added, ...later];
  state.run.step_count += added.length;
  return added;
}

export function sizeProblem(state: RunState, added: number): string | undefined {
  if ((state.run.logbook?.next_seq ?? 0) + added <= MAX_STEPS_IN_RUN) return undefined;
  return `A task may have at most ${MAX_STEPS_IN_RUN.toLocaleString('en')} steps.`;
}

export function adoptPlan(state: RunState, planned: PlannedStep[]): void {
  state.run.logbook = { next_seq: 0, open_from: 0, passed_rank: -RANK_GAP };
  insertSteps(state, 0, planned);
}

/** Why an edit cannot be applied, if it cannot. */
export function editProblem(state: RunState, { add = [], update = [], obsolete = [] }: PlanEdit): string | undefined {
  const open = new Set(state.steps.map(({ seq }) => seq));
  const closed = [...update.map(({ seq }) => seq), ...obsolete].find((seq) => !open.has(seq));
  if (closed !== undefined) return `Step ${closed} is not an unfinished step, so it cannot be changed or dropped.`;
  const both = update.find(({ seq }) => obsolete.includes(seq));
  return both ? `Step ${both.seq} cannot be both changed and dropped.` : sizeProblem(state, add.length);
}

/** Applies an edit that has no `editProblem`. A failed step is dropped unless the edit changes it. */
export function applyEdit(state: RunState, edit: PlanEdit, source: PlanChange['source'], trigger?: StepRow): void {
  const { reason, add = [], after, update = [], obsolete = [] } = edit;
  const iteration = ++state.run.plan_iteration;
  const updated = update.map(({ seq, title, params }) => {
    const step = state.steps.find((open) => open.seq === seq)!;
    step.definition = { ...step.definition, title: title ?? titleOf(step), params };
    state.define(step);
    // An approval was for the step as it stood.
    state.setStep(step, 'pending', { ...NOT_TRIED, approval: undefined });
    return step;
  });

  const doomed = new Set(obsolete);
  const dropped = new Set(state.steps.filter(({ seq, status }) => doomed.has(seq) || status === 'failed'));
  const anchor = state.steps.findIndex((step) => step.seq === after || (after == null && step.status === 'failed'));
  const added = insertSteps(state, anchor + 1, add);
  for (const step of added) state.touch(step);
  for (const step of dropped) state.setStep(step, 'obsolete');
  state.steps = state.steps.filter((step) => !dropped.has(step));
  state.run.step_count -= dropped.size;
  state.logbook.trouble = undefined;

  const data = {
    iteration,
    source,
    reason,
    added: added.map(titleOf),
    updated: updated.map(titleOf),
    obsoleted: [...dropped].map(titleOf),
    trigger_step: trigger ? titleOf(trigger) : null,
    at: state.clock.now(),
  };
  state.change.records.push({ type: 'plan', data });
  state.log(source === 'budget' ? 'budget' : 'plan', `The plan changed: ${reason}`, trigger);
}

/** Drops all but the wrap-up steps. */
export function cutToWrapUp(state: RunState, reason: string, source: PlanChange['source']): void {
  const lost = state.steps.filter((step) => !isWrapUp(step) || step.status === 'failed');
  for (const step of lost) step.state = { ...step.state, cut: state.logbook.ending };
  applyEdit(state, { reason, obsolete: lost.map(({ seq }) => seq) }, source, state.steps[0]);
}
