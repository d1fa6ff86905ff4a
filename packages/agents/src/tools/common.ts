import { z } from 'zod';
import { ApiError } from '#contract';
import { bullets } from '#ideas';
import { paragraphs } from '#literature';
import { clipToTokens, ToolError } from '#models';

const LINE_TOKENS = 200;
const MAX_LINES = 20;

export const isId = (text: string): boolean => z.guid().safeParse(text).success;

/** A refusal that the API would give the owner is one that the model can act on. */
export async function asOwner<Result>(reading: Promise<Result>): Promise<Result> {
  try {
    return await reading;
  } catch (error) {
    throw error instanceof ApiError ? new ToolError(error.message) : error;
  }
}

export const Cursor = z.string().max(1000).optional().describe('From the end of an earlier list');

export const linesIn = (tokens: number): number =>
  Math.min(MAX_LINES, Math.max(1, Math.floor(tokens / LINE_TOKENS) - 1));

export const listing = (lines: string[], next_cursor: string | null): string =>
  paragraphs(
    bullets(lines.map((line) => clipToTokens(line, LINE_TOKENS))) || 'There are none.',
    next_cursor ? `More with the cursor ${next_cursor}` : '',
  );
