import type { VectorUse } from '#contract';
import { sql, type Sql } from '#db';
import { embedFor, type Host, routesOf, type Scope } from '#engine';
import { dot, type Embedding, unit } from './vectors.ts';

/** A search is worth more at once, by its words, than late. */
const EMBEDDING_TIMEOUT_MS = 3000;
/** The usual constant of reciprocal rank fusion. */
const FUSION_DAMPING = 60;
/** Papers that a search may give although they have none of its words. */
export const FOUND_BY_MEANING = 10;

export type QueryVector =
  | { use: 'used'; embedding: Embedding }
  | { use: Exclude<VectorUse, 'used'>; embedding?: never };

interface Searched {
  /** A query for the ids of the libraries that are searched. */
  libraries: Sql;
  /** A query for the vectors that could be compared. Nothing is paid for where there are none. */
  stored: Sql;
}

export async function embedQuery(
  host: Host,
  payer: Scope,
  text: string,
  { libraries, stored }: Searched,
): Promise<QueryVector> {
  if (!(await host.db.row(sql`select from (${stored}) stored limit 1`))) return { use: 'none' };
  if (await breaksPin(host, payer, libraries)) return { use: 'none' };
  const reply = await embedFor(host, payer, [text], AbortSignal.timeout(EMBEDDING_TIMEOUT_MS)).catch(
    () => 'failed' as const,
  );
  if (reply === 'failed') return { use: 'failed' };
  if (!reply) return { use: 'none' };
  return { use: 'used', embedding: { model: reply.model, vector: unit(reply.vectors[0]!) } };
}

/** A query tells what somebody works on, so it goes to no provider that the topic or any searched library rules out. */
async function breaksPin(host: Host, payer: Scope, libraries: Sql): Promise<boolean> {
  const pins = await host.db.rows<{ provider_id: string }>(sql`select provider_id from (
      select provider_id from libraries where id in (${libraries})
      union select provider_id from projects where id = ${payer.project_id}
    ) pin where provider_id is not null`);
  if (pins.length === 0) return false;
  const { embedding } = await routesOf(host, payer);
  return pins.some(({ provider_id }) => provider_id !== embedding?.provider.id);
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
  // Places swapped give equal scores. Likeness then decides, since words tie often and are then in no useful order.
  const keys = new Set([...byLikeness.map(({ key }) => key), ...byWords]);
  return [...keys].sort((a, b) => scores.get(b)! - scores.get(a)!);
}
