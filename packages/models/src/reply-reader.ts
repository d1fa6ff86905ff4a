import { randomBytes } from 'node:crypto';
import { attempt } from 'es-toolkit';
import { ThinkFilter } from './think-filter.ts';
import { estimateTokens } from './tokens.ts';
import type { ChatReply, ToolCall, Usage } from './types.ts';

interface WireUsage {
  prompt_tokens?: number | null;
  completion_tokens?: number | null;
  total_tokens?: number | null;
}

interface WireToolCall {
  index?: number;
  id?: string | null;
  function?: { name?: string | null; arguments?: string | null };
  extra_content?: ToolCall['extra_content'] | null;
}

interface WireDelta {
  content?: string | { type: string; text?: string; thinking?: { text?: string }[] }[] | null;
  reasoning?: string | null;
  reasoning_content?: string | null;
  refusal?: string | null;
  tool_calls?: WireToolCall[] | null;
}

/** One event of a stream, or a whole reply from a server that does not stream. */
export interface WireChunk {
  choices?: { delta?: WireDelta; message?: WireDelta; finish_reason?: string | null }[] | null;
  usage?: WireUsage | null;
  x_groq?: { usage?: WireUsage };
}

/** Far more than any tokenizer packs into a token. */
const RUNAWAY_CHARS_PER_TOKEN = 20;

const newCallId = (): string => `call_${randomBytes(8).toHex()}`;

export function isTokenCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) > 0 && (value as number) < 2 ** 30;
}

/** Puts a reply together from its chunks, keeping reasoning out of its text. */
export class ReplyReader {
  readonly #onDelta: (text: string) => void;
  readonly #thinkFilter = new ThinkFilter();
  readonly #toolCalls: { index?: number; call: ToolCall }[] = [];
  #text = '';
  #reasoning = '';
  /** Everything that the model wrote, reasoning included: all of it is billed. */
  #written = '';
  #refused = false;
  #finishReason: string | undefined;
  #usage: WireUsage | undefined;

  constructor(onDelta: (text: string) => void = () => {}) {
    this.#onDelta = onDelta;
  }

  get hasOutput(): boolean {
    return this.#written !== '';
  }

  /** `[DONE]` proves nothing: some servers omit it, and others send it after an error. */
  get isComplete(): boolean {
    return this.#finishReason !== undefined && !/error|abort|insufficient/.test(this.#finishReason);
  }

  read(chunk: WireChunk): void {
    this.#usage = chunk.usage ?? chunk.x_groq?.usage ?? this.#usage;
    const choice = chunk.choices?.[0];
    this.#finishReason = choice?.finish_reason || this.#finishReason;
    const delta = choice?.delta ?? choice?.message;
    if (!delta) return;

    this.#reasoning += delta.reasoning_content ?? '';
    this.#written += delta.reasoning_content ?? delta.reasoning ?? '';
    if (Array.isArray(delta.content)) {
      for (const part of delta.content) {
        if (part.type === 'text') this.#readText(part.text ?? '');
        else for (const thought of part.thinking ?? []) this.#written += thought.text ?? '';
      }
    } else this.#readText(delta.content ?? '');
    if (delta.refusal) {
      this.#refused = true;
      this.#readText(delta.refusal);
    }
    for (const call of delta.tool_calls ?? []) this.#readToolCall(call);
  }

  /** Ends the reply of a server that ignores the output limit, and says whether it did. */
  cutOffBeyond(maxOutputTokens: number): boolean {
    if (this.isComplete || this.#written.length <= maxOutputTokens * RUNAWAY_CHARS_PER_TOKEN) return false;
    this.#finishReason = 'length';
    return true;
  }

  /** What the server reported, else an estimate within what was reserved. */
  usage(promptEstimate: number, maxOutputTokens: number): Usage {
    const { prompt_tokens, completion_tokens: answer_tokens, total_tokens } = this.#usage ?? {};
    const hasPrompt = isTokenCount(prompt_tokens);
    // Some providers bill reasoning, yet count it only in the total.
    const completion_tokens = Math.max(answer_tokens ?? 0, hasPrompt ? (total_tokens ?? 0) - prompt_tokens : 0);
    const hasCompletion = isTokenCount(completion_tokens);
    return {
      prompt_tokens: hasPrompt ? prompt_tokens : promptEstimate,
      completion_tokens: hasCompletion ? completion_tokens : Math.min(estimateTokens(this.#written), maxOutputTokens),
      estimated: !hasPrompt || (!hasCompletion && this.hasOutput),
    };
  }

  finish(usage: Usage): ChatReply {
    this.#emit(this.#thinkFilter.flush());
    const tool_calls = this.#toolCalls.map(({ call }) => ({ ...call, id: call.id || newCallId() }));
    const reasoning = tool_calls.length > 0 && this.#reasoning;
    return { text: this.#text, tool_calls, ...(reasoning && { reasoning }), finish_reason: this.#outcome(), usage };
  }

  #outcome(): ChatReply['finish_reason'] {
    if (this.#refused || this.#finishReason === 'content_filter') return 'content-filter';
    if (this.#finishReason?.endsWith('length')) return 'length';
    return this.#toolCalls.length > 0 ? 'tool_calls' : 'stop';
  }

  #readText(piece: string): void {
    this.#written += piece;
    this.#emit(this.#thinkFilter.push(piece));
  }

  #emit(text: string): void {
    if (!text) return;
    this.#text += text;
    this.#onDelta(text);
  }

  /** Some servers give every call the index 0, or none. A name under a new id, or after whole arguments, begins another. */
  #callOf({ index, id, function: part }: WireToolCall): ToolCall {
    const open = this.#toolCalls.findLast((known) => index == null || known.index === index)?.call;
    const isAnother =
      open?.name && part?.name && (id ? id !== open.id : attempt(() => JSON.parse(open.arguments))[0] === null);
    if (open && !isAnother) return open;
    const call = { id: '', name: '', arguments: '' };
    this.#toolCalls.push({ index, call });
    return call;
  }

  #readToolCall(piece: WireToolCall): void {
    const { id, function: part, extra_content } = piece;
    const call = this.#callOf(piece);
    if (extra_content) call.extra_content = extra_content;
    call.id = id || call.id;
    call.name = part?.name || call.name;
    call.arguments += part?.arguments ?? '';
    this.#written += (part?.name ?? '') + (part?.arguments ?? '');
  }
}
