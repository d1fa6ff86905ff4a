import { z } from 'zod';
import { Flag, Id, Instant, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { Gate } from './gates.ts';
import { Acceptance, Check } from './plans.ts';
import { ASK_CHOICES, type AskKind, STATUS_GROUPS } from './statuses.ts';

const Fields = z.record(z.string(), z.unknown());
const Named = z.object({ id: Id, name: z.string() });
const Status = z.enum(Object.values(STATUS_GROUPS).flat());
const Choice = z.enum(Object.values(ASK_CHOICES).flat());
const Question = z.enum(Object.keys(ASK_CHOICES) as AskKind[]);

export const FinishReason = z.enum(['stop', 'budget', 'length', 'content-filter', 'accepted']);
export type FinishReason = z.infer<typeof FinishReason>;

export const Verdict = z.object({ passed: z.boolean(), reason: z.string() });
export type Verdict = z.infer<typeof Verdict>;

/** How far a batch step is. */
export const Progress = z.object({ done: z.int(), total: z.int() });
export type Progress = z.infer<typeof Progress>;

export const Attempt = z.object({
  attempt: z.int(),
  observation: Fields.nullable(),
  verdict: Verdict.nullable(),
  tokens: z.int(),
  started_at: Instant.nullable(),
  finished_at: Instant.nullable(),
});
export type Attempt = z.infer<typeof Attempt>;

/** A step and its latest attempt. Its `tokens` are those of all its attempts. */
export const Step = Attempt.extend({
  id: Id,
  seq: z.int(),
  rank: z.int(),
  title: z.string(),
  action: z.string(),
  params: Fields,
  acceptance: Acceptance.nullable(),
  requires_gate: z.string().nullable(),
  budget: z.object({ max_attempts: z.int().optional() }).nullable(),
  status: z.enum(['pending', 'running', 'passed', 'failed', 'obsolete']),
  provenance: z.object({
    plan_iteration: z.int(),
    on_failure: z.literal('fail').optional(),
    wrapup: z.boolean().optional(),
    reused: z.boolean().optional().describe('Copied with its result from the task that this one was forked from'),
    cut: z.boolean().optional().describe('Dropped as the task ended early; a fork can start from it'),
  }),
}).meta({ id: 'Step' });
export type Step = z.infer<typeof Step>;

export const PlanChange = z.object({
  iteration: z.int(),
  source: z.enum(['signal', 'navigator', 'template', 'budget', 'person']),
  reason: z.string(),
  added: z.array(z.string()).describe('Step titles'),
  updated: z.array(z.string()),
  obsoleted: z.array(z.string()),
  trigger_step: z.string().nullable(),
  at: Instant,
});
export type PlanChange = z.infer<typeof PlanChange>;

/** As a task shows it, so null means no cap of its own. */
export const RunBudget = z.object({ max_tokens: z.int().min(1).max(1e10).nullish() }).nullish();

export const Voyage = z
  .object({
    id: Id,
    kind: z.string(),
    mode: z.enum(['pipeline', 'template', 'loop']),
    goal: z.string(),
    status: Status,
    status_reason: z.string().nullable().describe('Why it is paused, stopped or partial, in words'),
    finish_reason: FinishReason.nullable(),
    cursor: z.int().describe('How many steps have passed'),
    step_count: z.int(),
    plan_iteration: z.int(),
    progress: Progress.nullable(),
    budget: z.object({ max_tokens: z.int().nullable() }),
    usage: z.object({
      prompt_tokens: z.int(),
      completion_tokens: z.int(),
      total_tokens: z.int(),
      cost: z.number().nullable(),
    }),
    project_id: Id.nullable(),
    library_id: Id.nullable(),
    created_by: Id.nullable(),
    project: Named.nullable(),
    library: Named.nullable(),
    creator: Person.nullable(),
    unattended: z.boolean(),
    forked_from: Id.nullable(),
    wake_at: Instant.nullable().describe('Set while it waits for a worker, or sleeps until then'),
    last_event_id: z.int(),
    created_at: Instant,
    started_at: Instant.nullable(),
    finished_at: Instant.nullable(),
  })
  .meta({ id: 'Voyage' });
export type Voyage = z.infer<typeof Voyage>;

export const Ask = z.object({ id: Id, ask_kind: Question, text: z.string(), choices: z.array(Choice) });
export type Ask = z.infer<typeof Ask>;

export const VoyageDetail = Voyage.extend({
  params: Fields,
  done_criteria: z.object({ checks: z.array(Check) }).nullable(),
  plan: z.array(Step.pick({ id: true, title: true, action: true, status: true })),
  steps: z.array(Step.extend({ attempts: z.array(Attempt) })),
  plan_history: z.array(PlanChange),
  skills: z.array(z.object({ id: z.string(), name: z.string(), kind: z.string(), version: z.int() })),
  artifacts: z.record(z.string(), z.string()),
  pending_gate: Gate.nullable(),
  open_ask: Ask.nullable(),
  can_steer: z.boolean().describe('Whether I may approve, answer, suggest and retry'),
  can_fork: z.boolean(),
  can_run_again: z.boolean(),
}).meta({ id: 'VoyageDetail' });
export type VoyageDetail = z.infer<typeof VoyageDetail>;

export const LogLevel = z.enum(['info', 'step', 'success', 'warning', 'error', 'plan', 'budget', 'gate']);
export type LogLevel = z.infer<typeof LogLevel>;

/** A terminal line (`log`) or one whole model output (`llm`). Its `id` is its id on the event stream. */
export const LogLine = z
  .object({
    id: z.int(),
    event: z.enum(['log', 'llm']),
    level: LogLevel,
    message: z.string(),
    at: Instant,
    step_id: Id.optional(),
    stage: z.string().optional(),
    call_id: z.string().optional(),
    label: z.string().optional().describe('The item that a model call was about'),
  })
  .meta({ id: 'LogLine' });
export type LogLine = z.infer<typeof LogLine>;

export const Message = z
  .object({
    id: Id,
    seq: z.int(),
    role: z.enum(['user', 'agent']),
    kind: z.enum(['chat', 'ask', 'answer', 'info']),
    text: z.string(),
    ask_kind: Question.nullable(),
    choices: z.array(Choice),
    status: z.enum(['open', 'answered', 'superseded']).nullable(),
    choice: Choice.nullable(),
    author: Person.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'Message' });
export type Message = z.infer<typeof Message>;

export const VoyageQuery = PageQuery.extend({
  project_id: Id.optional(),
  library_id: Id.optional(),
  scope: z.literal('other').optional().describe('Only tasks with neither topic nor library'),
  kind: z.string().max(100).optional(),
  status: z.enum([...Status.options, 'active', 'waiting', 'stopped']).optional(),
  q: z.string().max(200).optional(),
  ids: z
    .string()
    .max(7400)
    .transform((ids) => ids.split(','))
    .pipe(z.array(Id))
    .optional()
    .describe('Separated by commas'),
});
export type VoyageQuery = z.infer<typeof VoyageQuery>;

export const Answer = z.object({
  choice: Choice,
  text: z.string().trim().max(10_000).optional(),
  add_tokens: z.int().min(1).max(1e10).optional(),
});
export type Answer = z.infer<typeof Answer>;

export const InboxItem = z.object({
  id: Id,
  voyage: Voyage.nullable(),
  gate: Gate.nullable(),
  ask: Ask.nullable(),
  created_at: Instant,
});
export type InboxItem = z.infer<typeof InboxItem>;

export const WorkerHealth = z.object({
  transport: z.enum(['postgres', 'redis']),
  disk: z.object({ free_bytes: z.number(), is_full: z.boolean() }).describe("The data folder's"),
  workers: z.array(
    z.object({
      id: z.int(),
      host: z.string(),
      pid: z.int(),
      slots: z.int(),
      driving: z.int(),
      started_at: Instant,
      heartbeat_at: Instant,
    }),
  ),
  queued: z.int(),
  sleeping: z.int(),
  waiting: z.int(),
  longest_queued_seconds: z.number().nullable(),
});
export type WorkerHealth = z.infer<typeof WorkerHealth>;

export const EventId = z.coerce
  .number<number>()
  .int()
  .min(0)
  .max(2 ** 31 - 1)
  .optional();

export const voyageEndpoints = {
  'GET /voyages': { summary: 'List the tasks that I can see, newest first', query: VoyageQuery, reply: pageOf(Voyage) },
  'GET /voyages/:id': {
    summary: 'Show a task',
    query: z.object({ include_obsolete: Flag.default(false) }),
    reply: VoyageDetail,
  },
  'DELETE /voyages/:id': { summary: 'Delete a finished task; its usage stays on record' },
  'GET /voyages/:id/logs': {
    summary: "Page through a task's terminal, oldest first",
    query: PageQuery.extend({ step_id: Id.optional() }),
    reply: pageOf(LogLine),
  },
  'GET /voyages/:id/logs/download': {
    summary: "A task's whole terminal, as text or as one JSON log line a row",
    query: z.object({ format: z.enum(['text', 'ndjson']).default('text'), until: EventId }),
    reply: 'file',
  },
  'GET /voyages/:id/messages': {
    summary: "A task's conversation, oldest first",
    query: PageQuery,
    reply: pageOf(Message),
  },
  'POST /voyages/:id/messages': {
    summary: 'Make a suggestion that the next decisions and model calls read',
    status: 201,
    body: z.object({ text: z.string().trim().min(1).max(10_000) }),
    reply: Message,
  },
  'POST /voyages/:id/asks/:message_id/answer': {
    summary: "Answer a task's question",
    body: Answer,
    reply: VoyageDetail,
  },
  'POST /voyages/:id/cancel': { summary: 'Cancel a task for good', reply: VoyageDetail },
  'POST /voyages/:id/resume': { summary: 'Retry a task that an error paused, from that step', reply: VoyageDetail },
  'POST /voyages/:id/rerun': {
    summary: 'Start a new task with the same parameters',
    status: 201,
    starts_task: true,
    reply: Voyage,
  },
  'POST /voyages/:id/fork': {
    summary: 'Start a new task at one of the steps, reusing the results before it; `params` change that step',
    status: 201,
    starts_task: true,
    body: z.object({ from_step_id: Id, params: Fields.optional(), budget: RunBudget }),
    reply: Voyage,
  },
  'GET /voyages/:id/events': {
    summary: 'Follow a task, from `Last-Event-ID` or `after` if given',
    query: z.object({ after: EventId }),
    reply: 'events',
  },
  'GET /events': {
    summary: 'Notifications about all that I can see, or one topic; with `voyage_id`, also the events of that task',
    query: z.object({ project_id: Id.optional(), voyage_id: Id.optional(), after: EventId }),
    reply: 'events',
  },
  'GET /inbox': {
    summary: 'The gates and asks that wait for me, newest first',
    query: PageQuery,
    reply: pageOf(InboxItem),
  },
  'GET /inbox/count': {
    summary: 'How many gates and asks wait for me, up to 100',
    reply: z.object({ count: z.int() }),
  },
  'GET /admin/workers': { summary: 'Workers and queue health', access: 'admin', reply: WorkerHealth },
} satisfies EndpointTable;
