import { isNull, isPlainObject, omitBy } from 'es-toolkit';
import { z, type ZodType } from 'zod';
import type { Model } from './model.ts';
import { estimatePromptTokens, estimateTokens } from './tokens.ts';
import type { Message, ToolCall, ToolSpec } from './types.ts';

export interface Tool<Args = unknown> {
  name: string;
  description: string;
  params: ZodType<Args>;
  run(args: Args): Promise<string>;
}

export const defineTool = <Args>(tool: Tool<Args>): Tool => tool;

/** A tool's refusal, which the model reads and can act on. Any other error ends the turn. */
export class ToolError extends Error {
  override readonly name = 'ToolError';
}

export interface TurnRequest {
  messages: Message[];
  tools: Tool[];
  /** A step is one model call with its tool calls. */
  max_steps: number;
  max_tool_calls?: number;
  /** The estimated tokens of one prompt. Past it, the oldest tool results are left out. */
  room: number;
  /** Is given the messages that a step added, and how many results its prompt left out. */
  onStep?(added: Message[], left_out: number): void | Promise<void>;
}

export interface Turn {
  /** The whole transcript, in which every tool call has its answer. */
  messages: Message[];
  /** `budget`: the steps or tool calls were used up while the model was still calling tools. */
  finish_reason: 'stop' | 'length' | 'content-filter' | 'budget';
  steps: number;
  tool_calls: number;
}

export interface AnsweredCall extends ToolCall {
  result: string;
  is_error: boolean;
}

/** One model call, with its tool calls and their results. */
export interface ToolStep {
  text: string;
  reasoning?: string;
  calls: AnsweredCall[];
  /** Null while the model is still calling tools. */
  finish_reason: 'stop' | 'length' | 'content-filter' | null;
}

export interface StepRequest extends Pick<TurnRequest, 'messages' | 'tools' | 'max_tool_calls'> {
  /** Once the step's results have this many estimated tokens, its further calls are refused. */
  result_room?: number;
}

const CUT_OFF = 'Your reply reached the output limit, so this call was not run. Send it again in smaller parts.';
const TOO_MUCH = 'Not run, as the calls before it returned all that fits into one step. Send it again.';
const LEFT_OUT = '[This result is left out to save room.]';

export function specOf({ name, description, params }: Tool): ToolSpec {
  const { $schema: _, ...parameters } = z.toJSONSchema(params, { io: 'input' });
  return { name, description, parameters };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text || '{}');
  } catch {
    return undefined;
  }
}

async function runCall(tools: Tool[], call: ToolCall): Promise<string> {
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool) throw new ToolError(`There is no such tool. The tools are ${tools.map(({ name }) => name).join(', ')}.`);
  const json = parseJson(call.arguments);
  if (json === undefined) throw new ToolError('The arguments are not valid JSON.');
  // Many models write null for what they leave out.
  const { data, error } = tool.params.safeParse(isPlainObject(json) ? omitBy(json, isNull) : json);
  if (error) throw new ToolError(z.prettifyError(error));
  return tool.run(data);
}

const refused = (call: ToolCall, why: string): AnsweredCall => ({ ...call, result: `Error: ${why}`, is_error: true });

async function answer(tools: Tool[], call: ToolCall): Promise<AnsweredCall> {
  try {
    return { ...call, result: await runCall(tools, call), is_error: false };
  } catch (error) {
    if (error instanceof ToolError) return refused(call, error.message);
    throw error;
  }
}

/** Calls the model once, then the tools that it asks for, in that order. */
export async function takeStep(model: Model, stage: string, request: StepRequest): Promise<ToolStep> {
  const { messages, tools, max_tool_calls, result_room = Infinity } = request;
  const { text, reasoning, tool_calls, finish_reason } = await model.chat(stage, {
    messages,
    tools: tools.map(specOf),
  });
  const asked = tool_calls.slice(0, max_tool_calls);
  if (finish_reason === 'content-filter') return { text, calls: [], finish_reason };
  if (finish_reason === 'length')
    return { text, reasoning, calls: asked.map((call) => refused(call, CUT_OFF)), finish_reason };
  const calls: AnsweredCall[] = [];
  let used = 0;
  for (const call of asked) {
    calls.push(used < result_room ? await answer(tools, call) : refused(call, TOO_MUCH));
    used += estimateTokens(calls.at(-1)!.result);
  }
  return { text, reasoning, calls, finish_reason: calls.length === 0 ? 'stop' : null };
}

/** Servers refuse a transcript with a blank reply, a name that no tool could have, or arguments that are no JSON object. */
export function messagesOfStep({ text, reasoning, calls }: Omit<ToolStep, 'finish_reason'>): Message[] {
  const content = text.trim() && text;
  if (calls.length === 0) return [{ role: 'assistant', content: content || '…' }];
  const tool_calls = calls.map(({ id, name, arguments: given, extra_content }) => ({
    id,
    name: /^[\w-]{1,64}$/.test(name) ? name : 'unknown',
    arguments: given && isPlainObject(parseJson(given)) ? given : '{}',
    extra_content,
  }));
  return [
    { role: 'assistant', content, tool_calls, reasoning },
    ...calls.map(({ id, result }): Message => ({ role: 'tool', tool_call_id: id, content: result })),
  ];
}

function fitted(transcript: Message[], tools: ToolSpec[], room: number): { messages: Message[]; left_out: number } {
  let excess = estimatePromptTokens({ messages: transcript, tools }) - room;
  let left_out = 0;
  const messages = transcript.map((message, index) => {
    if (excess <= 0 || message.role !== 'tool' || index === transcript.length - 1) return message;
    excess -= estimateTokens(message.content) - estimateTokens(LEFT_OUT);
    left_out++;
    return { ...message, content: LEFT_OUT };
  });
  return { messages, left_out };
}

/** Calls the model and its tools in turn until it stops or may not go on. Tools run in the order asked. */
export async function runTurn(model: Model, stage: string, request: TurnRequest): Promise<Turn> {
  const { tools, max_steps, max_tool_calls = Infinity, room } = request;
  const specs = tools.map(specOf);
  const turn: Turn = { messages: [...request.messages], finish_reason: 'budget', steps: 0, tool_calls: 0 };
  while (turn.steps < max_steps && turn.tool_calls < max_tool_calls) {
    const { messages, left_out } = fitted(turn.messages, specs, room);
    const step = await takeStep(model, stage, { messages, tools, max_tool_calls: max_tool_calls - turn.tool_calls });
    const added = messagesOfStep(step);
    turn.messages.push(...added);
    turn.steps++;
    turn.tool_calls += step.calls.length;
    await request.onStep?.(added, left_out);
    if (step.finish_reason) return { ...turn, finish_reason: step.finish_reason };
  }
  return turn;
}
