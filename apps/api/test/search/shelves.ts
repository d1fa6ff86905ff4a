import type { Library, Snippet } from '#contract';
import { includePapers, type PaperRecord, paperRecord, poolPapers, readDocument, saveDocument } from '#literature';
import { type Lab, makePdf, type Member, type PaperToPrint } from '#testkit';

export async function addLibrary(
  owner: Member,
  name: string,
  visibility: Library['visibility'] = 'personal',
): Promise<string> {
  const definition = { statement: 'How lichens live and travel.', categories: ['cs.CL'], keywords: ['lichen'] };
  return (await owner.api('POST /libraries', { body: { name, visibility, definition } })).id;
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
