// What people do to a run that waits for them. The caller has checked that it does.
import { type Answer, type AskKind, OWN_ASKS } from '#contract';
import type { OwnAnswer } from '../context.ts';
import { finish, stop } from './endings.ts';
import { cutToWrapUp } from './plan.ts';
import type { RunState } from './state.ts';

export interface Actor {
  id: string;
  name: string;
}

function goOn(state: RunState): void {
  const { run } = state;
  run.crashes = 0;
  if (run.logbook) run.logbook.stall = undefined;
  state.setStatus(!run.logbook ? 'planning' : run.logbook.trouble === undefined ? 'executing' : 'replanning');
  state.release(0);
}

function retryStep(state: RunState): void {
  const [step] = state.steps;
  if (step?.status === 'failed') state.setStep(step, 'pending', { attempt: 0 });
  if (state.run.logbook) state.logbook.trouble = undefined;
}

export function resume(state: RunState, actor: Actor | null): void {
  state.log('info', `${actor?.name ?? 'The schedule'} asked for a retry.`, state.steps[0]);
  retryStep(state);
  goOn(state);
}

const withComment = (text: string, comment?: string | null): string => (comment ? `${text}: ${comment}` : `${text}.`);

export function decideGate(state: RunState, actor: Actor, approved: boolean, comment: string | null): void {
  const step = state.steps[0]!;
  const decision = `${actor.name} ${approved ? 'approved' : 'rejected'} "${step.definition.title}"`;
  if (!approved) return stop(state, 'failed', withComment(decision, comment));
  state.log('gate', withComment(decision, comment), step);
  state.setStep(step, 'pending', { approval: { comment } });
  goOn(state);
}

function handAnswer(state: RunState, given: OwnAnswer): void {
  const [step] = state.steps;
  if (step) state.setStep(step, 'pending', { answers: [...(step.state.answers ?? []), given] });
  goOn(state);
}

/** `can_replan` says whether there is anything to replan with; if not, going on means trying the step again. */
export function answer(state: RunState, actor: Actor, ask: AskKind, given: Answer, can_replan: boolean): void {
  const { run } = state;
  const { choice, text = '', add_tokens } = given;
  state.say({ role: 'user', kind: 'answer', text, choice, ask_kind: ask, user_id: actor.id });
  if (choice === 'abort') return stop(state, 'failed', withComment(`${actor.name} ended the task`, text));
  state.log('info', withComment(`${actor.name} answered "${choice.replace('_', ' ')}"`, text), state.steps[0]);
  if (OWN_ASKS.some((own) => own === ask)) return handAnswer(state, { choice, text } as OwnAnswer);

  switch (choice) {
    case 'retry':
      retryStep(state);
      break;
    case 'replan':
      state.logbook.trouble = state.steps[0]!.state.diagnosis;
      break;
    case 'continue':
      if (!can_replan) retryStep(state);
      break;
    case 'add_budget':
      if (run.max_tokens !== null) run.max_tokens += add_tokens ?? run.max_tokens;
      break;
    case 'finish':
      state.logbook.ending = { reason: 'accepted', why: `${actor.name} chose to finish with what there was.` };
      cutToWrapUp(state, state.logbook.ending.why, 'person');
      break;
    case 'accept':
      state.logbook.ending = { reason: 'accepted', why: `${actor.name} accepted it with its criteria unmet.` };
      return finish(state);
  }
  goOn(state);
}
