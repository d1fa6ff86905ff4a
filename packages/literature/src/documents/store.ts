import type { Figure } from '#contract';
import { type FileStore, newId, type Queries, sql, toJson } from '#db';
import { type PdfContent, readPdf } from '../pdf/index.ts';
import { indexFullText } from '../search/entries.ts';
import { termsOf } from '../search/terms.ts';
import { type Chunk, chunksOf } from './chunks.ts';

/** A PDF from arXiv comes as `bytes` and is not kept. An upload is in the file store already. */
export type PdfSource = { bytes: Uint8Array } | { file_hash: string };

export interface ReadDocument extends Omit<PdfContent, 'blocks' | 'figures' | 'page_images'> {
  file_hash: string | null;
  figures: (Figure & { file_hash: string })[];
  chunks: Chunk[];
}

/** The slow half, which belongs outside any transaction. Throws `PdfError` for a file that cannot be read. */
export async function readDocument(files: FileStore, source: PdfSource, signal?: AbortSignal): Promise<ReadDocument> {
  const {
    blocks,
    figures,
    page_images: _,
    ...content
  } = await readPdf('bytes' in source ? source.bytes : files.path(source.file_hash), {
    signal,
  });
  return {
    ...content,
    file_hash: 'bytes' in source ? null : source.file_hash,
    chunks: chunksOf(blocks),
    figures: await Promise.all(
      figures.map(async ({ png, ...figure }, index) => ({
        ...figure,
        number: index + 1,
        file_hash: await files.put(png),
      })),
    ),
  };
}

export interface DocumentKey {
  paper_id: string;
  /** The library that a PDF was uploaded to; null for one from arXiv, which serves the whole lab. */
  library_id: string | null;
}

/** Saving the same PDF again changes nothing. Another upload for the same paper and library replaces the first. */
export async function saveDocument(tx: Queries, key: DocumentKey, document: ReadDocument): Promise<void> {
  const { paper_id, library_id } = key;
  const { file_hash, page_count, affiliations, text } = document;
  const id = newId();
  await tx.execute(
    sql`delete from documents where paper_id = ${paper_id} and library_id = ${library_id} and file_hash <> ${file_hash}`,
  );
  const isNew =
    await tx.execute(sql`insert into documents (id, paper_id, library_id, file_hash, page_count, affiliations, text)
    values (${id}, ${paper_id}, ${library_id}, ${file_hash}, ${page_count}, ${affiliations}, ${text}) on conflict do nothing`);
  if (!isNew) return;

  const figures = document.figures.map((figure) => ({ ...figure, document_id: id }));
  await tx.execute(sql`insert into figures select * from json_populate_recordset(null::figures, ${toJson(figures)})`);

  const chunks = document.chunks.map((chunk, index) => ({
    ...chunk,
    number: index + 1,
    terms: termsOf(`${chunk.section ?? ''} ${chunk.text}`).join(' '),
  }));
  await tx.execute(sql`insert into chunks (document_id, number, page, section, text, terms)
    select ${id}, number, page, section, text, to_tsvector('english', terms)
    from json_to_recordset(${toJson(chunks)}) as given (number int, page int, section text, text text, terms text)`);
  await indexFullText(tx, { ...key, text: chunks.map(({ section, text }) => `${section ?? ''} ${text}`).join(' ') });
}
