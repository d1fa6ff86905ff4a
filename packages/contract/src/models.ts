import { z } from 'zod';
import { Id, Instant, pageOf } from './common.ts';
import type { EndpointTable } from './endpoint.ts';

/** The route of every chat stage that has none of its own. */
export const DEFAULT_STAGE = 'default';
export const EMBEDDING_STAGE = 'embedding';

const Stage = z.string().regex(/^[a-z][\w.-]{0,63}$/, 'must be the name of a stage, such as default');
const ModelName = z.string().trim().min(1).max(200);
const Price = z.number().min(0).max(1e6).nullable().describe('For a million tokens');

const ApiKey = z
  .string()
  .trim()
  .max(8192)
  .transform((key) => key.replace(/^Bearer\s+/i, ''))
  .pipe(z.string().regex(/^[\x21-\x7e]+$/, 'must be the key alone, without spaces or line breaks'));

const BaseUrl = z
  .url({ protocol: /^https?$/, abort: true, error: 'must be an address such as https://api.openai.com/v1' })
  .max(2000)
  .refine((url) => !/[?#]|\/\/[^/]*@/.test(url), 'must hold no password, key or query; the key has its own field')
  .transform((url) => url.replace(/(\/chat\/completions|\/embeddings)?\/*$/, ''));

const KeyState = z
  .enum(['none', 'set', 'unreadable'])
  .describe('`unreadable`: it was stored under another ASTROLABE_SECRET, and must be entered again');
export type KeyState = z.infer<typeof KeyState>;

export const ModelProvider = z
  .object({
    id: Id,
    name: z.string(),
    base_url: z.string(),
    key: KeyState,
    concurrency: z.int().nullable().describe('Calls at once from each worker; null takes the default'),
    created_at: Instant,
  })
  .meta({ id: 'ModelProvider' });
export type ModelProvider = z.infer<typeof ModelProvider>;

export const NewProvider = z.strictObject({
  name: z.string().trim().min(1).max(100),
  base_url: BaseUrl,
  api_key: ApiKey.nullish(),
  concurrency: z.int().min(1).max(10_000).nullish(),
});
export type NewProvider = z.infer<typeof NewProvider>;

export const RouteSettings = z.strictObject({
  model: ModelName,
  context_tokens: z.int().min(256).max(100_000_000).default(64_000),
  max_output_tokens: z.int().min(16).max(10_000_000).default(8000),
  vision: z.boolean().default(false).describe('The model reads images'),
  input_price: Price.default(null),
  output_price: Price.default(null),
  pinned_only: z.boolean().default(false).describe('Serves only the topics and libraries that pin this provider'),
});
export type RouteSettings = z.infer<typeof RouteSettings>;

export const ModelRoute = z
  .object({ stage: z.string(), provider_id: Id, provider_name: z.string(), ...RouteSettings.shape })
  .meta({ id: 'ModelRoute' });
export type ModelRoute = z.infer<typeof ModelRoute>;

export const RouteTable = z.object({
  routes: z.array(ModelRoute),
  stages: z.array(z.string()).describe('The stages that can have a route, `default` and `embedding` first'),
  environment: z
    .object({ base_url: z.string(), model: z.string().nullable(), embedding_model: z.string().nullable() })
    .nullable()
    .describe('What the environment variables set; it serves where no route does'),
});
export type RouteTable = z.infer<typeof RouteTable>;

export const ConnectionTrial = z.strictObject({
  provider_id: Id.nullable().describe("Null tries the environment's server"),
  model: ModelName,
  kind: z.enum(['chat', 'embedding']).default('chat'),
});
export type ConnectionTrial = z.infer<typeof ConnectionTrial>;

export const ConnectionResult = z
  .object({ ok: z.boolean(), message: z.string(), latency_ms: z.int() })
  .meta({ id: 'ConnectionResult' });
export type ConnectionResult = z.infer<typeof ConnectionResult>;

export const ModelChoices = z.object({
  chat_model: z.string().nullable().describe("The lab's default model; null when none is set"),
  embedding_model: z.string().nullable(),
  providers: z.array(z.object({ id: Id, name: z.string(), chat_model: z.string().nullable(), own_key: KeyState })),
});
export type ModelChoices = z.infer<typeof ModelChoices>;

const RouteAddress = z.object({ id: Id, stage: Stage });

export const modelEndpoints = {
  'GET /models': {
    summary: 'Which models are set, and the providers that I can pin or give my own key',
    reply: ModelChoices,
  },
  'PUT /me/keys/:provider_id': {
    summary: 'Use my own key with a provider, for my tasks and personal libraries',
    body: z.strictObject({ api_key: ApiKey }),
  },
  'DELETE /me/keys/:provider_id': { summary: "Erase my own key, and go back to the lab's" },
  'POST /me/keys/:provider_id/test': { summary: 'Make one tiny call with my own key', reply: ConnectionResult },
  'GET /admin/providers': { summary: 'List the model providers', access: 'admin', reply: pageOf(ModelProvider) },
  'POST /admin/providers': {
    summary: 'Add an OpenAI-compatible server',
    access: 'admin',
    status: 201,
    body: NewProvider,
    reply: ModelProvider,
  },
  'PATCH /admin/providers/:id': {
    summary: "Change a provider. Moving it to another server takes its key anew, and erases people's own keys",
    access: 'admin',
    body: NewProvider.partial(),
    reply: ModelProvider,
  },
  'DELETE /admin/providers/:id': { summary: 'Delete a provider that nothing pins, with its routes', access: 'admin' },
  'GET /admin/routes': { summary: 'Show which model serves each stage', access: 'admin', reply: RouteTable },
  'PUT /admin/providers/:id/routes/:stage': {
    summary: "Send a stage to a model of this provider, in place of the lab's earlier route",
    access: 'admin',
    params: RouteAddress,
    body: RouteSettings,
    reply: ModelRoute,
  },
  'DELETE /admin/providers/:id/routes/:stage': { summary: 'Remove a route', access: 'admin', params: RouteAddress },
  'POST /admin/routes/test': {
    summary: 'Make one tiny call to a model, and say what happened',
    access: 'admin',
    body: ConnectionTrial,
    reply: ConnectionResult,
  },
} satisfies EndpointTable;
