import type { Kind } from '../kind.ts';
import { finish, pause } from './endings.ts';
import { adoptPlan, sizeProblem } from './plan.ts';
import type { StepRow } from './records.ts';
import type { RunState } from './state.ts';

/** The work that the driver must do before anything more can be decided. */
export type Order =
  | { to: 'plan' | 'replan' | 'review' | 'rest' }
  | { to: 'act' | 'judge' | 'open_gate'; step: StepRow };

/** From this many crashes on, a worker drives only one such run at a time, so that further ones are its own doing. */
export const CRASHES_TO_SUSPECT = 3;
const CRASHES_TO_PARK = 6;

const awaitsVerdict = ({ state }: StepRow): boolean => state.observation !== null && state.verdict === null;

function startStep(state: RunState, step: StepRow): void {
  if (awaitsVerdict(step)) return state.setStep(step, 'running');
  const { run } = state;
  const attempt = step.state.attempt + 1;
  const started_at = state.clock.now();
  state.setStep(step, 'running', { attempt, observation: null, verdict: null, started_at, finished_at: null });
  run.progress = null;
  const again = attempt > 1 ? ` (attempt ${attempt})` : '';
  state.log('step', `Step ${run.cursor + 1} of ${run.step_count}: ${step.definition.title}${again}`, step);
}

function planByKind(state: RunState, kind: Kind): void {
  const steps = kind.plan!(state.run.params);
  const problem = sizeProblem(state, steps.length);
  if (problem) pause(state, problem);
  else adoptPlan(state, steps);
}

/** Takes the run as far as it goes without outside work. */
export function advance(state: RunState, kind: Kind): Order {
  const { run } = state;
  if (state.released) return { to: 'rest' };
  if (run.crashes >= CRASHES_TO_PARK) {
    pause(state, `The worker died ${run.crashes} times at this point, perhaps from a lack of memory.`);
    return { to: 'rest' };
  }
  if (!run.logbook) {
    if (!kind.plan) return { to: 'plan' };
    planByKind(state, kind);
    return advance(state, kind);
  }
  if (run.logbook.trouble !== undefined) {
    state.setStatus('replanning');
    return { to: 'replan' };
  }

  const [step] = state.steps;
  if (!step) {
    if (kind.done_criteria && run.logbook.ending?.reason !== 'accepted') return { to: 'review' };
    finish(state);
    return { to: 'rest' };
  }
  state.setStatus(awaitsVerdict(step) ? 'verifying' : 'executing');
  if (step.definition.requires_gate && !step.state.approval) return { to: 'open_gate', step };
  if (step.status !== 'running') startStep(state, step);
  return { to: awaitsVerdict(step) ? 'judge' : 'act', step };
}

export function openGate(state: RunState, step: StepRow, context: object): void {
  const { id, title, action, params, requires_gate } = step.definition;
  const payload = { action, params, ...context };
  state.change.gates.push({ id: state.clock.newId(), kind: requires_gate!, title, subject_id: id, payload });
  state.log('gate', `Waiting for approval: ${title}`, step);
  state.setStatus('paused_gate', `"${title}" needs approval.`);
}
