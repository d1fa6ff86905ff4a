import type { DailyStatus } from '#contract';
import type { ActionContext } from '#engine';

/** What a run has achieved so far, under this key of its checkpoint. */
export const RESULT = 'daily_result';
export type Result = NonNullable<DailyStatus['last_result']>;

export const NO_RESULT: Result = { announced: 0, added: 0, expired: 0, libraries_synced: 0, embed_error: null };

export const resultOf = async (ctx: ActionContext): Promise<Result> =>
  (await ctx.checkpoint.get<Result>(RESULT)) ?? NO_RESULT;

/** Gives its argument back, to serve as the step's observation. */
export async function report<Part extends Partial<Result>>(ctx: ActionContext, part: Part): Promise<Part> {
  ctx.checkpoint.set(RESULT, { ...(await resultOf(ctx)), ...part });
  return part;
}
