import { z } from 'zod';
import { Flag, Id, Instant, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { MAX_STEPS_IN_RUN, PlannedStep } from './plans.ts';
import { RunBudget, Voyage } from './voyages.ts';

export const SkillKind = z.enum(['guidance', 'rubric', 'persona', 'workflow']);
export type SkillKind = z.infer<typeof SkillKind>;

const Visibility = z
  .enum(['personal', 'public'])
  .describe('A personal skill is seen by its author, and in the topics that enable it');

export const Skill = z
  .object({
    id: Id,
    kind: SkillKind,
    name: z.string(),
    description: z.string(),
    visibility: Visibility,
    version: z.int(),
    built_in: z.boolean(),
    creator: Person.nullable(),
    can_edit: z.boolean(),
    enabled: z.boolean().nullable().describe('In the topic given as `project_id`; else null'),
    created_at: Instant,
  })
  .meta({ id: 'Skill' });
export type Skill = z.infer<typeof Skill>;

export const SkillVersion = z
  .object({
    version: z.int(),
    body: z.string().nullable(),
    targets: z.array(z.string()),
    steps: z.array(PlannedStep).nullable(),
    created_at: Instant,
  })
  .meta({ id: 'SkillVersion' });
export type SkillVersion = z.infer<typeof SkillVersion>;

export const SkillDetail = Skill.extend({
  ...SkillVersion.pick({ body: true, targets: true, steps: true }).shape,
  vars: z.array(z.string()).describe("The names in braces that a workflow's own artifacts do not fill"),
}).meta({ id: 'SkillDetail' });
export type SkillDetail = z.infer<typeof SkillDetail>;

export const SkillChanges = z
  .object({
    name: z.string().trim().min(1).max(200),
    description: z.string().trim().max(2000),
    visibility: Visibility,
    body: z.string().trim().min(1).max(20_000).nullable().describe('The text of any skill but a workflow'),
    targets: z.array(z.string().max(200)).max(100).describe('The actions that the text is added to'),
    steps: z.array(PlannedStep).min(1).max(MAX_STEPS_IN_RUN).nullable().describe('The steps of a workflow'),
  })
  .partial();
export type SkillChanges = z.infer<typeof SkillChanges>;

export const NewSkill = SkillChanges.required({ name: true }).extend({ kind: SkillKind });
export type NewSkill = z.infer<typeof NewSkill>;

export const SkillEdit = SkillChanges.extend({
  version: z.int().optional().describe('The version that was edited; 409 SKILL_CHANGED if there is a newer one'),
});
export type SkillEdit = z.infer<typeof SkillEdit>;

export const SkillQuery = PageQuery.extend({
  kind: SkillKind.optional(),
  q: z.string().max(200).optional(),
  project_id: Id.optional(),
  enabled: Flag.optional().describe('With `project_id`: only those that it has, or has not, enabled'),
});
export type SkillQuery = z.infer<typeof SkillQuery>;

export const SkillCatalog = z.object({
  targets: z.array(z.object({ action: z.string(), description: z.string() })),
  actions: z.array(
    z.object({
      action: z.string(),
      description: z.string(),
      params: z.record(z.string(), z.unknown()).describe('A JSON Schema'),
    }),
  ),
});
export type SkillCatalog = z.infer<typeof SkillCatalog>;

const Goal = z.string().trim().min(1).max(100_000);

export const WorkflowRun = z.object({
  project_id: Id,
  goal: Goal.optional().describe("By default the workflow's name"),
  vars: z
    .record(
      z.string().min(1).max(200),
      z.union([z.string(), z.number(), z.boolean()], 'must be a text, a number, true or false'),
    )
    .default({}),
  budget: RunBudget,
});
export type WorkflowRun = z.infer<typeof WorkflowRun>;

export const NewVoyage = z.object({
  kind: z.literal('demo', 'must be demo; the other kinds start from their own library or skill'),
  project_id: Id,
  goal: Goal,
  budget: RunBudget,
});
export type NewVoyage = z.infer<typeof NewVoyage>;

export const skillEndpoints = {
  'GET /skills': { summary: 'List the skills that I can see, newest first', query: SkillQuery, reply: pageOf(Skill) },
  'GET /skills/catalog': {
    summary: 'The actions that a skill can target, and those that a workflow can use',
    reply: SkillCatalog,
  },
  'POST /skills': { summary: 'Write a skill', status: 201, body: NewSkill, reply: SkillDetail },
  'GET /skills/:id': { summary: 'Show a skill at its latest version', reply: SkillDetail },
  'PATCH /skills/:id': {
    summary: 'Change a skill; a change of its text, targets or steps makes a new version',
    body: SkillEdit,
    reply: SkillDetail,
  },
  'DELETE /skills/:id': { summary: 'Delete a skill; tasks keep their copy of it' },
  'GET /skills/:id/versions': {
    summary: "A skill's versions, newest first",
    query: PageQuery,
    reply: pageOf(SkillVersion),
  },
  'PUT /projects/:id/skills/:skill_id': { summary: "Enable a skill for a topic's future tasks" },
  'DELETE /projects/:id/skills/:skill_id': { summary: 'Disable a skill in a topic' },
  'POST /skills/:id/run': {
    summary: 'Run a workflow in a topic',
    status: 201,
    starts_task: true,
    body: WorkflowRun,
    reply: Voyage,
  },
  'POST /voyages': { summary: 'Start a demo task', status: 201, starts_task: true, body: NewVoyage, reply: Voyage },
} satisfies EndpointTable;
