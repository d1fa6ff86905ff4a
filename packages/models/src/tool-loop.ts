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

const LEFT_OUT = '[This result is left out to save room.]';

function specOf({ name, description, params }: Tool): ToolSpec {
  const { $schema: _, ...parameters } = z.toJSONSchema(params, { io: 'input' });
  return { name, description, parameters };
}

function parseArguments({ params }: Tool, text: string): unknown {
  try {
    return params.parse(JSON.parse(text || '{}'));
  } catch (error) {
    throw new ToolError(error instanceof z.ZodError ? z.prettifyError(error) : 'The arguments are not valid JSON.');
  }
}

async function answer(tools: Tool[], call: ToolCall): Promise<string> {
  try {
    const tool = tools.find(({ name }) => name === call.name);
    if (!tool) throw new ToolError(`There is no such tool. The tools are ${tools.map(({ name }) => name).join(', ')}.`);
    return await tool.run(parseArguments(tool, call.arguments));
  } catch (error) {
    if (error instanceof ToolError) return `Error: ${error.message}`;
    throw error;
  }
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
    const { text, tool_calls, finish_reason } = await model.chat(stage, { messages, tools: specs });
    const isCut = finish_reason === 'length' || finish_reason === 'content-filter';
    // The calls of a reply that was cut may be incomplete.
    const calls = isCut ? [] : tool_calls.slice(0, max_tool_calls - turn.tool_calls);
    const added: Message[] = [{ role: 'assistant', content: text, ...(calls.length > 0 && { tool_calls: calls }) }];
    for (const call of calls) added.push({ role: 'tool', tool_call_id: call.id, content: await answer(tools, call) });
    turn.messages.push(...added);
    turn.steps++;
    turn.tool_calls += calls.length;
    await request.onStep?.(added, left_out);
    if (calls.length === 0) return { ...turn, finish_reason: isCut ? finish_reason : 'stop' };
  }
  return turn;
}
