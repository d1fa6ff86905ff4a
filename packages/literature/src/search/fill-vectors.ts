import { chunk } from 'es-toolkit';
import { sql, type Sql } from '#db';
import type { ActionContext, BatchResult, WorkContext } from '#engine';
import { IS_KEPT } from '../libraries/memberships.ts';
import { savePaperVectors, toBytes, unit } from './vectors.ts';

const TEXTS_PER_REQUEST = 32;
/** Twice the longest abstract that arXiv accepts. */
const MAX_CHARACTERS = 4000;

async function embedAll<Row extends { text: string }>(
  work: WorkContext,
  rows: Row[],
): Promise<{ model: string; embedded: (Row & { vector: Float32Array })[] }> {
  const { model, vectors } = await work.embed(rows.map(({ text }) => text.slice(0, MAX_CHARACTERS).toWellFormed()));
  return { model, embedded: rows.map((row, index) => ({ ...row, vector: unit(vectors[index]!) })) };
}

/** Gives a vector to each of these papers that has none of the present model. Null without an embedding model. */
export async function fillPaperVectors(ctx: ActionContext, paper_ids: Sql): Promise<BatchResult | null> {
  const route = await ctx.embeddingRoute();
  if (!route) return null;
  const { library_id } = ctx.run;
  // Of a paper that no source has described, only the library's own record may be used.
  const papers = sql`papers paper left join library_papers held
    on not paper.verified and held.paper_id = paper.id and held.library_id = ${library_id}`;
  const missing = await ctx.db.rows<{ id: string }>(sql`select paper.id from ${papers}
    where paper.id in (${paper_ids}) and (paper.verified or held.own_record is not null)
      and not exists (select from paper_vectors stored where stored.paper_id = paper.id and stored.model = ${route.model}
        and stored.library_id is not distinct from held.library_id)
    order by paper.id`);
  const batches = chunk(
    missing.map(({ id }) => id),
    TEXTS_PER_REQUEST,
  ).map((ids) => ({ id: `${route.model}/${ids[0]}`, ids }));

  return ctx.each(
    batches,
    async ({ ids }, work) => {
      const rows = await ctx.db.rows<{ paper_id: string; library_id: string | null; text: string }>(sql`
        select paper.id as paper_id, held.library_id, case when paper.verified
          then concat_ws(E'\n\n', paper.title, paper.abstract)
          else concat_ws(E'\n\n', held.own_record ->> 'title', held.own_record ->> 'abstract') end as text
        from ${papers} where paper.id = any (${ids}::uuid[]) order by paper.id`);
      const described = rows.filter(({ text }) => text.trim());
      if (described.length === 0) return 'skipped';
      const { model, embedded } = await embedAll(work, described);
      return work.commit((tx) => savePaperVectors(tx, model, embedded));
    },
    { name: 'paper vectors', label: ({ ids }) => `Vectors of ${ids.length} papers` },
  );
}

/** Likewise for the passages of the papers that a library keeps. */
export async function fillChunkVectors(ctx: ActionContext, library_id: string): Promise<BatchResult | null> {
  const route = await ctx.embeddingRoute();
  if (!route) return null;
  const missing = await ctx.db.rows<{ document_id: string; numbers: number[] }>(sql`
    select document_id, array_agg(number order by number) as numbers
    from library_papers held join documents document using (paper_id) join chunks chunk on chunk.document_id = document.id
    where held.library_id = ${library_id} and ${IS_KEPT} and coalesce(document.library_id, held.library_id) = held.library_id
      and not exists (select from chunk_vectors stored
        where (stored.document_id, stored.model, stored.number) = (chunk.document_id, ${route.model}, chunk.number))
    group by document_id order by document_id`);
  const batches = missing.flatMap(({ document_id, numbers }) =>
    chunk(numbers, TEXTS_PER_REQUEST).map((part) => ({
      id: `${route.model}/${document_id}/${part[0]}`,
      document_id,
      part,
    })),
  );

  return ctx.each(
    batches,
    async ({ document_id, part }, work) => {
      const rows = await ctx.db.rows<{ number: number; text: string }>(sql`
        select number, concat_ws(E'\n\n', section, text) as text from chunks
        where document_id = ${document_id} and number = any (${part}::int[]) order by number`);
      if (rows.length === 0) return 'skipped';
      const { model, embedded } = await embedAll(work, rows);
      const [numbers, vectors] = [embedded.map(({ number }) => number), embedded.map(({ vector }) => toBytes(vector))];
      await work.commit((tx) =>
        tx.execute(sql`insert into chunk_vectors (document_id, model, number, vector)
          select id, ${model}, number, vector from documents, unnest(${numbers}::int[], ${vectors}::bytea[]) as given (number, vector)
          where id = ${document_id} on conflict do nothing`),
      );
      return undefined;
    },
    { name: 'passage vectors', label: ({ part }) => `Vectors of ${part.length} passages` },
  );
}
