import { z, type ZodType } from 'zod';
import { schemaInstruction } from './dialect.ts';
import { ModelError } from './errors.ts';
import type { ChatReply, ChatRequest, Message, Prompt } from './types.ts';

export interface Model {
  chat(stage: string, request: ChatRequest): Promise<ChatReply>;
  /** A whole reply. One that was cut, filtered or empty is a ModelError. */
  text(stage: string, prompt: Prompt): Promise<string>;
  /** A value that passed the schema, refinements included. The schema is named after the stage. */
  object<T>(stage: string, schema: ZodType<T>, prompt: Prompt): Promise<T>;
}

const OBJECT_TRIES = 3;
const MAX_PROBLEM_CHARS = 2000;

export function toMessages(prompt: Prompt): Message[] {
  if (Array.isArray(prompt)) return prompt;
  const { system, user } = typeof prompt === 'string' ? { system: undefined, user: prompt } : prompt;
  return [...(system ? [{ role: 'system', content: system } as const] : []), { role: 'user', content: user }];
}

function wholeText({ text, finish_reason }: ChatReply): string {
  if (finish_reason === 'length') {
    const message = "The model's reply was cut off at its output limit. Raise that limit, or ask for less.";
    throw new ModelError('length', message, { partial_text: text });
  }
  if (finish_reason === 'content-filter') {
    const message = "The model declined to answer, or its provider's content filter stopped the reply.";
    throw new ModelError('content-filter', message, { partial_text: text });
  }
  return text;
}

/** Finds the JSON in a reply that may wrap it in a code fence or in prose. */
function findJson(text: string): unknown {
  const between = (open: string, close: string): string => text.slice(text.indexOf(open), text.lastIndexOf(close) + 1);
  const fenced = text.split('```')[1]?.replace(/^json/i, '');
  const spans = [between('{', '}'), between('[', ']')].toSorted((a, b) => b.length - a.length);
  for (const candidate of [text, fenced ?? '', ...spans]) {
    try {
      return JSON.parse(candidate);
    } catch {
      continue;
    }
  }
  return undefined;
}

async function readObject<T>(text: string, schema: ZodType<T>): Promise<{ value: T } | { problem: string }> {
  const json = findJson(text);
  if (json === undefined) return { problem: 'The reply is not valid JSON.' };
  const result = await schema.safeParseAsync(json);
  if (result.success) return { value: result.data };
  return { problem: z.prettifyError(result.error).slice(0, MAX_PROBLEM_CHARS) };
}

/** Builds text and structured calls on one function that makes, or replays, a call. */
export function modelOn(call: (stage: string, request: ChatRequest) => Promise<ChatReply>): Model {
  return {
    chat: call,

    async text(stage, prompt) {
      const text = wholeText(await call(stage, { messages: toMessages(prompt) }));
      if (text.trim() === '') throw new ModelError('empty', 'The model sent an empty reply. Try again.');
      return text;
    },

    async object(stage, schema, prompt) {
      const { $schema: _, ...json_schema } = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
      const format = { name: stage.replaceAll(/[^\w-]/g, '_').slice(0, 64), json_schema };
      let repair: Message[] = [];
      for (let tries = 1; ; tries++) {
        const text = wholeText(await call(stage, { messages: [...toMessages(prompt), ...repair], schema: format }));
        const result = await readObject(text, schema);
        if ('value' in result) return result.value;
        if (tries === OBJECT_TRIES) {
          const message = `The model gave no reply of the expected form in ${tries} tries. A stronger model may help. The last problem: ${result.problem}`;
          throw new ModelError('invalid_reply', message, { partial_text: text });
        }
        repair = [
          { role: 'assistant', content: text || '(nothing)' },
          {
            role: 'user',
            content: `That reply cannot be used:\n${result.problem}\n\n${schemaInstruction(json_schema)}`,
          },
        ];
      }
    },
  };
}
