import { z } from 'zod';

export const MAX_STEPS_IN_RUN = 10_000;

const Name = z.string().min(1).max(200);

export const Check = z
  .discriminatedUnion('kind', [
    z.strictObject({ kind: z.literal('no_error') }),
    z.strictObject({ kind: z.literal('exit_code'), value: z.int().optional() }),
    z.strictObject({ kind: z.literal('artifact_exists'), key: Name }),
    z.strictObject({ kind: z.literal('schema_valid'), field: Name, required_keys: z.array(Name).max(100) }),
    z.strictObject({
      kind: z.literal('metric'),
      name: Name,
      op: z.enum(['>=', '<=', '>', '<', '==']),
      value: z.number(),
    }),
    z.strictObject({ kind: z.literal('min_count'), field: Name, value: z.number() }),
    z.strictObject({ kind: z.literal('llm_rubric'), rubric: z.string().min(1).max(10_000) }),
  ])
  .meta({ id: 'Check' });
export type Check = z.infer<typeof Check>;

export const Acceptance = z.strictObject({
  text: z.string().max(10_000).nullish(),
  checks: z.array(Check).max(20).nullish(),
});
export type Acceptance = z.infer<typeof Acceptance>;

/** A step as a kind, a workflow or a model plans it. */
export const PlannedStep = z
  .strictObject({
    title: z.string().trim().min(1).max(300),
    action: Name,
    params: z.record(z.string(), z.unknown()).default({}),
    acceptance: Acceptance.nullish(),
    requires_gate: z
      .string()
      .regex(/^[a-z][a-z0-9_]{0,49}$/, 'must be a lower-case name such as compute_budget')
      .nullish(),
    budget: z.object({ max_attempts: z.int().min(1).max(10).optional() }).nullish(),
    on_failure: z.literal('fail').nullish(),
    wrapup: z.boolean().optional(),
  })
  .meta({ id: 'PlannedStep' });
export type PlannedStep = z.infer<typeof PlannedStep>;
