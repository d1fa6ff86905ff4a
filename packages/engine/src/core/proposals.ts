// What a model may propose. A refusal goes back to the model, so each says what would be accepted.
import { z } from 'zod';
import { type Check, type FieldProblem, PlannedStep } from '#contract';
import type { Kind, PlanEdit } from '../kind.ts';
import { rubricsOf, validateStep } from '../validate.ts';
import { editProblem } from './plan.ts';
import type { RunState } from './state.ts';

export const MAX_NEW_STEPS = 8;
const MAX_PLANNED_STEPS = 50;

export const allowedGates = (state: RunState, kind: Kind): string[] => [
  ...new Set([...(kind.gates ?? []), ...state.steps.flatMap(({ definition }) => definition.requires_gate ?? [])]),
];

function report(context: z.RefinementCtx, problems: FieldProblem[]): void {
  for (const { field, message } of problems) context.addIssue({ code: 'custom', path: field.split('.'), message });
}

function proposedStep(state: RunState, kind: Kind): z.ZodType<PlannedStep> {
  const gates = allowedGates(state, kind);
  return PlannedStep.superRefine((step, context) => {
    report(context, validateStep(step, kind.actions));
    if (step.requires_gate && !gates.includes(step.requires_gate)) {
      report(context, [{ field: 'requires_gate', message: `must be one of ${[...gates, 'null'].join(', ')}` }]);
    }
  });
}

export const planProposal = (state: RunState, kind: Kind): z.ZodType<{ steps: PlannedStep[] }> =>
  z.object({ steps: z.array(proposedStep(state, kind)).min(1).max(MAX_PLANNED_STEPS) });

/** An approval cannot be dodged by adding the same action without its gate. */
function gated(state: RunState, step: PlannedStep): PlannedStep {
  const like = state.steps.find(({ definition }) => definition.action === step.action && definition.requires_gate);
  return { ...step, requires_gate: step.requires_gate ?? like?.definition.requires_gate };
}

/** Nor by dropping the step that asks for it. */
function lostGate({ steps }: RunState, { add = [], obsolete = [] }: PlanEdit): string | undefined {
  const lost = steps.find(
    ({ seq, definition: { requires_gate: gate }, state }) =>
      gate && !state.approval && obsolete.includes(seq) && !add.some((step) => step.requires_gate === gate),
  );
  return (
    lost && `Step ${lost.seq} needs approval. Keep it, or add a step that requires ${lost.definition.requires_gate}.`
  );
}

/** What the failed step was held to, if the edit drops it. */
function owedChecks({ steps: [step] }: RunState, kind: Kind, { update = [] }: PlanEdit): Check[] {
  if (step?.status !== 'failed' || update.some(({ seq }) => seq === step.seq)) return [];
  const { definition } = step;
  return [
    ...(definition.acceptance?.checks ?? []).filter(({ kind }) => kind !== 'no_error' && kind !== 'llm_rubric'),
    ...rubricsOf(definition, kind.actions).map((rubric) => ({ kind: 'llm_rubric' as const, rubric })),
  ];
}

/** A model cannot lower the bar: the last added step of the same action, or else the last of all, takes the checks over. */
function heldTo(checks: Check[], { steps: [failed] }: RunState, added: PlannedStep[]): PlannedStep[] {
  if (checks.length === 0) return added;
  const { action, acceptance } = failed!.definition;
  const heir = added.findLast((step) => step.action === action) ?? added.at(-1);
  return added.map((step) => (step === heir ? { ...step, acceptance: { ...acceptance, checks } } : step));
}

export function editProposal(state: RunState, kind: Kind): z.ZodType<PlanEdit & { gives_up: boolean }> {
  const Update = z.object({ seq: z.int(), title: PlannedStep.shape.title.nullish(), params: PlannedStep.shape.params });
  return z
    .object({
      reason: z.string().min(1).max(2000),
      decision: z.enum(['edit', 'finish']),
      add_nodes: z.array(proposedStep(state, kind)).max(MAX_NEW_STEPS).default([]),
      insert_after: z.int().nullish(),
      update_nodes: z.array(Update).max(MAX_NEW_STEPS).default([]),
      obsolete_nodes: z.array(z.int()).default([]),
    })
    .transform(
      ({ reason, decision, add_nodes, insert_after: after, update_nodes: update, obsolete_nodes }, context) => {
        const owed = owedChecks(state, kind, { reason, update });
        const edit = {
          reason,
          add: heldTo(owed, state, add_nodes).map((step) => gated(state, step)),
          after,
          update,
          obsolete: obsolete_nodes,
        };
        if (decision === 'finish') return { reason, gives_up: true };
        const isEmpty = add_nodes.length + update.length === 0;
        const problem = isEmpty
          ? 'An edit must add or update a step.'
          : (editProblem(state, edit) ?? lostGate(state, edit));
        if (problem) context.addIssue({ code: 'custom', message: problem });
        if (!isEmpty && owed.length > 0 && add_nodes.length === 0) {
          context.addIssue({
            code: 'custom',
            message: 'The failed step has checks. Update it, or add a step that meets them.',
          });
        }
        for (const { seq, params } of problem ? [] : update) {
          const { action } = state.steps.find((step) => step.seq === seq)!.definition;
          report(context, validateStep({ action, params }, kind.actions));
        }
        return { ...edit, gives_up: false };
      },
    );
}
