import type { PlannedStep } from '#contract';
import { notePartial } from './outcomes.ts';
import { adoptPlan } from './plan.ts';
import type { StepRow } from './records.ts';
import type { RunState } from './state.ts';

/** Gives a new run the steps of another, to go on at index `from`. Those before it passed or were cut, and stay so. */
export function adoptSteps(state: RunState, steps: StepRow[], from: number): void {
  const planned = steps.map(({ definition }): PlannedStep => {
    const { on_failure, wrapup } = definition.provenance;
    return { ...definition, on_failure, wrapup };
  });
  adoptPlan(state, planned);
  for (const [index, step] of state.steps.splice(0, from).entries()) {
    step.status = steps[index]!.status;
    step.state = { ...steps[index]!.state, tokens: 0, earlier_tokens: 0 };
    state.logbook.passed_rank = step.rank;
    if (step.state.cut) {
      state.logbook.ending = step.state.cut;
      state.run.step_count--;
      continue;
    }
    step.definition.provenance.reused = true;
    state.run.cursor++;
    state.log('info', `Reusing the result of "${step.definition.title}".`, step);
    notePartial(state, step);
  }
  state.release(0);
}
