// Vectors are kept by model, and every function here takes one: those of two models are never compared.
import { type Queries, sql, type Sql } from '#db';

/** The signs of this many dimensions are enough to pick candidates. */
const MAX_SIGNS = 1024;
const CANDIDATES = 200;

export interface Embedding {
  model: string;
  /** Of length one. */
  vector: Float32Array;
}

export function unit(values: ArrayLike<number>): Float32Array {
  const vector = Float32Array.from(values);
  const length = Math.sqrt(dot(vector, vector)) || 1;
  return vector.map((value) => value / length);
}

/** The cosine of two unit vectors. A server that changed its model under one name gives another size: no likeness. */
export function dot(a: Float32Array, b: Float32Array): number {
  if (a.length !== b.length) return 0;
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += a[index]! * b[index]!;
  return sum;
}

export const toBytes = (vector: Float32Array): Buffer =>
  Buffer.from(vector.buffer, vector.byteOffset, vector.byteLength);

/** Copies, since a buffer need not begin at a multiple of four. */
export const fromBytes = (bytes: Uint8Array): Float32Array => new Float32Array(new Uint8Array(bytes).buffer);

const signsOf = (vector: Float32Array): string =>
  Array.from(vector.subarray(0, MAX_SIGNS), (value) => (value > 0 ? '1' : '0')).join('');

/** A paper that was deleted meanwhile is passed over. */
export async function savePaperVectors(tx: Queries, model: string, vectors: Map<string, Float32Array>): Promise<void> {
  const values = [...vectors.values()];
  await tx.execute(sql`insert into paper_vectors (paper_id, model, signs, vector)
    select id, ${model}, signs::varbit, vector
    from unnest(${[...vectors.keys()]}::uuid[], ${values.map(signsOf)}::text[], ${values.map(toBytes)}::bytea[])
      as given (id, signs, vector) join papers using (id)
    order by id on conflict do nothing`);
}

export async function vectorsOf(db: Queries, model: string, paperIds: string[]): Promise<Map<string, Float32Array>> {
  const rows = await db.rows<{ paper_id: string; vector: Buffer }>(
    sql`select paper_id, vector from paper_vectors where model = ${model} and paper_id = any (${paperIds}::uuid[])`,
  );
  return new Map(rows.map(({ paper_id, vector }) => [paper_id, fromBytes(vector)]));
}

/**
 * The papers whose vectors most likely lie nearest, by the number of signs that differ. `where` is a condition on
 * `paper_vectors stored`.
 */
export async function nearbyPapers(db: Queries, { model, vector }: Embedding, where: Sql): Promise<string[]> {
  const signs = signsOf(vector);
  const rows = await db.rows<{ paper_id: string }>(sql`select paper_id from paper_vectors stored
    where model = ${model} and length(signs) = ${signs.length} and ${where}
    order by bit_count(signs # ${signs}::varbit), paper_id limit ${CANDIDATES}`);
  return rows.map(({ paper_id }) => paper_id);
}
