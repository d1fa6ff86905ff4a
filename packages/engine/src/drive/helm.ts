// The Helm performs a step. Whatever the action does, the run gets an outcome that it can store.
import { z } from 'zod';
import { toJson } from '#db';
import { tokensOfStep } from '../budget/ledger.ts';
import { Hold, type Observation, Sleep } from '../context.ts';
import { deadEnd, pause } from '../core/endings.ts';
import { conclude, spendBudget } from '../core/outcomes.ts';
import type { StepRow } from '../core/records.ts';
import { clipReason } from '../core/state.ts';
import { BudgetSpent, describeError } from '../errors.ts';
import { actionOf } from '../validate.ts';
import { isModelOutage, WHOLE_STEP } from './calls.ts';
import type { Drive } from './drive.ts';
import { inspect } from './sextant.ts';
import { StepContext } from './step-context.ts';

const MAX_OBSERVATION_CHARS = 2_000_000;

/** As it will read after a crash, too. */
function storable(observation: Observation): Observation {
  const json = toJson({ ...observation });
  if (json.length > MAX_OBSERVATION_CHARS) throw new Error('The result of a step may be at most 2 MB.');
  const stored = JSON.parse(json) as Observation;
  if (stored.error != null) stored.error = clipReason(describeError(observation.error));
  return stored;
}

async function perform(ctx: StepContext): Promise<Observation | Sleep | Hold | BudgetSpent> {
  const { drive, row } = ctx;
  try {
    const action = actionOf(row.definition, drive.kind.actions);
    if (!action) throw new Error(`There is no action ${row.definition.action} in a task of this kind.`);
    const params = action.params.safeParse(row.definition.params);
    if (!params.success) throw new Error(`The step's parameters are wrong. ${z.prettifyError(params.error)}`);
    const result = await action.run(ctx, params.data);
    if (result instanceof Sleep || result instanceof Hold) return result;
    const observation = storable(result);
    if (observation.error && !ctx.hasFailedBatch) ctx.blamed.add(WHOLE_STEP);
    return observation;
  } catch (error) {
    if (error instanceof BudgetSpent) return error;
    await drive.ruleOutOutage(error);
    if (!isModelOutage(error)) ctx.blamed.add(WHOLE_STEP);
    return { error: clipReason(describeError(error)) };
  }
}

/** `isFresh` says that nobody has worked on the step before. */
export async function act(drive: Drive, step: StepRow, isFresh: boolean): Promise<void> {
  const { state, kind, engine } = drive;
  const ctx = new StepContext(drive, step);
  const outcome = await perform(ctx);
  const mayHaveSpent = ctx.hasCalled || !isFresh;
  if (mayHaveSpent) await drive.callsEnded();
  const tokens = mayHaveSpent ? await tokensOfStep(engine.db, state.run.id, step.seq) : step.state.tokens;
  const observation =
    outcome instanceof Sleep || outcome instanceof Hold || outcome instanceof BudgetSpent ? null : outcome;
  const verdict = observation && (await inspect(ctx, observation));
  if (observation?.error) await drive.ruleOutOutage();
  drive.throwIfInterrupted();

  // From here on nothing waits, so all of it lands in one commit.
  for (const [key, value] of ctx.unsaved) state.change.checkpoints.push({ key, value, position: ctx.position });
  step.state = { ...step.state, tokens, observation };
  if (outcome instanceof BudgetSpent) return spendBudget(state, outcome.message);
  if (outcome instanceof Sleep) return state.sleep(outcome.seconds, outcome.quiet);
  if (outcome instanceof Hold) {
    return outcome.ask_kind ? deadEnd(state, outcome.ask_kind, outcome.text) : pause(state, outcome.text);
  }
  if (!verdict) return state.touch(step);
  if (mayHaveSpent) state.forget(step.seq, outcome.error ? [...ctx.blamed] : null);
  conclude(state, kind, verdict);
}
