import { conflict, DEFAULT_STAGE, type ApiError, type FieldProblem, type PlannedStep } from '#contract';
import { SEXTANT } from './stages.ts';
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

/** A criterion in words is judged only where no check stands for it, and a model wrote the result. */
export function rubricsOf(step: Pick<PlannedStep, 'action' | 'acceptance'>, actions: readonly Action[]): string[] {
  const { checks, text } = step.acceptance ?? {};
  if (checks?.length) return checks.flatMap((check) => (check.kind === 'llm_rubric' ? check.rubric : []));
  return text?.trim() && actionOf(step, actions)?.uses_model ? [text] : [];
}

/** The stages in which these steps cannot do without a model. */
export const stagesNeeded = (steps: PlannedStep[], actions: readonly Action[]): string[] =>
  steps.flatMap((step) => {
    const { uses_model, stages = [DEFAULT_STAGE] } = actionOf(step, actions) ?? {};
    return [...(uses_model ? stages : []), ...(rubricsOf(step, actions).length > 0 ? [SEXTANT] : [])];
  });

export const NO_MODEL = 'No model is set. An admin can add one under Admin, Models.';

export const modelNotConfigured = (): ApiError => conflict('MODEL_NOT_CONFIGURED', NO_MODEL);
