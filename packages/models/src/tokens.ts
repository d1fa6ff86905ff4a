import type { ChatRequest, Route, Usage } from './types.ts';

const TOKENS_PER_MESSAGE = 8;
/** Covers the sentence that introduces a schema or tools. */
const TOKENS_PER_ATTACHMENT = 32;

/** For an image of up to 1.1 megapixels, which providers count as 750 to 1,500 tokens. */
export const TOKENS_PER_IMAGE = 1600;

/** Hundredths of a token that one UTF-16 unit costs under the less thrifty tokenizers. */
function weightOf(code: number): number {
  if (code >= 0x800) return 150;
  if (code >= 0x80) return 80;
  if ((code >= 0x61 && code <= 0x7a) || code === 0x20) return 28;
  if (code >= 0x41 && code <= 0x5a) return 60;
  return 100;
}

/** A quick count that errs high in any script, since budgets are hard caps. */
export function estimateTokens(text: string): number {
  let weight = 0;
  for (let index = 0; index < text.length; index++) weight += weightOf(text.charCodeAt(index));
  return Math.ceil(weight / 100);
}

/** Cuts a text into pages of at most `tokens`, at the end of a line where one is near. Joined, they are the text. */
export function* pagesOf(text: string, tokens: number): Generator<string> {
  for (let start = 0, end = 0; start < text.length; start = end) {
    let weight = 0;
    do {
      const width = text.codePointAt(end)! > 0xffff ? 2 : 1;
      weight += width * weightOf(text.charCodeAt(end));
      if (weight > tokens * 100 && end > start) break;
      end += width;
    } while (end < text.length);
    const lines = text.slice(start, end).lastIndexOf('\n') + 1;
    if (end < text.length && lines > (end - start) * 0.75) end = start + lines;
    yield text.slice(start, end);
  }
}

/** The start of a text, marked if that is not all of it. */
export function clipToTokens(text: string, tokens: number): string {
  return estimateTokens(text) <= tokens ? text : `${pagesOf(text, tokens - 5).next().value} […]`;
}

export function estimatePromptTokens({ messages, tools, schema }: ChatRequest): number {
  let tokens = 0;
  for (const message of messages) {
    tokens += TOKENS_PER_MESSAGE + estimateTokens(message.content);
    if (message.role === 'user') tokens += TOKENS_PER_IMAGE * (message.images?.length ?? 0);
    if ('tool_calls' in message) tokens += estimateTokens(JSON.stringify(message.tool_calls ?? []));
    if ('reasoning' in message) tokens += estimateTokens(message.reasoning ?? '');
  }
  for (const attachment of [tools, schema]) {
    if (attachment) tokens += TOKENS_PER_ATTACHMENT + estimateTokens(JSON.stringify(attachment));
  }
  return tokens;
}

/** Estimated tokens that a prompt may have while leaving room for a reply. */
export function promptRoom(route: Route): number {
  return route.context_tokens - Math.min(route.max_output_tokens, Math.floor(route.context_tokens / 2));
}

/** The money that a call cost, or null on a route without prices. */
export function costOf({ input_price, output_price }: Route, usage: Usage): number | null {
  if (input_price === null && output_price === null) return null;
  return (usage.prompt_tokens * (input_price ?? 0) + usage.completion_tokens * (output_price ?? 0)) / 1e6;
}
