import type { VectorUse } from '#contract';
import { sql, type Sql } from '#db';
import { embedFor, type Host, type Scope } from '#engine';
import { dot, type Embedding, unit } from './vectors.ts';

/** A search is worth more at once, by its words, than late. */
const EMBEDDING_TIMEOUT_MS = 3000;
/** The usual constant of reciprocal rank fusion. */
const FUSION_DAMPING = 60;

export type QueryVector =
  | { use: 'used'; embedding: Embedding }
  | { use: Exclude<VectorUse, 'used'>; embedding?: never };

/** `stored` is a query for the vectors that could be compared. Nothing is paid for where there are none. */
export async function embedQuery(host: Host, payer: Scope, text: string, stored: Sql): Promise<QueryVector> {
  if (!(await host.db.row(sql`select from (${stored}) stored limit 1`))) return { use: 'none' };
  const reply = await embedFor(host, payer, [text], AbortSignal.timeout(EMBEDDING_TIMEOUT_MS)).catch(
    () => 'failed' as const,
  );
  if (reply === 'failed') return { use: 'failed' };
  if (!reply) return { use: 'none' };
  return { use: 'used', embedding: { model: reply.model, vector: unit(reply.vectors[0]!) } };
}

/**
 * Merges the order by words with the order by likeness to the query. A match without a vector takes its place by words
 * in both, so that it loses nothing. At most `strangers` come in by likeness alone.
 */
export function fuse<Key>(
  byWords: Key[],
  vectors: Map<Key, Float32Array>,
  query: Float32Array,
  strangers: number,
): Key[] {
  const share = (place: number): number => 1 / (FUSION_DAMPING + place);
  const scores = new Map(byWords.map((key, place) => [key, share(place) * (vectors.has(key) ? 1 : 2)]));
  const byLikeness = Array.from(vectors, ([key, vector]) => ({ key, likeness: dot(vector, query) }))
    .sort((a, b) => b.likeness - a.likeness)
    .filter(({ key, likeness }, place) => scores.has(key) || (likeness > 0 && place < strangers));
  byLikeness.forEach(({ key }, place) => scores.set(key, (scores.get(key) ?? 0) + share(place)));
  return [...scores.keys()].sort((a, b) => scores.get(b)! - scores.get(a)!);
}
