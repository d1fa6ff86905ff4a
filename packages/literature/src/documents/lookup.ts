import { notFound, type PaperDocument } from '#contract';
import { type Queries, readableLibraries, sql, type Sql, type Viewer } from '#db';
import { HELD_PAPERS } from '../libraries/memberships.ts';

const SUMMARY = sql`document.id, document.paper_id, document.library_id, document.page_count, document.affiliations,
  (select coalesce(json_agg(figure order by number), '[]') from (
    select number, label, caption, page, width, height from figures where document_id = document.id
  ) figure) as figures`;

const servesLibrary = (library_id: Sql | string | null): Sql =>
  sql`(document.library_id is null or document.library_id = ${library_id})`;

/** A condition that this library can read the paper's full text. */
export const hasFullText = (paper_id: Sql | string, library_id: Sql | string | null): Sql =>
  sql`exists (select from documents document where document.paper_id = ${paper_id} and ${servesLibrary(library_id)})`;

/** An expression for the affiliations on the paper's arXiv PDF, or null where that was not read. */
export const affiliationsOf = (paper_id: Sql): Sql =>
  sql`(select affiliations from documents document where document.paper_id = ${paper_id} and document.library_id is null)`;

/** For tasks: the library's own upload, else the text from arXiv. Whatever is made from an upload must stay in its library. */
export const findDocument = (
  db: Queries,
  paper_id: string,
  library_id: string | null,
): Promise<(PaperDocument & { text: string }) | undefined> =>
  db.row(sql`select ${SUMMARY}, document.text from documents document
    where document.paper_id = ${paper_id} and ${servesLibrary(library_id)} order by document.library_id nulls last limit 1`);

/** A query for the ids of the libraries through which the viewer may read `documents document`. */
export const librariesReading = (viewer: Viewer, library_id?: string): Sql =>
  sql`select member.library_id from library_papers member
    where member.paper_id = document.paper_id and ${servesLibrary(sql`member.library_id`)}
      and member.library_id in (${readableLibraries(viewer)})
      and (${library_id ?? null}::uuid is null or member.library_id = ${library_id ?? null})`;

/** Selects `columns` of the document that meets `where`, provided that the viewer may read it. */
export async function openDocument<Row>(
  db: Queries,
  viewer: Viewer,
  { columns, where, library_id }: { columns: Sql; where: Sql; library_id?: string },
): Promise<Row> {
  const row = await db.row<Row>(sql`select ${columns} from documents document
    where ${where} and exists (${librariesReading(viewer, library_id)}) order by document.library_id nulls last limit 1`);
  if (!row) throw notFound('document', 'full text');
  return row;
}

export const documentOfPaper = (
  db: Queries,
  viewer: Viewer,
  paper_id: string,
  library_id?: string,
): Promise<PaperDocument> =>
  openDocument(db, viewer, { columns: SUMMARY, where: sql`document.paper_id = ${paper_id}`, library_id });

export const documentText = (db: Queries, viewer: Viewer, id: string): Promise<{ text: string }> =>
  openDocument(db, viewer, { columns: sql`document.text`, where: sql`document.id = ${id}` });

/** The name of a figure's image in the file store. */
export async function figureFile(db: Queries, viewer: Viewer, id: string, number: number): Promise<string> {
  const { file_hash } = await openDocument<{ file_hash: string | null }>(db, viewer, {
    columns: sql`(select file_hash from figures where document_id = document.id and number = ${number})`,
    where: sql`document.id = ${id}`,
  });
  if (!file_hash) throw notFound('figure');
  return file_hash;
}

/** Only uploads have a file: a PDF from arXiv is read, and not served again. */
export async function uploadedFile(
  db: Queries,
  viewer: Viewer,
  id: string,
): Promise<{ file_hash: string; title: string }> {
  const { file_hash, title } = await openDocument<{ file_hash: string | null; title: string }>(db, viewer, {
    columns: sql`document.file_hash, (select paper.title from ${HELD_PAPERS}
      where held.library_id = document.library_id and held.paper_id = document.paper_id)`,
    where: sql`document.id = ${id}`,
  });
  if (!file_hash) throw notFound('file', 'uploaded PDF');
  return { file_hash, title };
}
