import { setTimeout as sleep } from 'node:timers/promises';
import { assertPromptWasRead, outputRoom } from './context-size.ts';
import { type Quirk, quirkRevealedBy, requestBody } from './dialect.ts';
import { type ModelError, type ModelErrorReason, serverError } from './errors.ts';
import { explainFailure, wasBilled } from './failures.ts';
import { isTokenCount, ReplyReader } from './reply-reader.ts';
import { Slots } from './slots.ts';
import { estimatePromptTokens, estimateTokens } from './tokens.ts';
import type { CallOptions, ChatOptions, ChatReply, ChatRequest, EmbedReply, Meter, Route, Usage } from './types.ts';
import { chatChunks, fetchEmbeddings } from './wire.ts';

export interface GatewaySettings {
  /** Silence that ends an attempt. Twice this is allowed before the first output, and twice again after a timeout. */
  idle_ms: number;
  /** The wait before the first retry. It doubles each time. */
  backoff_ms: number;
  /** False makes the first fault final. */
  retry: boolean;
}

/** Attempts that may fail for each passing reason. Any other reason is final at once. */
const TRIES: Partial<Record<ModelErrorReason, number>> = {
  rate_limit: 10,
  overloaded: 6,
  server: 6,
  unreachable: 5,
  broken_stream: 4,
  timeout: 3,
};
const MAX_BACKOFF_MS = 30_000;
const MAX_RETRY_AFTER_MS = 300_000;
/** Node's fetch gives up after five silent minutes, with an error that says less than ours. */
const MAX_SILENCE_MS = 290_000;

interface Attempt<Reply> {
  /** `alive` restarts the idle timer. */
  send(signal: AbortSignal, alive: () => void): Promise<Reply>;
  /** What the attempt has cost so far. */
  spent(): Usage;
  /** Whether a refusal taught us to ask in a way that may work. */
  adapt?(refusal: ModelError): boolean;
}

type Outcome<Reply> = { reply: Reply } | { error: ModelError; spent: Usage | null };

/** Makes every model call of a process, so that each provider's slots and habits are shared. */
export class ModelGateway {
  readonly #settings: GatewaySettings;
  readonly #slots = new Map<string, Slots>();
  readonly #quirks = new Map<string, Set<Quirk>>();

  constructor(settings: Partial<GatewaySettings> = {}) {
    this.#settings = { idle_ms: 60_000, backoff_ms: 500, retry: true, ...settings };
  }

  async chat(route: Route, request: ChatRequest, options: ChatOptions): Promise<ChatReply> {
    const promptTokens = estimatePromptTokens(request);
    const wanted = Math.min(request.max_tokens ?? Infinity, route.max_output_tokens);
    const learned = this.#quirks.getOrInsertComputed(`${route.provider.base_url} ${route.model}`, () => new Set());

    return this.#call(route, options, promptTokens, outputRoom(route, promptTokens, wanted), (granted) => {
      const quirks = new Set(learned);
      const reader = new ReplyReader(options.onDelta);
      const spent = (): Usage => reader.usage(promptTokens, granted);
      return {
        spent,
        async send(signal, alive) {
          const body = requestBody(route.model, request, granted, quirks);
          for await (const chunk of chatChunks(route.provider, body, signal)) {
            reader.read(chunk);
            if (reader.cutOffBeyond(granted)) break;
            if (reader.hasOutput) alive();
          }
          if (!reader.isComplete) throw serverError(route, 'broken_stream');
          const reply = reader.finish(spent());
          assertPromptWasRead(route, request, reply.usage);
          return reply;
        },
        adapt({ server_text }) {
          const quirk = quirkRevealedBy(server_text, quirks);
          if (quirk) learned.add(quirk);
          return quirk !== undefined;
        },
      };
    });
  }

  /** One request for all the texts; keep a batch to some dozens. */
  async embed(route: Route, texts: string[], options: CallOptions<EmbedReply>): Promise<EmbedReply> {
    const estimate: Usage = { prompt_tokens: 0, completion_tokens: 0, estimated: true };
    if (texts.length === 0) return { vectors: [], usage: estimate };
    for (const tokens of texts.map(estimateTokens)) {
      outputRoom(route, tokens, 0);
      estimate.prompt_tokens += tokens;
    }
    return this.#call(route, options, estimate.prompt_tokens, 0, () => ({
      spent: () => estimate,
      async send(signal) {
        const { vectors, prompt_tokens } = await fetchEmbeddings(route, texts, signal);
        const usage = isTokenCount(prompt_tokens) ? { ...estimate, prompt_tokens, estimated: false } : estimate;
        return { vectors, usage };
      },
    }));
  }

  async #call<Reply>(
    route: Route,
    { signal, meter, queue, onRetry }: CallOptions<Reply>,
    promptTokens: number,
    outputTokens: number,
    prepare: (grantedOutputTokens: number) => Attempt<Reply>,
  ): Promise<Reply> {
    const slots = this.#slots.getOrInsertComputed(route.provider.id, () => new Slots());
    const failures = new Map<ModelErrorReason, number>();
    for (;;) {
      const slot = await slots.take(route.provider.concurrency, queue, signal);
      let error: ModelError;
      try {
        const reservation = await meter.reserve(promptTokens, outputTokens);
        const attempt = prepare(Math.min(reservation.max_output_tokens, outputTokens));
        const idleMs = this.#settings.idle_ms * (failures.has('timeout') ? 2 : 1);
        const outcome = await perform(route, attempt, signal, idleMs);
        if ('reply' in outcome) {
          await reservation.settle(outcome.reply);
          slot.grow();
          return outcome.reply;
        }
        ({ error } = outcome);
        await reservation.abandon(outcome.spent);
        signal.throwIfAborted();
        if (error.reason === 'rejected' && attempt.adapt?.(error)) continue;
        if (error.reason === 'rate_limit' || error.reason === 'overloaded') slot.shrink();
      } finally {
        slot.release();
      }

      const count = (failures.get(error.reason) ?? 0) + 1;
      failures.set(error.reason, count);
      const tries = this.#settings.retry ? (TRIES[error.reason] ?? 1) : 1;
      if (count >= tries || error.retry_after_ms > MAX_RETRY_AFTER_MS) throw error;
      onRetry?.(error.message);
      const backoff = Math.min(this.#settings.backoff_ms * 2 ** (count - 1), MAX_BACKOFF_MS);
      const wait = error.retry_after_ms + backoff * (0.5 + Math.random() / 2);
      await sleep(wait, undefined, { signal }).catch(() => signal.throwIfAborted());
    }
  }
}

async function perform<Reply>(
  route: Route,
  attempt: Attempt<Reply>,
  signal: AbortSignal,
  idleMs: number,
): Promise<Outcome<Reply>> {
  if (signal.aborted) return { error: serverError(route, 'broken_stream'), spent: null };
  const idle = new AbortController();
  const allowSilence = (ms: number): NodeJS.Timeout => setTimeout(() => idle.abort(), Math.min(ms, MAX_SILENCE_MS));
  let timer = allowSilence(2 * idleMs);
  const alive = (): void => {
    clearTimeout(timer);
    timer = allowSilence(idleMs);
  };
  try {
    return { reply: await attempt.send(AbortSignal.any([signal, idle.signal]), alive) };
  } catch (cause) {
    const error = idle.signal.aborted ? serverError(route, 'timeout') : explainFailure(route, cause);
    return { error, spent: wasBilled(cause) ? attempt.spent() : null };
  } finally {
    clearTimeout(timer);
    // Closes the connection of a reply that was not read to its end.
    idle.abort();
  }
}

/** For calls that no budget covers. */
export const unmetered: Meter<unknown> = {
  reserve: async (_promptTokens, max_output_tokens) => ({
    max_output_tokens,
    settle: async () => {},
    abandon: async () => {},
  }),
};
