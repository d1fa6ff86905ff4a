import { ModelError } from './errors.ts';
import type { ChatRequest, Route, Usage } from './types.ts';

const SMALLEST_USEFUL_REPLY_TOKENS = 256;
/** No tokenizer packs ordinary text this tightly. */
const IMPLAUSIBLE_BYTES_PER_TOKEN = 7;
const CONTEXT_SIZE_UNIT = 1024;
const CONTEXT_SIZE_SLACK = 8;

/** The output that fits beside a prompt. Throws when the prompt leaves no useful room. */
export function outputRoom(route: Route, promptTokens: number, wanted: number): number {
  const room = route.context_tokens - promptTokens;
  if (room >= Math.min(wanted, SMALLEST_USEFUL_REPLY_TOKENS)) return Math.min(wanted, room);
  throw new ModelError(
    'context_length',
    `The prompt (about ${promptTokens} tokens) does not fit the ${route.context_tokens}-token context of "${route.model}". Shorten it, or use a model with a larger context.`,
  );
}

/** Some servers drop what exceeds their context without a word. They then count a round number of tokens, far too few. */
export function assertPromptWasRead(route: Route, { messages }: ChatRequest, usage: Usage): void {
  const size = Math.round(usage.prompt_tokens / CONTEXT_SIZE_UNIT) * CONTEXT_SIZE_UNIT;
  if (size === 0 || Math.abs(usage.prompt_tokens - size) > CONTEXT_SIZE_SLACK) return;
  const bytes = messages.reduce((sum, { content }) => sum + Buffer.byteLength(content), 0);
  if (bytes < usage.prompt_tokens * IMPLAUSIBLE_BYTES_PER_TOKEN) return;
  throw new ModelError(
    'prompt_truncated',
    `The model provider "${route.provider.name}" read only part of the prompt: its context size seems to be ${size} tokens, not ${route.context_tokens}. Raise it on the server (OLLAMA_CONTEXT_LENGTH for Ollama), or lower the context size in the model settings.`,
  );
}
