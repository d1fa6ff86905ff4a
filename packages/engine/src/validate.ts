import { conflict, type ApiError, type FieldProblem, type PlannedStep } from '#contract';
import type { Action } from './kind.ts';

export const actionOf = (step: Pick<PlannedStep, 'action'>, actions: readonly Action[]): Action | undefined =>
  actions.find(({ name }) => name === step.action);

/** Fields are relative to the step, such as `params.seconds`. */
export function validateStep(step: Pick<PlannedStep, 'action' | 'params'>, actions: readonly Action[]): FieldProblem[] {
  const action = actionOf(step, actions);
  if (!action) return [{ field: 'action', message: `must be one of ${actions.map(({ name }) => name).join(', ')}` }];
  const issues = action.params.safeParse(step.params).error?.issues ?? [];
  return issues.map(({ path, message }) => ({ field: ['params', ...path].join('.'), message }));
}

/** Fields are such as `steps.2.params.seconds`. */
export const validateSteps = (steps: PlannedStep[], actions: readonly Action[]): FieldProblem[] =>
  steps.flatMap((step, index) =>
    validateStep(step, actions).map(({ field, message }) => ({ field: `steps.${index}.${field}`, message })),
  );

export const needsModel = (steps: PlannedStep[], actions: readonly Action[]): boolean =>
  steps.some(
    (step) => actionOf(step, actions)?.uses_model || step.acceptance?.checks?.some(({ kind }) => kind === 'llm_rubric'),
  );

export const NO_MODEL = 'No model is set. An admin can add one under Admin, Models.';

export const modelNotConfigured = (): ApiError => conflict('MODEL_NOT_CONFIGURED', NO_MODEL);
