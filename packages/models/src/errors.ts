import type { Route } from './types.ts';

export type ModelErrorReason =
  | 'not_configured'
  | 'auth'
  | 'quota'
  | 'unknown_model'
  | 'context_length'
  | 'prompt_truncated'
  | 'rejected'
  | 'rate_limit'
  | 'overloaded'
  | 'server'
  | 'unreachable'
  | 'timeout'
  | 'broken_stream'
  | 'length'
  | 'content-filter'
  | 'empty'
  | 'invalid_reply';

export interface ModelErrorDetails {
  /** What the model wrote before it was cut or filtered. */
  partial_text?: string;
  /** The server's own words, without the key. */
  server_text?: string;
  retry_after_ms?: number;
}

export class ModelError extends Error {
  override name = 'ModelError';
  readonly reason: ModelErrorReason;
  readonly partial_text: string;
  readonly server_text: string;
  readonly retry_after_ms: number;

  constructor(reason: ModelErrorReason, message: string, details: ModelErrorDetails = {}) {
    super(message);
    this.reason = reason;
    this.partial_text = details.partial_text ?? '';
    this.server_text = details.server_text ?? '';
    this.retry_after_ms = details.retry_after_ms ?? 0;
  }
}

const MAX_QUOTED_CHARS = 500;

const EXPLANATIONS = {
  auth: () => 'refused the API key. Check the key in the model settings.',
  quota: () => 'reports that the account has no credit left. Top it up, or use another provider.',
  unknown_model: ({ model }) => `does not know the model "${model}". Check the model name and the provider's URL.`,
  context_length: ({ model, context_tokens }) =>
    `found the prompt too long for "${model}". Its context size is set to ${context_tokens} tokens; lower that in the model settings.`,
  rejected: () => 'refused the request.',
  rate_limit: () => 'is limiting the rate of calls. Try again later, or lower its number of calls at once.',
  overloaded: () => 'is overloaded or down. Try again later.',
  server: () => 'had an error of its own. Try again later.',
  unreachable: () => 'could not be reached. Check that it is running and that its URL is right.',
  timeout: () => 'stopped answering. Try again later; for a slow server, raise ASTROLABE_MODEL_IDLE_SECONDS.',
  broken_stream: () => 'broke off its reply, or sent one that cannot be read. Try again, and check its URL.',
} satisfies Partial<Record<ModelErrorReason, (route: Route) => string>>;

export type ServerFault = keyof typeof EXPLANATIONS;

/** A dummy key such as "x" also occurs within words, which must stay readable. */
function withoutKey(text: string, key: string): string {
  return text.replaceAll(key.length >= 8 ? key : new RegExp(`(?<!\\w)${RegExp.escape(key)}(?!\\w)`, 'g'), '[key]');
}

/** Says what happened and what to do, then quotes the server. Servers echo keys, so the key is taken out. */
export function serverError(route: Route, reason: ServerFault, said = '', retry_after_ms = 0): ModelError {
  const { name, api_key } = route.provider;
  const server_text = (api_key ? withoutKey(said, api_key) : said)
    .replaceAll(/\s+/g, ' ')
    .trim()
    .slice(0, MAX_QUOTED_CHARS);
  const message = `The model provider "${name}" ${EXPLANATIONS[reason](route)}`;
  return new ModelError(reason, server_text ? `${message} (${server_text})` : message, { server_text, retry_after_ms });
}
