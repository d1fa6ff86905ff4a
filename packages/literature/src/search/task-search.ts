import { sql } from '#db';
import { type ActionContext, describeError, mustStop } from '#engine';
import { parseQuery } from './query.ts';
import { inScope, type Scope } from './rank.ts';
import { fuse, FOUND_BY_MEANING } from './meaning.ts';
import { nearbyPapers, unit, vectorsOf } from './vectors.ts';

/**
 * For a task: merges the papers that words found with those that are like `text`, at the task's cost. Without vectors,
 * or if the call fails, they stay as they are. The scope must hold no library that rules out the task's provider.
 */
export async function addByMeaning(
  ctx: ActionContext,
  scope: Scope,
  text: string,
  byWords: string[],
): Promise<string[]> {
  const { db } = ctx;
  const model = (await ctx.embeddingRoute())?.model;
  const isComparable = inScope(scope, parseQuery(''), sql`stored.paper_id`, sql`stored.library_id`);
  const stored = sql`select from paper_vectors stored where model = ${model ?? null} and ${isComparable} limit 1`;
  if (!model || !(await db.row(stored))) return byWords;
  const reply = await ctx.embed([text]).catch((error: unknown) => {
    if (mustStop(error)) throw error;
    ctx.log(`The search used its words alone. ${describeError(error)}`, 'warning');
  });
  if (!reply) return byWords;
  const vector = unit(reply.vectors[0]!);
  const nearby = await nearbyPapers(db, { model, vector }, isComparable);
  return fuse(
    byWords,
    await vectorsOf(db, model, [...byWords, ...nearby], scope.library_ids),
    vector,
    FOUND_BY_MEANING,
  );
}
