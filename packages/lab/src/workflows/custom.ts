import { z } from 'zod';
import { invalid, type PlannedStep, type WorkflowRun } from '#contract';
import { type Action, defineKind, modelNotConfigured, stagesNeeded, validateSteps } from '#engine';
import { workflowActions } from './actions.ts';

export interface CustomParams {
  skill: { id: string; name: string; version: number };
  steps: PlannedStep[];
  vars: WorkflowRun['vars'];
}

const actions: readonly Action[] = workflowActions;

/** Runs a workflow. It carries its own copy of the steps, so that a later edit of the skill changes nothing. */
export const custom = defineKind({
  name: 'custom',
  mode: 'loop',
  level: 'topic',
  // Only the server writes these, from a stored skill.
  params: z.custom<CustomParams>(),
  actions,
  forkable: true,
  plan: ({ steps }) => steps,
  async admit({ params: { skill, steps }, hasModel }) {
    const problems = validateSteps(steps, actions);
    if (problems.length > 0) throw invalid(...problems);
    const stages = stagesNeeded(steps, actions);
    if (stages.length > 0 && !(await hasModel(stages))) throw modelNotConfigured();
    return { skills: [{ ...skill, kind: 'workflow', body: null, targets: [] }] };
  },
});
