import type { PassageQuery, Passages } from '#contract';
import { empty, type Queries, sql, type Viewer } from '#db';
import type { Host } from '#engine';
import { librariesReading, openDocument } from '../documents/lookup.ts';
import { embedQuery, fuse } from './meaning.ts';
import { anyOf, parseQuery, type Query, tsqueryText, unfinished } from './query.ts';
import { Highlighter } from './snippets.ts';
import { fromBytes } from './vectors.ts';

const REORDERED = 100;

/** The passages of a document that best answer a query. A question finds those that have only some of its words. */
export async function findPassages(
  host: Host,
  viewer: Viewer & { id: string },
  document_id: string,
  { q, limit, library_id }: PassageQuery,
): Promise<Passages> {
  const { db } = host;
  const document = await openDocument<{ library_id: string | null }>(db, viewer, {
    columns: sql`document.library_id`,
    where: sql`document.id = ${document_id}`,
    library_id,
  });
  let query = parseQuery(q);
  if (query.wanted.length === 0) return { items: [], vectors: 'none' };

  let numbers = await rankChunks(db, document_id, query);
  if (numbers.length === 0 && !query.exact) numbers = await rankChunks(db, document_id, (query = unfinished(query)));

  const stored = sql`select * from chunk_vectors where document_id = ${document_id}`;
  const payer = { created_by: viewer.id, project_id: null, library_id: document.library_id ?? library_id ?? null };
  const libraries = sql`select reading.library_id from documents document, lateral (${librariesReading(viewer, library_id)}) reading
    where document.id = ${document_id}`;
  const { use, embedding } = await embedQuery(host, payer, q, { libraries, stored });
  const vectors = embedding
    ? await db.rows<{ number: number; vector: Buffer }>(sql`${stored} and model = ${embedding.model} order by number`)
    : [];
  if (embedding) {
    const byNumber = new Map(vectors.map(({ number, vector }) => [number, fromBytes(vector)]));
    numbers = fuse(numbers, byNumber, embedding.vector, query.exact || query.unwanted.length > 0 ? 0 : limit);
  }

  const passages = await db.rows<{ number: number; page: number; section: string | null; text: string }>(sql`
    select number, page, section, text
    from unnest(${numbers.slice(0, limit)}::int[]) with ordinality as best (number, place) join chunks using (number)
    where document_id = ${document_id} order by place`);
  const highlighter = await Highlighter.for(
    db,
    query,
    passages.map(({ text }) => text),
  );
  return {
    items: passages.map(({ text, ...place }) => ({ ...place, snippet: highlighter.whole(text) })),
    vectors: embedding && vectors.length === 0 ? 'none' : use,
  };
}

/** As in BM25, a word counts for more the fewer passages have it, and for less with each repetition. */
async function rankChunks(db: Queries, document_id: string, { wanted, unwanted }: Query): Promise<number[]> {
  const rows = await db.rows<{ number: number }>(sql`
    with passage as materialized (select number, terms from chunks where document_id = ${document_id}),
    clause as materialized (
      select place, to_tsquery('english', text) as words
      from unnest(${wanted.map((group) => tsqueryText(group))}::text[]) with ordinality as given (text, place)
    ),
    found as (
      select number, ts_rank(terms, words) as strength, count(*) over (partition by place) as spread
      from passage join clause on terms @@ words ${unwanted.length > 0 ? sql`where not terms @@ ${anyOf(unwanted)}` : empty}
    )
    select number from found group by number
    order by sum(strength * ln(1 + (select count(*) from passage)::float / spread)) desc, number limit ${REORDERED}`);
  return rows.map(({ number }) => number);
}
