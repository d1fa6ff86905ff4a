import { isPlainObject } from 'es-toolkit';
import type {
  ChatCompletionCreateParamsStreaming,
  ChatCompletionMessageParam,
} from 'openai/resources/chat/completions';
import type { ChatRequest, Message } from './types.ts';

/** How a server's refusal names each part of a request that it does not take. The first new match wins. */
const QUIRKS = {
  max_completion_tokens: /max_completion_tokens/,
  no_stream_options: /stream_options|include_usage/,
  no_json_schema: /response_format|json.schema|structured output/i,
  no_json_mode: /response_format|json.(object|mode)/i,
  reasoning_returned: /reasoning_content/,
  no_extra_content: /extra_content/,
  plain_call_ids: /tool.?(call|use).{0,40}\bids?\b|tool_call_id/i,
  no_user_after_tool: /role .user. after role .tool|roles must alternate/i,
  no_system_role: /role.{0,80}system|system.{0,20}(role|message|prompt|instruction)|developer instruction/i,
};

export type Quirk = keyof typeof QUIRKS;

/** The quirk that a refusal reveals, if the refused request did not already allow for it. */
export function quirkRevealedBy(refusal: string, known: ReadonlySet<Quirk>): Quirk | undefined {
  return (Object.keys(QUIRKS) as Quirk[]).find((quirk) => !known.has(quirk) && QUIRKS[quirk].test(refusal));
}

export function schemaInstruction(json_schema: object): string {
  return `Reply with one JSON value and nothing else. It must fit this JSON Schema:\n${JSON.stringify(json_schema)}`;
}

function withSystemText(messages: Message[], text: string): Message[] {
  const [first, ...rest] = messages;
  return first?.role === 'system'
    ? [{ role: 'system', content: `${first.content}\n\n${text}` }, ...rest]
    : [{ role: 'system', content: text }, ...messages];
}

/** Joins system text to the first user message, since such servers also want roles to alternate. */
function withoutSystemRole(messages: Message[]): Message[] {
  const system = messages.filter(({ role }) => role === 'system');
  const others = messages.filter(({ role }) => role !== 'system');
  const opening = others[0]?.role === 'user' ? [...system, others.shift()!] : system;
  if (opening.length === 0) return others;
  const images = opening.flatMap((message) => (message.role === 'user' && message.images) || []);
  return [{ role: 'user', images, content: opening.map(({ content }) => content).join('\n\n') }, ...others];
}

/** Mistral takes only nine letters and digits, others no repeats; and a transcript may come from another server. */
function withPlainCallIds(messages: Message[]): Message[] {
  const idOf = (count: number): string => `call${String(count).padStart(5, '0')}`;
  // Results come in the order of their calls.
  let [calls, results] = [0, 0];
  return messages.map((message) => {
    if (message.role === 'tool') return { ...message, tool_call_id: idOf(results++) };
    if (message.role !== 'assistant') return message;
    return { ...message, tool_calls: message.tool_calls?.map((call) => ({ ...call, id: idOf(calls++) })) };
  });
}

const withRepliesToResults = (messages: Message[]): Message[] =>
  messages.flatMap((message, at): Message[] =>
    message.role === 'user' && messages[at - 1]?.role === 'tool'
      ? [{ role: 'assistant', content: 'I have the results.' }, message]
      : [message],
  );

function toWire(message: Message, quirks: ReadonlySet<Quirk>): ChatCompletionMessageParam {
  if (message.role === 'user') {
    const images = (message.images ?? []).map((url) => ({ type: 'image_url' as const, image_url: { url } }));
    return {
      role: 'user',
      content: images.length > 0 ? [...images, { type: 'text', text: message.content }] : message.content,
    };
  }
  if (message.role !== 'assistant') return message;
  const tool_calls = message.tool_calls?.map(({ id, extra_content, ...call }) => ({
    id,
    type: 'function' as const,
    function: call,
    extra_content: quirks.has('no_extra_content') ? undefined : extra_content,
  }));
  return {
    role: 'assistant',
    content: message.content,
    ...(tool_calls?.length ? { tool_calls } : {}),
    ...(quirks.has('reasoning_returned') && { reasoning_content: message.reasoning ?? '…' }),
  };
}

/** llama.cpp turns a schema into a grammar, and refuses one with this many repetitions. */
const TOO_LONG_FOR_A_GRAMMAR = 2000;

/** Long limits on texts are given in words. They are still checked in the reply. */
function wireSchema(schema: object): Record<string, unknown> {
  function worded(_: string, part: unknown): unknown {
    if (!isPlainObject(part) || !(part.maxLength >= TOO_LONG_FOR_A_GRAMMAR)) return part;
    const { maxLength, description = '', ...rest } = part;
    return { ...rest, description: `${description} (at most ${maxLength} characters)`.trim() };
  }
  return JSON.parse(JSON.stringify(schema, worded));
}

function responseFormat(
  { name, json_schema }: NonNullable<ChatRequest['schema']>,
  quirks: ReadonlySet<Quirk>,
): ChatCompletionCreateParamsStreaming['response_format'] {
  if (!quirks.has('no_json_schema'))
    return { type: 'json_schema', json_schema: { name, schema: wireSchema(json_schema) } };
  const wantsObject = 'type' in json_schema && json_schema.type === 'object';
  return wantsObject && !quirks.has('no_json_mode') ? { type: 'json_object' } : undefined;
}

export function requestBody(
  model: string,
  request: ChatRequest,
  max_tokens: number,
  quirks: ReadonlySet<Quirk>,
): ChatCompletionCreateParamsStreaming {
  const { schema, tools } = request;
  let { messages } = request;
  if (schema && quirks.has('no_json_schema'))
    messages = withSystemText(messages, schemaInstruction(schema.json_schema));
  if (quirks.has('no_system_role')) messages = withoutSystemRole(messages);
  if (quirks.has('plain_call_ids')) messages = withPlainCallIds(messages);
  if (quirks.has('no_user_after_tool')) messages = withRepliesToResults(messages);
  return {
    model,
    messages: messages.map((message) => toWire(message, quirks)),
    stream: true,
    stream_options: quirks.has('no_stream_options') ? undefined : { include_usage: true },
    // The older name comes first: a server that lacks the newer one may ignore it, and the cap with it.
    ...(quirks.has('max_completion_tokens') ? { max_completion_tokens: max_tokens } : { max_tokens }),
    response_format: schema && responseFormat(schema, quirks),
    tools: tools?.length
      ? tools.map((tool) => ({ type: 'function', function: { ...tool, parameters: wireSchema(tool.parameters) } }))
      : undefined,
  };
}
