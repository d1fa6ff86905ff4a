import type { PlannedStep } from '#contract';
import { notePartial } from './outcomes.ts';
import { adoptPlan } from './plan.ts';
import type { StepRow } from './records.ts';
import type { RunState } from './state.ts';

/** Gives a new run the steps of another, of which the first `reused` have passed and keep their results. */
export function adoptSteps(state: RunState, steps: StepRow[], reused: number): void {
  const planned = steps.map(({ definition }): PlannedStep => {
    const { on_failure, wrapup } = definition.provenance;
    return { ...definition, on_failure, wrapup };
  });
  adoptPlan(state, planned);
  for (const [index, step] of state.steps.splice(0, reused).entries()) {
    step.definition.provenance.reused = true;
    step.status = 'passed';
    step.state = { ...steps[index]!.state, tokens: 0, earlier_tokens: 0 };
    state.logbook.passed_rank = step.rank;
    state.log('info', `Reusing the result of "${step.definition.title}".`, step);
    notePartial(state, step);
  }
  state.run.cursor = reused;
  state.release(0);
}
