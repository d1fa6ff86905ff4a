import type { ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ToolCall } from '#models';
import type { JsonSchema } from './model-defaults.ts';

export interface ModelRequest {
  model: string;
  messages?: { role: string; content: string; images?: string[] }[];
  input?: string | string[];
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
  max_tokens?: number;
  max_completion_tokens?: number;
  response_format?: { type: string; json_schema?: { name: string; schema: JsonSchema } };
  tools?: unknown[];
}

export interface TokenCounts {
  prompt_tokens: number;
  completion_tokens: number;
}

/** A reply that the model writes. It is clipped to the request's output limit. */
export interface Completion {
  text?: string;
  json?: unknown;
  tool_calls?: ToolCall[];
  finish_reason?: string;
  /** Counts to report in place of the true ones; null reports none. */
  usage?: Partial<TokenCounts> | null;
  /** After the text, and before the finish: drop the connection, end the response, or fall silent. */
  then_fault?: 'cut' | 'end' | 'stall';
  /** The wait between streamed pieces. */
  piece_delay_ms?: number;
}

/** An HTTP response as given: an error, or a recording. */
export interface RawAnswer {
  status: number;
  body?: string | object;
  headers?: Record<string, string>;
}

/** `hang` never answers; `drop` closes the connection in place of an answer. */
export type ModelAnswer = string | Completion | RawAnswer | { hang: true } | { drop: true };

const CHARS_PER_TOKEN = 4;
const MAX_PIECES = 24;

export function countTokens(text: string): number {
  return Math.ceil(text.length / CHARS_PER_TOKEN);
}

export function sendRaw(response: ServerResponse, { status, body, headers }: RawAnswer): void {
  const content = body ?? { error: { message: `The stand-in was told to answer ${status}.` } };
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(typeof content === 'string' ? content : JSON.stringify(content));
}

/** Sends a completion, adding to `billed` as it goes. */
export async function sendCompletion(
  response: ServerResponse,
  request: ModelRequest,
  answer: Completion,
  billed: TokenCounts,
): Promise<void> {
  const whole = answer.text ?? JSON.stringify(answer.json) ?? '';
  const limit = request.max_completion_tokens ?? request.max_tokens ?? Infinity;
  const text = whole.slice(0, limit * CHARS_PER_TOKEN);
  const tool_calls = answer.tool_calls?.map(({ id, ...call }, index) => ({
    index,
    id,
    type: 'function',
    function: call,
  }));
  const finish_reason = text === whole ? (answer.finish_reason ?? (tool_calls ? 'tool_calls' : 'stop')) : 'length';
  const completion_tokens = Math.min(limit, countTokens(text + (JSON.stringify(answer.tool_calls) ?? '')));
  const counts = { prompt_tokens: billed.prompt_tokens, completion_tokens, ...answer.usage };
  const total_tokens = counts.prompt_tokens + counts.completion_tokens;
  const usage = answer.usage === null ? undefined : { ...counts, total_tokens };
  const envelope = { id: 'chatcmpl-stand-in', created: 0, model: request.model };

  if (!request.stream) {
    billed.completion_tokens = completion_tokens;
    const choices = [{ index: 0, message: { role: 'assistant', content: text, tool_calls }, finish_reason }];
    return sendRaw(response, { status: 200, body: { ...envelope, object: 'chat.completion', choices, usage } });
  }

  const send = (chunk: object): void => {
    response.write(`data: ${JSON.stringify({ ...envelope, object: 'chat.completion.chunk', ...chunk })}\n\n`);
  };
  const sendDelta = (delta: object, finish: string | null = null): void =>
    send({ choices: [{ index: 0, delta, finish_reason: finish }] });

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  sendDelta({ role: 'assistant', content: '' });
  const pieceChars = Math.max(16, Math.ceil(text.length / MAX_PIECES));
  for (let start = 0; start < text.length && !response.destroyed; start += pieceChars) {
    sendDelta({ content: text.slice(start, start + pieceChars) });
    billed.completion_tokens = countTokens(text.slice(0, start + pieceChars));
    if (answer.piece_delay_ms) await sleep(answer.piece_delay_ms);
  }
  if (answer.then_fault === 'cut') response.write(':\n\n', () => response.destroy());
  if (answer.then_fault === 'end') response.end();
  if (answer.then_fault || response.destroyed) return;

  billed.completion_tokens = completion_tokens;
  sendDelta({ tool_calls }, finish_reason);
  if (usage && request.stream_options?.include_usage) send({ choices: [], usage });
  response.end('data: [DONE]\n\n');
}
