// The ways in which a run stops. Only a person ends one as `failed` or `cancelled`, a script's task aside.
import { ASK_CHOICES, type AskKind } from '#contract';
import { clipReason, type RunState } from './state.ts';

/** A step that was cut short through no fault of its own waits again, with what it has done so far. */
export function suspendStep(state: RunState): void {
  const [step] = state.steps;
  if (step?.status !== 'running') return;
  const attempt = step.state.observation ? step.state.attempt : step.state.attempt - 1;
  state.setStep(step, 'pending', { attempt });
}

export function pause(state: RunState, reason: string): void {
  // A script polls until its task ends, and would wait for ever.
  if (state.run.unattended && state.run.created_by) return stop(state, 'failed', reason);
  suspendStep(state);
  state.log('error', `Paused: ${reason}`, state.steps[0]);
  state.setStatus('paused_error', reason);
}

/** The engine cannot go on by itself, so it asks, if there is anyone to ask. */
export function deadEnd(state: RunState, ask_kind: AskKind, reason: string): void {
  if (state.run.unattended) return pause(state, reason);
  suspendStep(state);
  const text = clipReason(reason);
  state.say({ role: 'agent', kind: 'ask', text, ask_kind, choices: [...ASK_CHOICES[ask_kind]], status: 'open' });
  state.log(ask_kind === 'budget' ? 'budget' : 'gate', `Waiting for an answer: ${text}`, state.steps[0]);
  state.setStatus('paused_ask', text);
}

export function finish(state: RunState): void {
  const { reason = 'stop', why = null } = state.logbook.ending ?? {};
  state.run.finish_reason = reason;
  state.run.progress = null;
  state.log(why ? 'warning' : 'success', why ? `Done, in part. ${why}` : 'Done.');
  state.setStatus('done', why);
}

export function stop(state: RunState, status: 'failed' | 'cancelled', reason: string): void {
  const [step] = state.steps;
  if (step?.status === 'running') {
    state.setStep(step, 'failed', { verdict: { passed: false, reason }, finished_at: state.clock.now() });
  }
  state.log('warning', reason, step);
  state.setStatus(status, reason);
}
