import type { ExportFormat } from '#contract';
import { type Db, type Queries, sql, type Tx, type Viewer } from '#db';
import type { Reference } from '../bibliography/reference.ts';
import { WRITERS } from '../bibliography/write.ts';
import { readableLibrary } from '../libraries/find.ts';
import { HELD_PAPERS, IS_KEPT } from '../libraries/memberships.ts';
import { assignKeys } from './citations.ts';

const PAPERS_PER_QUERY = 500;

/** Of a row of `citations citation`; null unless its library keeps the paper. */
const REFERENCE = sql`(select to_jsonb(paper) || coalesce(details, '{}') || jsonb_build_object('citation_key', key)
  from ${HELD_PAPERS} where (held.library_id, held.paper_id) = (citation.library_id, citation.paper_id) and ${IS_KEPT})`;

export interface ExportedFile {
  filename: string;
  type: string;
  content: AsyncIterable<string>;
}

export async function exportLibrary(db: Db, viewer: Viewer, id: string, format: ExportFormat): Promise<ExportedFile> {
  const library = await readableLibrary(db, viewer, id);
  await db.transaction((tx) => assignKeys(tx, id));
  const { extension, type, head, entry } = WRITERS[format];
  async function* content(): AsyncIterable<string> {
    yield head;
    for await (const references of referencesOf(db, id)) yield references.map(entry).join('');
  }
  return { filename: `${library.name}.${extension}`, type: `${type}; charset=utf-8`, content: content() };
}

/** In the order of their keys, so that a file under version control changes no more than the library did. */
async function* referencesOf(db: Queries, library_id: string): AsyncGenerator<Reference[]> {
  for (let after = ''; ;) {
    const rows = await db.rows<{ folded_key: string; reference: Reference | null }>(sql`
      select folded_key, ${REFERENCE} as reference
      from citations citation where library_id = ${library_id} and folded_key > ${after}
      order by folded_key limit ${PAPERS_PER_QUERY}`);
    if (rows.length === 0) return;
    yield rows.flatMap(({ reference }) => reference ?? []);
    after = rows.at(-1)!.folded_key;
  }
}

/** Some of a library's papers as it exports them, by their ids. */
export async function citeFrom(tx: Tx, library_id: string, paper_ids: string[]): Promise<Map<string, Reference>> {
  await assignKeys(tx, library_id, paper_ids);
  const rows = await tx.rows<{ paper_id: string; reference: Reference | null }>(sql`
    select paper_id, ${REFERENCE} as reference from citations citation
    where library_id = ${library_id} and paper_id = any (${paper_ids}::uuid[])`);
  return new Map(rows.flatMap(({ paper_id, reference }) => (reference ? [[paper_id, reference] as const] : [])));
}
