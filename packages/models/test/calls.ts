import { afterAll, beforeEach } from 'vitest';
import {
  type ChatOptions,
  type ChatReply,
  type ChatRequest,
  type GatewaySettings,
  type Meter,
  ModelError,
  ModelGateway,
  type Route,
  unmetered,
  type Usage,
} from '#models';
import { startModelServer } from '#testkit';

export const server = await startModelServer();
beforeEach(() => server.reset());
afterAll(() => server.close());

export const hello: ChatRequest = { messages: [{ role: 'user', content: 'Hello' }] };
export const plainOptions = { signal: new AbortController().signal, meter: unmetered, queue: 'test' };

type Chat = (request?: ChatRequest, options?: Partial<ChatOptions>) => Promise<ChatReply>;

/** Calls the stand-in through a gateway of its own, which retries without delay. */
export function chatWith(settings: Partial<GatewaySettings> = {}, route: Route = server.route()): Chat {
  const gateway = new ModelGateway({ backoff_ms: 1, ...settings });
  return (request = hello, options) => gateway.chat(route, request, { ...plainOptions, ...options });
}

export async function failureOf(call: Promise<unknown>): Promise<ModelError> {
  const outcome = await call.catch((error: unknown) => error);
  if (outcome instanceof ModelError) return outcome;
  throw new Error(`Expected a ModelError, not ${JSON.stringify(outcome)}`);
}

/** Keeps how each reservation ended. */
export function recordingMeter(grant = Infinity): Meter<{ usage: Usage }> & { entries: [string, Usage | null][] } {
  const entries: [string, Usage | null][] = [];
  return {
    entries,
    reserve: async (_promptTokens, wanted) => ({
      max_output_tokens: Math.min(grant, wanted),
      settle: async ({ usage }) => void entries.push(['settled', usage]),
      abandon: async (spent) => void entries.push(['abandoned', spent]),
    }),
  };
}
