// The Navigator writes and repairs plans where no table of the kind's does.
import type { z } from 'zod';
import type { AskKind } from '#contract';
import { sql } from '#db';
import type { Prompt } from '#models';
import { deadEnd } from '../core/endings.ts';
import { replanByTable, spendBudget } from '../core/outcomes.ts';
import { adoptPlan, applyEdit } from '../core/plan.ts';
import { allowedGates, editProposal, planProposal } from '../core/proposals.ts';
import type { StepRow } from '../core/records.ts';
import { BudgetSpent, describeError } from '../errors.ts';
import { Calls, isModelOutage, NO_STEP } from './calls.ts';
import type { Drive } from './drive.ts';
import { NAVIGATOR } from '../stages.ts';
import { editPrompt, planPrompt } from './prompts.ts';

const PASSED_STEPS_SHOWN = 20;
const OPEN_STEPS_SHOWN = 40;

interface Question<Proposal> {
  schema: z.ZodType<Proposal>;
  prompt: Prompt;
  /** What a person is asked, and told, if the model has no usable answer. */
  ask: AskKind;
  problem: string;
  follow(proposal: Proposal): void;
}

async function consult<Proposal>(drive: Drive, question: Question<Proposal>): Promise<void> {
  const { state } = drive;
  let proposal: Proposal;
  try {
    proposal = await new Calls(drive, NAVIGATOR).model(NAVIGATOR).object(NAVIGATOR, question.schema, question.prompt);
  } catch (error) {
    await drive.ruleOutOutage(error);
    if (error instanceof BudgetSpent) return spendBudget(state, error.message);
    if (!isModelOutage(error)) state.forget(NO_STEP, null);
    return deadEnd(state, question.ask, `${question.problem} ${describeError(error)}`);
  }
  state.forget(NO_STEP, null);
  question.follow(proposal);
}

export function plan(drive: Drive): Promise<void> {
  const { state, kind } = drive;
  return consult(drive, {
    schema: planProposal(state, kind),
    prompt: planPrompt(state.run, kind.actions, allowedGates(state, kind)),
    ask: 'planning_failed',
    problem: 'No plan could be made.',
    follow({ steps }) {
      adoptPlan(state, steps);
      state.log('plan', `The plan: ${steps.map(({ title }) => title).join('; ')}.`);
    },
  });
}

export async function replan(drive: Drive): Promise<void> {
  const { state, kind, engine } = drive;
  if (replanByTable(state, kind)) return;
  const passed = await engine.db.rows<StepRow>(sql`select * from voyage_steps
    where run_id = ${state.run.id} and status = 'passed' order by seq desc limit ${PASSED_STEPS_SHOWN}`);
  const steps = [...passed.toSorted((a, b) => a.rank - b.rank), ...state.steps.slice(0, OPEN_STEPS_SHOWN)];
  const [step] = state.steps;
  const trouble = state.logbook.trouble!;
  const failure = step?.status === 'failed' ? `"${step.definition.title}" failed: ${trouble}` : trouble;
  return consult(drive, {
    schema: editProposal(state, kind),
    prompt: editPrompt(state.run, kind.actions, allowedGates(state, kind), { steps, trouble }),
    ask: 'no_progress',
    problem: `${failure}\n\nThe plan could not be changed.`,
    follow(edit) {
      if (edit.gives_up) deadEnd(state, 'no_progress', `${failure}\n\nThe model sees no way on: ${edit.reason}`);
      else applyEdit(state, edit, 'navigator', step);
    },
  });
}
