import { availableParallelism } from 'node:os';
import { z } from 'zod';
import { type Sql, sql, type Tx } from '#db';
import { type ActionContext, type BatchResult, defineAction } from '#engine';
import { type ReadDocument, readDocument, saveDocument } from '../documents/index.ts';
import { PdfError } from '../pdf/index.ts';
import { causes, changeEntries, type StoredEntry } from './entries.ts';

type PdfEntry = Pick<StoredEntry, 'position' | 'file' | 'title' | 'paper_id' | 'cause'> & { id: string; pdf: string };

/** Reads the PDFs of the entries that meet a condition. A PDF's own fault is a result, since no retry would mend it. */
export async function eachPdf(
  ctx: ActionContext,
  where: Sql,
  save: (tx: Tx, entry: PdfEntry, document: ReadDocument | PdfError) => Promise<void>,
): Promise<BatchResult> {
  const entries = await ctx.db.rows<PdfEntry>(sql`
    select position::text as id, position, file, title, paper_id, cause, pdf from import_entries
    where run_id = ${ctx.run.id} and pdf is not null and ${where} order by position`);
  return ctx.each(
    entries,
    async (entry, item) => {
      const readBefore = await ctx.db.row<Pick<StoredEntry, 'document'>>(
        sql`select document from import_entries where run_id = ${ctx.run.id} and position = ${entry.position}`,
      );
      const document =
        readBefore?.document ?? (await readDocument(ctx.files, { file_hash: entry.pdf }, item.signal).catch(ownFault));
      if (document instanceof PdfError) item.log(`${entry.title ?? entry.file}: ${document.message}`, 'warning');
      await item.commit((tx) => save(tx, entry, document));
    },
    { label: ({ title, file }) => title ?? file, concurrency: availableParallelism() },
  );
}

function ownFault(error: unknown): PdfError {
  if (error instanceof PdfError) return error;
  throw error;
}

export const extractText = defineAction({
  name: 'import.extract_text',
  params: z.object({}),
  async run(ctx) {
    const { id, library_id } = ctx.run;
    // A paper has one PDF in a library: that of its first entry, as supplements tend to follow.
    const isFirstPdf = sql`position in (select min(position) from import_entries
      where run_id = ${id} and pdf is not null and paper_id is not null group by paper_id)`;
    const result = await eachPdf(ctx, isFirstPdf, async (tx, { position, paper_id, cause }, document) => {
      const fault = document instanceof PdfError;
      if (!fault) await saveDocument(tx, { paper_id: paper_id!, library_id }, document);
      await changeEntries(tx, id, [{ position, document: null, cause: causes(cause, fault && document.message) }]);
    });
    // Every PDF's own fault has been recorded, so what is left is worth a retry.
    if (result.failed > 0) return { ...result, error: result.failures[0]?.error };
    await ctx.commit((tx) =>
      tx.execute(sql`update import_entries set document = null where run_id = ${id} and document is not null`),
    );
    return result;
  },
});
