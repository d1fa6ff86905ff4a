import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Route } from '#models';
import {
  countTokens,
  type ModelAnswer,
  type ModelRequest,
  sendCompletion,
  sendRaw,
  type TokenCounts,
} from './model-answers.ts';
import { sampleOf, sampleText, wordVector } from './model-defaults.ts';

export type { ModelAnswer, ModelRequest } from './model-answers.ts';

export interface ModelCall {
  kind: 'chat' | 'embedding';
  request: ModelRequest;
  /** The text of all messages, or of all inputs. */
  prompt: string;
  /** For `model.object`, this is the stage. */
  schema_name: string | undefined;
  api_key: string | undefined;
  /** `aborted`: the connection closed before the response was whole. */
  state: 'started' | 'finished' | 'aborted';
  started_at: number;
  ended_at: number | undefined;
  /** What a real provider would charge, at four characters a token. */
  billed: TokenCounts;
}

/** Answers a call, or returns undefined to leave it to older scripts and then to the default. */
export type ModelScript = (call: ModelCall) => ModelAnswer | undefined | Promise<ModelAnswer | undefined>;

export interface ModelServerOptions {
  /** The wait before each answer. */
  latency_ms?: number;
  port?: number;
}

/** An OpenAI-compatible server on loopback. Unscripted, it fits any schema and answers any prompt. */
export class ModelServer {
  readonly calls: ModelCall[] = [];
  latency_ms = 0;
  peak_concurrency = 0;
  #open = 0;
  #scripts: ModelScript[] = [];
  #upcoming: ModelAnswer[] = [];
  readonly #changes = new EventEmitter().setMaxListeners(0);
  readonly #http = createServer((request, response) => {
    this.#serve(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else sendRaw(response, { status: 400, body: { error: { message: `The stand-in failed: ${String(error)}` } } });
    });
  });

  static async start({ latency_ms = 0, port = 0 }: ModelServerOptions = {}): Promise<ModelServer> {
    const server = new ModelServer();
    server.latency_ms = latency_ms;
    await once(server.#http.listen(port, '127.0.0.1'), 'listening');
    return server;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#http.address() as AddressInfo).port}/v1`;
  }

  /** Makes this server the default chat route. Add ASTROLABE_EMBEDDING_MODEL for vectors. */
  get env(): Record<string, string> {
    return { OPENAI_BASE_URL: this.url, OPENAI_API_KEY: 'stand-in-key', ASTROLABE_MODEL: 'stand-in' };
  }

  route({ concurrency = 16, ...overrides }: Partial<Route> & { concurrency?: number } = {}): Route {
    return {
      provider: { id: this.url, name: 'Stand-in', base_url: this.url, api_key: 'stand-in-key', concurrency },
      model: 'stand-in',
      context_tokens: 64_000,
      max_output_tokens: 8000,
      vision: false,
      input_price: null,
      output_price: null,
      ...overrides,
    };
  }

  /** Adds a script ahead of the others, and returns a function that removes it. */
  script(script: ModelScript): () => void {
    this.#scripts = [script, ...this.#scripts];
    return () => {
      this.#scripts = this.#scripts.filter((other) => other !== script);
    };
  }

  /** Answers `model.object(name, …)` with the value that `valueFor` gives. */
  onSchema(name: string, valueFor: (call: ModelCall) => unknown): () => void {
    return this.script(async (call) => (call.schema_name === name ? { json: await valueFor(call) } : undefined));
  }

  /** Gives the next calls these answers, one each, ahead of any script. */
  answerNext(...answers: ModelAnswer[]): void {
    this.#upcoming.push(...answers);
  }

  /** Resolves once the call log meets a condition. */
  async until(condition: (calls: ModelCall[]) => unknown): Promise<void> {
    while (!condition(this.calls)) await once(this.#changes, 'change');
  }

  /** Forgets calls, scripts and queued answers. */
  reset(): void {
    this.calls.length = 0;
    this.peak_concurrency = 0;
    this.#scripts = [];
    this.#upcoming = [];
  }

  async close(): Promise<void> {
    const closed = once(this.#http.close(), 'close');
    this.#http.closeAllConnections();
    await closed;
  }

  async #serve(incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    if (incoming.method !== 'POST' || !['/v1/chat/completions', '/v1/embeddings'].includes(incoming.url ?? '')) {
      return sendRaw(response, { status: 404 });
    }
    const request = (await json(incoming)) as ModelRequest;
    request.messages &&= request.messages.map(withImagesApart);
    const texts = request.messages?.map(({ content }) => content) ?? [request.input ?? []].flat();
    const call = this.#log(incoming, response, request, texts.join('\n\n'));
    const [answer] = await Promise.all([this.#answerTo(call), this.latency_ms > 0 && sleep(this.latency_ms)]);
    if (typeof answer === 'object' && 'status' in answer) return sendRaw(response, answer);

    const format = request.response_format?.json_schema;
    call.billed.prompt_tokens = countTokens(texts.join('') + (format ? JSON.stringify(format.schema) : ''));
    if (typeof answer === 'object' && 'hang' in answer) return;
    if (typeof answer === 'object' && 'drop' in answer) return void response.destroy();
    if (call.kind === 'embedding') {
      const data = texts.map((text, index) => ({ object: 'embedding', index, embedding: wordVector(text) }));
      const usage = { prompt_tokens: call.billed.prompt_tokens, total_tokens: call.billed.prompt_tokens };
      return sendRaw(response, { status: 200, body: { object: 'list', model: request.model, data, usage } });
    }
    const reply = answer ?? (format ? { json: sampleOf(format.schema) } : sampleText(texts.at(-1) ?? ''));
    await sendCompletion(response, request, typeof reply === 'string' ? { text: reply } : reply, call.billed);
  }

  async #answerTo(call: ModelCall): Promise<ModelAnswer | undefined> {
    let answer = this.#upcoming.shift();
    for (const script of this.#scripts) answer ??= await script(call);
    return answer;
  }

  #log(incoming: IncomingMessage, response: ServerResponse, request: ModelRequest, prompt: string): ModelCall {
    const call: ModelCall = {
      kind: incoming.url === '/v1/embeddings' ? 'embedding' : 'chat',
      request,
      prompt,
      schema_name: request.response_format?.json_schema?.name,
      api_key: incoming.headers.authorization?.replace('Bearer ', ''),
      state: 'started',
      started_at: performance.now(),
      ended_at: undefined,
      billed: { prompt_tokens: 0, completion_tokens: 0 },
    };
    this.calls.push(call);
    this.peak_concurrency = Math.max(this.peak_concurrency, ++this.#open);
    response.once('close', () => {
      this.#open--;
      call.state = response.writableEnded ? 'finished' : 'aborted';
      call.ended_at = performance.now();
      this.#changes.emit('change');
    });
    this.#changes.emit('change');
    return call;
  }
}

export function startModelServer(options?: ModelServerOptions): Promise<ModelServer> {
  return ModelServer.start(options);
}

type LoggedMessage = NonNullable<ModelRequest['messages']>[number];

/** A message with images comes as a list of parts. */
function withImagesApart(message: LoggedMessage): LoggedMessage {
  const parts = message.content as string | { text?: string; image_url?: { url: string } }[];
  if (!Array.isArray(parts)) return message;
  const images = parts.flatMap(({ image_url }) => image_url?.url ?? []);
  return { ...message, content: parts.map(({ text }) => text).join(''), images };
}
