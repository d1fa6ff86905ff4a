import type { Snippet } from '#contract';
import { newId, sql, toJson } from '#db';
import { includePapers, type PaperRecord, paperRecord, poolPapers, readDocument, saveDocument } from '#literature';
import { type Lab, makePdf, type Member, type PaperToPrint } from '#testkit';

export async function addLibrary(lab: Lab, owner: Member, name: string, visibility = 'personal'): Promise<string> {
  const id = newId();
  const definition = { statement: name, categories: ['cs.CL'], keywords: ['lichen'] };
  await lab.db.execute(sql`insert into libraries (id, name, visibility, definition, created_by)
    values (${id}, ${name}, ${visibility}, ${toJson(definition)}, ${owner.id})`);
  return id;
}

/** As a source describes them, unless they are `imported` from somebody's file. */
export const addPapers = (
  lab: Lab,
  library_id: string,
  papers: Partial<PaperRecord>[],
  { imported = false } = {},
): Promise<string[]> =>
  lab.db.transaction(async (tx) => {
    const records = papers.map((paper) => paperRecord(paper));
    const ids = await poolPapers(tx, records, { verified: !imported });
    await includePapers(
      tx,
      library_id,
      ids.map((paper_id, index) => ({ paper_id, own_record: imported ? records[index] : null })),
    );
    return ids;
  });

/** Uploaded to a library, or without one as if from arXiv. */
export async function addPdf(
  lab: Lab,
  paper_id: string,
  library_id: string | null,
  paper: PaperToPrint | Buffer,
): Promise<void> {
  const bytes = Buffer.isBuffer(paper) ? paper : await makePdf(paper);
  const document = await readDocument(lab.files, library_id ? { file_hash: await lab.files.put(bytes) } : { bytes });
  await lab.db.transaction((tx) => saveDocument(tx, { paper_id, library_id }, document));
}

export const marked = (snippet: Snippet): string =>
  snippet.map(({ text, match }) => (match ? `«${text}»` : text)).join('');
