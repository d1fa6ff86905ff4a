import { z } from 'zod';
import { Id, pageOf, PageQuery } from './common.ts';
import type { EndpointTable } from './endpoint.ts';

export const Spending = z.object({
  calls: z.int(),
  estimated_calls: z.int().describe('Calls whose tokens we counted, since the provider reported none'),
  prompt_tokens: z.int(),
  completion_tokens: z.int(),
  total_tokens: z.int(),
  cost: z.number().nullable().describe('Of the calls on routes with prices; null when there were none'),
});
export type Spending = z.infer<typeof Spending>;

export const UsageGroup = Spending.extend({
  key: z.string().nullable().describe('A day, an id, a stage or a model; null for calls that had none'),
  name: z.string().nullable().describe('Null also for what has since been deleted'),
}).meta({ id: 'UsageGroup' });
export type UsageGroup = z.infer<typeof UsageGroup>;

const Groups = z.array(UsageGroup);

export const UsageReport = z
  .object({
    from: z.iso.date(),
    to: z.iso.date(),
    total: Spending,
    by_day: Groups.describe('Every day of the period in order, idle ones too. The other groups are largest first.'),
    by_person: Groups,
    by_library: Groups,
    by_project: Groups,
    by_stage: Groups,
    by_model: Groups,
  })
  .meta({ id: 'UsageReport' });
export type UsageReport = z.infer<typeof UsageReport>;

const Period = z.object({
  from: z.iso.date().optional().describe('The first UTC day; by default the start of the month of `to`'),
  to: z.iso.date().optional().describe('The last UTC day; by default today'),
});

export const UsageQuery = Period.extend({
  user_id: Id.optional(),
  library_id: Id.optional(),
  project_id: Id.optional(),
});
export type UsageQuery = z.infer<typeof UsageQuery>;

export const MonthlyBudget = z
  .object({
    id: Id,
    name: z.string(),
    monthly_budget: z.int(),
    used_tokens: z.int().describe('In this UTC month'),
    reserved_tokens: z.int().describe('Held by calls in flight'),
    cost: z.number().nullable(),
  })
  .meta({ id: 'MonthlyBudget' });
export type MonthlyBudget = z.infer<typeof MonthlyBudget>;

export const BudgetQuery = PageQuery.extend({
  of: z.enum(['people', 'libraries']).default('people'),
  q: z.string().max(200).optional(),
});
export type BudgetQuery = z.infer<typeof BudgetQuery>;

export const usageEndpoints = {
  'GET /me/usage': {
    summary: 'My monthly budget, and what my tasks have used',
    query: Period,
    reply: UsageReport.extend({ budget: MonthlyBudget }),
  },
  'GET /admin/usage': {
    summary: 'What the lab has used, by day, person, library, topic, stage and model',
    access: 'admin',
    query: UsageQuery,
    reply: UsageReport,
  },
  'GET /admin/budgets': {
    summary: "People or libraries with their monthly budget and this month's use, by name",
    access: 'admin',
    query: BudgetQuery,
    reply: pageOf(MonthlyBudget),
  },
} satisfies EndpointTable;
