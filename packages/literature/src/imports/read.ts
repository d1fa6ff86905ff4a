import { parse } from 'node:path/posix';
import { z } from 'zod';
import { type FileStore, sql, toJson } from '#db';
import { type ActionContext, defineAction } from '#engine';
import type { Finding } from '../bibliography/read-upload.ts';
import { causeOf, toEntry } from '../bibliography/reference.ts';
import { PDF_LIMITS, PdfError } from '../pdf/index.ts';
import { counted } from '../wiki/common.ts';
import { causes, changeEntries, ENTRIES_PER_COMMIT, entryCount, type StoredEntry } from './entries.ts';
import { eachPdf } from './pdfs.ts';
import { countEntries } from './results.ts';

export const UploadParams = z.object({ file_hash: z.hash('sha256'), file_name: z.string() });

export const readUpload = defineAction({
  name: 'import.read',
  params: UploadParams,
  async run(ctx, upload) {
    await storeEntries(ctx, upload);
    const pdfs = await identifyPdfs(ctx);
    if (pdfs.failed > 0) return { error: pdfs.failures[0]?.error };
    const { pending, unreadable } = await countEntries(ctx.db, ctx.run.id);
    ctx.log(
      `Read ${counted(pending, 'entry', 'entries')}; ${unreadable} could not be read.`,
      unreadable > 0 ? 'warning' : 'info',
    );
    return { read: pending, unreadable };
  },
});

async function storeEntries(ctx: ActionContext, { file_hash, file_name }: z.infer<typeof UploadParams>): Promise<void> {
  const { openUpload, readFiles } = await import('../bibliography/read-upload.ts');
  using upload = await openUpload({ name: file_name, path: ctx.files.path(file_hash) });
  const storedBefore = await entryCount(ctx.db, ctx.run.id);
  const rows: object[] = [];
  const save = (): Promise<number> =>
    ctx.commit((tx) =>
      tx.execute(sql`insert into import_entries
        select * from json_populate_recordset(null::import_entries, ${toJson(rows.splice(0))})`),
    );

  let position = 0;
  for await (const finding of readFiles(upload.files)) {
    ctx.signal.throwIfAborted();
    if (++position <= storedBefore) continue;
    rows.push({ run_id: ctx.run.id, position, ...(await entryOf(ctx.files, finding)) });
    if (rows.length === ENTRIES_PER_COMMIT) await save();
  }
  await save();
}

async function entryOf(files: FileStore, { pdf, ...finding }: Finding): Promise<Partial<StoredEntry>> {
  const entry: Partial<StoredEntry> = { ...finding, title: finding.reference?.title || null };
  if (pdf && pdf.size > PDF_LIMITS.bytes) {
    entry.cause = causes(entry.cause, new PdfError('too_large').message);
  } else if (pdf && (finding.reference || !finding.cause)) {
    try {
      entry.pdf = await files.put(await pdf.bytes());
    } catch (error) {
      entry.cause = causes(entry.cause, causeOf(error));
    }
  }
  return entry.reference || entry.pdf ? entry : { ...entry, outcome: 'unreadable' };
}

/** A PDF without an entry says on its first page which paper it is. */
const identifyPdfs = (ctx: ActionContext): ReturnType<typeof eachPdf> =>
  eachPdf(ctx, sql`reference is null and outcome is null`, (tx, { position, file }, document) => {
    if (document instanceof PdfError) {
      return changeEntries(tx, ctx.run.id, [{ position, outcome: 'unreadable', cause: document.message }]);
    }
    const { reference } = toEntry({
      title: (document.title ?? (parse(file).name.trim() || 'Untitled')).slice(0, 1000),
      arxiv_id: document.arxiv_id ?? undefined,
      doi: document.doi ?? undefined,
    });
    const isNamed = document.title ?? reference.arxiv_id ?? reference.doi;
    const cause = isNamed ? null : "No title was found in the PDF, so it bears the file's name.";
    if (!document.title && isNamed) reference.title = '';
    return changeEntries(tx, ctx.run.id, [{ position, reference, title: reference.title || null, document, cause }]);
  });
