import { z } from 'zod';
import { Id, Instant, Language, pageOf, PageQuery } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { Voyage } from './voyages.ts';
import { WEBHOOK_DEFAULTS, WEBHOOK_EVENTS } from './webhook-events.ts';

export const MAX_WEBHOOK_TIMEOUT_SECONDS = 30;

const Named = z.object({ id: Id, name: z.string() });
const Withheld = z.string().nullable().describe('Null where it may quote private work');
const Place = { url: z.string(), project: Named.nullable(), library: Named.nullable() };
const Task = Voyage.pick({ id: true, kind: true, status: true, finish_reason: true, creator: true }).extend({
  goal: Withheld,
});

const eventOf = <const Type extends string, Data extends z.ZodRawShape>(type: Type, data: Data) =>
  z.object({ type: z.literal(type), timestamp: Instant, data: z.object(data) });

/** The body of a request in the `standard` format. */
export const WebhookEvent = z
  .discriminatedUnion('type', [
    eventOf('attention.needed', {
      ...Place,
      need: z.enum(['approval', 'answer', 'retry']),
      text: Withheld,
      gate_id: Id.nullable(),
      ask_id: Id.nullable(),
      voyage: Task.nullable(),
    }),
    eventOf('voyage.finished', { ...Place, text: Withheld, voyage: Task }),
    eventOf('library.digest', {
      url: z.string(),
      library: Named,
      since: Instant,
      count: z.int(),
      papers: z
        .array(
          z.object({
            id: Id,
            title: z.string(),
            tldr: z.string().nullable(),
            arxiv_id: z.string().nullable(),
            doi: z.string().nullable(),
            url: z.string(),
          }),
        )
        .describe('The most relevant of them'),
    }),
    eventOf('webhook.test', { url: z.string() }),
  ])
  .meta({ id: 'WebhookEvent' });
export type WebhookEvent = z.infer<typeof WebhookEvent>;

const Ids = z.array(Id.toLowerCase()).max(200);
const Settings = z.object({
  name: z.string().trim().min(1).max(100),
  events: z.array(z.enum(WEBHOOK_EVENTS)).min(1, 'must name at least one event').max(WEBHOOK_EVENTS.length),
  format: z.enum(['standard', 'slack']),
  language: Language.describe('Of the `slack` format'),
  project_ids: Ids.describe('With these and `library_ids` empty, it hears of the whole lab'),
  library_ids: Ids,
  include_private: z.boolean().describe('Also personal libraries, and work that is pinned to a model provider'),
  digest_time: z.iso.time({ precision: -1, error: 'must be a time such as 08:00' }).describe('UTC'),
  timeout_seconds: z.int().min(1).max(MAX_WEBHOOK_TIMEOUT_SECONDS),
  enabled: z.boolean(),
});

const Url = z
  .url({ protocol: /^https?$/, abort: true, error: 'must be an address that begins with https:// or http://' })
  .max(2000)
  .refine((url) => !/^[^/]*\/\/[^/?#]*@/.test(url), 'must hold no user name or password');

export const WebhookChange = Settings.extend({ url: Url }).partial();
export type WebhookChange = z.infer<typeof WebhookChange>;

export const NewWebhook = WebhookChange.required({ name: true, url: true }).describe(
  `What is left out is as in ${JSON.stringify(WEBHOOK_DEFAULTS)}`,
);
export type NewWebhook = z.infer<typeof NewWebhook>;

const DeliveryStatus = z.enum(['pending', 'delivered', 'failed']);

export const DeliveryAttempt = z.object({
  at: Instant,
  duration_ms: z.int(),
  status_code: z.int().nullable(),
  response: z.string().describe('The beginning of the reply'),
  error: z.string().nullable().describe('Null if it was delivered'),
});
export type DeliveryAttempt = z.infer<typeof DeliveryAttempt>;

export const WebhookDelivery = z
  .object({
    id: Id.describe('Sent as `webhook-id`'),
    event: WebhookEvent,
    status: DeliveryStatus,
    attempts: z.array(DeliveryAttempt).describe('The latest 20, newest first'),
    next_attempt_at: Instant.nullable(),
    created_at: Instant,
  })
  .meta({ id: 'WebhookDelivery' });
export type WebhookDelivery = z.infer<typeof WebhookDelivery>;

export const Webhook = Settings.extend({
  id: Id,
  origin: z.string().describe('The rest of the address is never shown again'),
  last_attempt: DeliveryAttempt.nullable().describe('Of the newest delivery that has had one'),
  created_at: Instant,
}).meta({ id: 'Webhook' });
export type Webhook = z.infer<typeof Webhook>;

export const WebhookWithSecret = Webhook.extend({ secret: z.string().describe('Shown this once') });
export type WebhookWithSecret = z.infer<typeof WebhookWithSecret>;

export const DeliveryQuery = PageQuery.extend({ status: DeliveryStatus.optional() });
export type DeliveryQuery = z.infer<typeof DeliveryQuery>;

const access = 'admin';

export const webhookEndpoints = {
  'GET /admin/webhooks': {
    summary: 'List the webhooks, newest first',
    access,
    query: PageQuery,
    reply: pageOf(Webhook),
  },
  'POST /admin/webhooks': { summary: 'Add a webhook', access, status: 201, body: NewWebhook, reply: WebhookWithSecret },
  'GET /admin/webhooks/:id': { summary: 'Show a webhook', access, reply: Webhook },
  'PATCH /admin/webhooks/:id': { summary: 'Change a webhook', access, body: WebhookChange, reply: Webhook },
  'DELETE /admin/webhooks/:id': { summary: 'Delete a webhook and its deliveries', access },
  'POST /admin/webhooks/:id/secret': {
    summary: "Replace a webhook's secret; the old one signs too for 24 hours",
    access,
    reply: WebhookWithSecret,
  },
  'POST /admin/webhooks/:id/test': { summary: 'Send a test event now', access, reply: WebhookDelivery },
  'GET /admin/webhooks/:id/deliveries': {
    summary: "List a webhook's deliveries, newest first",
    access,
    query: DeliveryQuery,
    reply: pageOf(WebhookDelivery),
  },
  'POST /admin/webhooks/:id/deliveries/:delivery_id/redeliver': {
    summary: 'Send a delivery again now, under the same id',
    access,
    reply: WebhookDelivery,
  },
} satisfies EndpointTable;
