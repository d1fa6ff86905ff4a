import { z } from 'zod';
import { AGENT_LIMITS, AGENT_TIERS } from './agent-limits.ts';
import { Id, Instant, pageOf, PageQuery } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { CitedPaper } from './ideas.ts';
import { FinishReason, Voyage } from './voyages.ts';

const Prompt = z.string().trim().min(1).max(AGENT_LIMITS.prompt_chars);
const Tier = z.enum(AGENT_TIERS).default('default').describe('Picks a model route');
const MaxSteps = z.int().min(1).max(AGENT_LIMITS.steps).default(AGENT_LIMITS.steps).describe('Steps in one turn');
const MaxTokens = z
  .int()
  .min(1)
  .max(1e10)
  .optional()
  .describe("For the whole task; without it, only the owner's monthly budget applies");

export const AgentRequest = z.strictObject({
  prompt: Prompt,
  tier: Tier,
  max_steps: MaxSteps,
  max_tokens: MaxTokens,
  from_task_id: Id.optional().describe(
    'An ended agent task of the topic, whose transcript and files this one starts with',
  ),
});
export type AgentRequest = z.infer<typeof AgentRequest>;

/** Why a turn ended: `steps` and `tokens` name what was used up; `ended` is Finish in answer to its question. */
export const StopReason = z.enum(['stop', 'length', 'steps', 'tokens', 'content-filter', 'error', 'ended']);
export type StopReason = z.infer<typeof StopReason>;

export const AgentCall = z.object({
  id: z.string(),
  name: z.string(),
  arguments: z.string().describe('JSON text, as the model wrote it'),
  extra_content: z.record(z.string(), z.unknown()).optional().describe("The provider's signature, which it wants back"),
  result: z.string(),
  is_error: z.boolean(),
});
export type AgentCall = z.infer<typeof AgentCall>;

const text = z.string();

export const AgentEvent = z.discriminatedUnion('type', [
  z.object({ type: z.literal('instructions'), text }),
  z.object({ type: z.literal('continue'), text }),
  z.object({
    type: z.literal('step'),
    text,
    reasoning: z.string().optional().describe('What led to its calls, where the provider may want that back'),
    calls: z.array(AgentCall),
    is_cut: z.boolean().describe("The reply ended at the model's output limit"),
    question: z.string().nullable().describe("What it asked the topic's members"),
  }),
  z.object({ type: z.literal('answer'), text }),
  z.object({
    type: z.literal('summary'),
    text,
    through: z.int().describe('The model reads it in place of the entries up to this one, instructions aside'),
  }),
  z.object({ type: z.literal('stop'), reason: StopReason, error: z.string().nullable() }),
]);
export type AgentEvent = z.infer<typeof AgentEvent>;

export const AgentEntry = z
  .object({
    seq: z.int(),
    turn: z.int().describe('0 for what came from an earlier task'),
    event: AgentEvent,
    created_at: Instant,
  })
  .meta({ id: 'AgentEntry' });
export type AgentEntry = z.infer<typeof AgentEntry>;

export const TranscriptQuery = PageQuery.extend({
  after: z.coerce
    .number<number>()
    .pipe(z.int32().min(0))
    .default(0)
    .describe('The `seq` of the last entry that I have'),
});
export type TranscriptQuery = z.infer<typeof TranscriptQuery>;

export const AgentFile = z
  .object({ path: z.string(), bytes: z.int(), url: z.string().describe('From the root of this server') })
  .meta({ id: 'AgentFile' });
export type AgentFile = z.infer<typeof AgentFile>;

export const AgentTask = z
  .object({
    id: Id,
    turns: z.int(),
    steps: z.int(),
    stop_reason: StopReason.nullable().describe('Why the latest turn ended, or null while it goes on'),
    output: z.string().describe('The latest reply, joined to the cut ones that it continues'),
    files: z.array(AgentFile),
    papers: z.array(CitedPaper).describe('What keys such as [P1] stand for'),
  })
  .meta({ id: 'AgentTask' });
export type AgentTask = z.infer<typeof AgentTask>;

// The platform API is for scripts, and alone in using camelCase.

export const PlatformRequest = z.strictObject({
  prompt: Prompt,
  projectId: Id,
  tier: Tier,
  maxSteps: MaxSteps,
  maxTokens: MaxTokens,
});
export type PlatformRequest = z.infer<typeof PlatformRequest>;

const effort = {
  id: Id,
  turns: z.int(),
  steps: z.int(),
  usage: z.object({
    promptTokens: z.int(),
    completionTokens: z.int(),
    totalTokens: z.int(),
    cost: z.number().nullable(),
  }),
};

export const PlatformTask = z
  .discriminatedUnion('status', [
    z.object({ status: z.literal('not_started'), id: Id }),
    z.object({ status: z.literal('running'), ...effort }),
    z.object({
      status: z.literal('completed'),
      ...effort,
      finishReason: FinishReason.exclude(['accepted']).describe('Anything but `stop` means that the work is partial'),
      continuations: z.int(),
      continuationLimitReached: z.boolean(),
      output: z.string(),
      files: z.array(AgentFile),
      papers: z
        .array(CitedPaper.pick({ key: true, id: true, title: true, url: true }))
        .describe('What keys such as [P1] stand for'),
      unknownKeys: z.array(z.string()).describe('Keys in the output or the files that stand for no paper'),
    }),
    z.object({ status: z.literal('failed'), ...effort, error: z.string(), files: z.array(AgentFile) }),
  ])
  .meta({ id: 'PlatformTask' });
export type PlatformTask = z.infer<typeof PlatformTask>;

export const agentTaskEndpoints = {
  'POST /platform/v1/agent-tasks': {
    summary: 'Start an agent task that goes on by itself and never waits for a person',
    status: 201,
    starts_task: true,
    body: PlatformRequest,
    reply: z.object({ id: Id }),
  },
  'GET /platform/v1/agent-tasks/:id': { summary: "Poll an agent task's status and result", reply: PlatformTask },
  'POST /projects/:id/agent-tasks': {
    summary: 'Start an agent task that may ask, and waits for Continue after each turn',
    status: 201,
    starts_task: true,
    body: AgentRequest,
    reply: Voyage,
  },
  'GET /agent-tasks/:id': { summary: "An agent task's output and files so far", reply: AgentTask },
  'GET /agent-tasks/:id/transcript': {
    summary: "Page through an agent task's transcript, oldest first",
    query: TranscriptQuery,
    reply: pageOf(AgentEntry),
  },
  'GET /agent-tasks/:id/file': {
    summary: "Download one of an agent task's files",
    query: z.object({ path: z.string().max(AGENT_LIMITS.path_chars) }),
    reply: 'file',
  },
} satisfies EndpointTable;
