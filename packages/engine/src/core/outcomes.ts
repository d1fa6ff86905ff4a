// What follows from a step's verdict, from a spent budget, and from the done criteria.
import type { Verdict } from '#contract';
import type { Observation } from '../context.ts';
import type { Junction, Kind } from '../kind.ts';
import { deadEnd, finish, pause } from './endings.ts';
import { applyEdit, cutToWrapUp, editProblem, isWrapUp } from './plan.ts';
import { type StepRow, viewAttempt, viewStep } from './records.ts';
import { errorSignature } from './signature.ts';
import { clipReason, type RunState } from './state.ts';

const MAX_REPLANS = 2;
const SIGNATURES_KEPT = 20;

const PARTIAL = {
  length: "was cut off at the model's output limit",
  'content-filter': "was stopped by the provider's content filter",
  budget: 'ran out of budget',
  accepted: 'was ended early by a person',
};

const junction = (state: RunState, step: StepRow): Junction<unknown> => ({
  params: state.run.params,
  step: viewStep(step),
  later: state.steps.slice(1).map(viewStep),
});

export function notePartial({ logbook }: RunState, step: StepRow): void {
  const { finish_reason: reason, finish_note }: Observation = step.state.observation!;
  if (!reason || reason === 'stop' || !Object.hasOwn(PARTIAL, reason)) return;
  logbook.ending ??= { reason, why: finish_note ?? `"${step.definition.title}" ${PARTIAL[reason]}.` };
}

function pass(state: RunState, kind: Kind, step: StepRow, verdict: Verdict): void {
  const { run, logbook } = state;
  const { plan_signal }: Observation = step.state.observation!;
  const edit = plan_signal === undefined ? undefined : kind.onSignal?.(plan_signal, junction(state, step));

  state.setStep(step, 'passed', { verdict, finished_at: state.clock.now() });
  state.steps.shift();
  run.cursor++;
  logbook.passed_rank = step.rank;
  if (edit || step.definition.provenance.plan_iteration <= (logbook.stall?.since ?? -1)) logbook.stall = undefined;
  notePartial(state, step);
  if (!edit) return;
  const problem = editProblem(state, edit);
  // The step's work stands, but the plan that it called for cannot be followed.
  if (problem) return needReplan(state, 'no_progress', `The plan cannot be extended. ${problem}`);
  applyEdit(state, edit, 'signal', step);
  if (edit.ask) deadEnd(state, 'question', edit.ask);
}

function needReplan(state: RunState, ask: 'no_progress' | 'done_criteria', diagnosis: string): void {
  state.logbook.trouble = clipReason(diagnosis);
  deadEnd(state, ask, diagnosis);
}

/** Errors seen before count against the cap, so A, B, A, B is no progress. A new error is progress. */
function hasStalled({ run, logbook }: RunState, diagnosis: string): boolean {
  const stall = (logbook.stall ??= { since: run.plan_iteration, seen: [], repeats: 0 });
  const signature = errorSignature(diagnosis);
  if (stall.seen.includes(signature)) return ++stall.repeats >= MAX_REPLANS;
  stall.seen = [...stall.seen, signature].slice(-SIGNATURES_KEPT);
  stall.repeats = 0;
  return false;
}

function fail(state: RunState, kind: Kind, step: StepRow, verdict: Verdict): void {
  const { title, budget, provenance } = step.definition;
  const diagnosis = verdict.reason;
  state.setStep(step, 'failed', { verdict, finished_at: state.clock.now() });
  state.change.records.push({ type: 'attempt', data: { seq: step.seq, ...viewAttempt(step) } });
  step.state = { ...step.state, earlier_tokens: step.state.tokens, diagnosis, wakes: undefined };
  state.log('error', diagnosis, step);

  const maxAttempts = budget?.max_attempts ?? (kind.mode === 'pipeline' ? 1 : 2);
  if (step.state.observation?.error && step.state.attempt < maxAttempts) return state.setStep(step, 'pending');
  const failure = `"${title}" failed: ${diagnosis}`;
  if (provenance.on_failure === 'fail') return deadEnd(state, 'fatal_step', failure);
  if (kind.mode === 'pipeline') return pause(state, failure);

  state.logbook.trouble = diagnosis;
  if (hasStalled(state, diagnosis))
    return deadEnd(state, 'no_progress', `Changing the plan has not helped. ${failure}`);
  state.setStatus('replanning');
}

/** Ends the current step's attempt, whose observation is on the step. */
export function conclude(state: RunState, kind: Kind, { passed, reason }: Verdict): void {
  (passed ? pass : fail)(state, kind, state.steps[0]!, { passed, reason: clipReason(reason) });
}

/** Answers the trouble from the kind's branch table, if that has an answer. */
export function replanByTable(state: RunState, kind: Kind): boolean {
  const [step] = state.steps;
  const tail = step?.status === 'failed' ? kind.replan?.(junction(state, step)) : undefined;
  if (!tail) return false;
  const edit = { reason: tail.reason, add: tail.steps, obsolete: state.steps.map(({ seq }) => seq) };
  const problem = editProblem(state, edit);
  if (problem) deadEnd(state, 'no_progress', problem);
  else applyEdit(state, edit, 'template', step);
  return true;
}

export function spendBudget(state: RunState, reason: string): void {
  const { run, steps } = state;
  const hasResults = run.cursor > 0 || (run.progress?.done ?? 0) > 0;
  if (!hasResults || !steps.some(isWrapUp) || isWrapUp(steps[0]!)) return deadEnd(state, 'budget', reason);
  state.logbook.ending = { reason: 'budget', why: `${reason} Only the wrap-up steps ran after that.` };
  cutToWrapUp(state, reason, 'budget');
}

export function review(state: RunState, objection: string | undefined): void {
  if (!objection) finish(state);
  else needReplan(state, 'done_criteria', `Every step has passed, but the task is not complete: ${objection}`);
}
