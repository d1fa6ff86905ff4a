// The Sextant decides whether a step did its job. A model is asked last, and only when nothing else can tell.
import { z } from 'zod';
import type { Check, Verdict } from '#contract';
import { estimateTokens } from '#models';
import { tokensOfStep } from '../budget/ledger.ts';
import type { Observation } from '../context.ts';
import { firstObjection, JUDGED } from '../core/checks.ts';
import { pause } from '../core/endings.ts';
import { conclude, review, spendBudget } from '../core/outcomes.ts';
import type { StepRow } from '../core/records.ts';
import { BudgetSpent, describeError } from '../errors.ts';
import { readPath } from '../store/checkpoints.ts';
import { SEXTANT } from '../stages.ts';
import { rubricsOf } from '../validate.ts';
import { Calls, isModelOutage } from './calls.ts';
import type { Drive } from './drive.ts';
import { judgePrompt } from './prompts.ts';
import type { StepContext } from './step-context.ts';

const Judgement = z.object({ reason: z.string().min(1), passed: z.boolean() });

async function objectionTo(
  drive: Drive,
  checks: Check[],
  observation: Observation,
  unsaved?: ReadonlyMap<string, string>,
): Promise<string | undefined> {
  const found = new Map<string, unknown>();
  for (const check of checks) {
    if (check.kind !== 'artifact_exists') continue;
    found.set(check.key, await readPath(drive.engine.db, drive.state.run, check.key, unsaved));
  }
  return firstObjection(checks, { observation, found });
}

/** The verdict, unless it takes a model. */
export async function inspect(ctx: StepContext, observation: Observation): Promise<Verdict | undefined> {
  const { drive, row, unsaved } = ctx;
  const { error, self_check } = observation;
  if (error) return { passed: false, reason: error };
  if (self_check) return { passed: self_check.passed, reason: self_check.reason || 'The step gave no reason.' };
  const checks = row.definition.acceptance?.checks ?? [];
  const objection = checks.length > 0 && (await objectionTo(drive, checks, observation, unsaved));
  if (objection) return { passed: false, reason: objection };
  if (rubricsOf(row.definition, drive.kind.actions).length > 0) return undefined;
  return { passed: true, reason: checks.length > 0 ? 'Its checks passed.' : 'It ran without error.' };
}

async function askJudge(drive: Drive, step: StepRow): Promise<Verdict> {
  const calls = new Calls(drive, step.definition.action, step);
  const reasons: string[] = [];
  for (const rubric of rubricsOf(step.definition, drive.kind.actions)) {
    const prompt = judgePrompt(drive.state.run, step, rubric);
    if (estimateTokens(prompt.system + prompt.user) > (await calls.promptRoom(SEXTANT))) {
      return { passed: false, reason: `${JUDGED} Not checked: the result is too long for the judge's context.` };
    }
    const { passed, reason } = await calls.model(SEXTANT).object(SEXTANT, Judgement, prompt);
    if (!passed) return { passed, reason: `${JUDGED} ${reason}` };
    reasons.push(reason);
  }
  return { passed: true, reason: reasons.join(' ') };
}

export async function judge(drive: Drive, step: StepRow): Promise<void> {
  const { state, kind, engine } = drive;
  const outcome = await askJudge(drive, step).catch(async (error: unknown) => {
    await drive.ruleOutOutage(error);
    if (error instanceof BudgetSpent || isModelOutage(error)) return error;
    return { passed: false, reason: `${JUDGED} Not checked: ${describeError(error)}` };
  });
  const tokens = await tokensOfStep(engine.db, state.run.id, step.seq);
  step.state = { ...step.state, tokens };
  if (outcome instanceof BudgetSpent) return spendBudget(state, outcome.message);
  // The step's result stands, and only the judging is tried again.
  if (outcome instanceof Error)
    return pause(state, `"${step.definition.title}" could not be judged. ${outcome.message}`);
  state.forget(step.seq, null);
  conclude(state, kind, outcome);
}

export async function checkDoneCriteria(drive: Drive): Promise<void> {
  review(drive.state, await objectionTo(drive, drive.kind.done_criteria!, {}));
}
