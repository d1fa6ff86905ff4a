import { z } from 'zod';
import type { Client } from '#contract';

export interface ToolContext {
  api: Client;
  url: string;
  signal: AbortSignal;
}

export interface Tool<Input extends z.ZodObject = z.ZodObject> {
  name: string;
  /** A read-only token is offered only the tools that read. */
  effect: 'reads' | 'adds' | 'ends';
  description: string;
  input: Input;
  run: (input: z.output<Input>, context: ToolContext) => Promise<object | string>;
}

/** A misspelt argument is refused, since leaving it out could widen a search or lift a budget. */
export const tool = <Input extends z.ZodObject>(definition: Tool<Input>): Tool =>
  ({ ...definition, input: definition.input.strict() }) as unknown as Tool;

/** The size of one page of a long text. */
export const PAGE_TOKENS = 8000;

export const Paging = z.object({
  limit: z.int().min(1).max(100).default(20),
  cursor: z.string().optional().describe('The next_cursor of the page before'),
});

export const mapItems = <Item, Reply extends { items: Item[] }>(
  page: Reply & { items: Item[] },
  brief: (item: Item) => object,
): object => ({ ...page, items: page.items.map(brief) });
