import { z } from 'zod';
import type { PresentationRequest } from '#contract';
import type { ActionContext } from '#engine';

export const NO_PARAMS = z.object({});

/** Admission has filled in what the request left open. */
export const paramsOf = (ctx: ActionContext): Required<PresentationRequest> =>
  ctx.run.params as Required<PresentationRequest>;

/** A call reads at most this much of the papers, however large the model's context. */
const READING_TOKENS = 24_000;
/** For the instructions, the schema, the outline, and the first reply when it is sent back. */
const RESERVED_TOKENS = 7000;

export async function readingRoom(ctx: ActionContext, stage: string): Promise<number> {
  const room = await ctx.promptRoom(stage);
  return Math.min(READING_TOKENS, Math.max(room - RESERVED_TOKENS, room / 3));
}
