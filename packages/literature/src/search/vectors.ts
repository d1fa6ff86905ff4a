// Vectors are kept by model, and every function here takes one: those of two models are never compared.
import { newId, type Queries, sql, type Sql, toJson } from '#db';

/** The signs of this many dimensions are enough to pick candidates. */
const MAX_SIGNS = 1024;
const CANDIDATES = 200;
const SHORTLIST = 2000;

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

export interface PaperVector {
  paper_id: string;
  /** Set where the text was this library's own, which other libraries must not search by. */
  library_id: string | null;
  vector: Float32Array;
}

/** A paper that was deleted meanwhile is passed over. */
export async function savePaperVectors(tx: Queries, model: string, vectors: PaperVector[]): Promise<void> {
  const rows = vectors.map(({ paper_id, library_id, vector }) => ({
    paper_id,
    library_id,
    id: newId(),
    signs: signsOf(vector),
    vector: toBytes(vector).toString('base64'),
  }));
  await tx.execute(sql`insert into paper_vectors (id, paper_id, library_id, model, signs, vector)
    select given.id, paper_id, library_id, ${model}, signs::varbit, decode(vector, 'base64')
    from json_to_recordset(${toJson(rows)}) as given (id uuid, paper_id uuid, library_id uuid, signs text, vector text)
      join papers on papers.id = paper_id
    order by paper_id on conflict do nothing`);
}

/** The lab's vectors of these papers, and those that belong to the libraries named. */
export async function vectorsOf(
  db: Queries,
  model: string,
  paper_ids: string[],
  library_ids: string[] = [],
): Promise<Map<string, Float32Array>> {
  const rows = await db.rows<{ paper_id: string; vector: Buffer }>(sql`select paper_id, vector from paper_vectors
    where model = ${model} and paper_id = any (${paper_ids}::uuid[])
      and (library_id is null or library_id = any (${library_ids}::uuid[]))
    order by paper_id, library_id`);
  return new Map(rows.map(({ paper_id, vector }) => [paper_id, fromBytes(vector)]));
}

/**
 * The papers whose vectors most likely lie nearest, by the number of signs that differ. `where` is a condition on
 * `paper_vectors stored`.
 */
export async function nearbyPapers(db: Queries, { model, vector }: Embedding, where: Sql): Promise<string[]> {
  const signs = signsOf(vector);
  const nearest = (among: Sql, limit: number): Sql => sql`select paper_id, library_id from paper_vectors stored
    where model = ${model} and ${among}
    order by case when length(signs) = ${signs.length} then bit_count(signs # ${signs}::varbit) end, paper_id
    limit ${limit}`;
  const idsOf = async (select: Sql): Promise<string[]> =>
    (await db.rows<{ paper_id: string }>(select)).map(({ paper_id }) => paper_id);
  // Signs are far cheaper to compare than `where` is to check, and the lab's nearest are enough for a wide search.
  const shortlisted = await idsOf(sql`select paper_id from (${nearest(sql`true`, SHORTLIST)}) stored
    where (select ${where}) limit ${CANDIDATES}`);
  return shortlisted.length === CANDIDATES ? shortlisted : idsOf(nearest(where, CANDIDATES));
}
