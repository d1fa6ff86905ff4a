import { isBackupRunning, type Queries, raw, sql } from '#db';
import { defineSchedule } from '#engine';

/** A file is stored before the row that names it, by a task that may be paused for days. */
const GRACE_MS = 7 * 24 * 60 * 60 * 1000;

/** Asks the database which tables name files, so that a new one cannot be forgotten here. */
async function filesInUse(db: Queries): Promise<Set<string>> {
  const tables = await db.rows<{ name: string }>(sql`select quote_ident(table_name) as name
    from information_schema.columns where table_schema = 'public' and column_name = 'file_hash'`);
  const rows = await db.rows<{ file_hash: string }>(sql`
    ${raw(tables.map(({ name }) => `select file_hash from ${name} union`).join(' '))}
    select params ->> 'file_hash' from voyage_runs where params ? 'file_hash'
    union select pdf from import_entries
    union select figure ->> 'file_hash' from import_entries, json_array_elements(document -> 'figures') figure`);
  return new Set(rows.map(({ file_hash }) => file_hash));
}

/** Frees the PDFs and figures of deleted libraries, papers and imports. */
export const unusedFiles = defineSchedule({
  name: 'unused_files',
  cron: '40 3 * * *',
  async run({ db, files }, now) {
    const kept = await filesInUse(db);
    if (!(await isBackupRunning(db))) await files.prune(kept, new Date(now.getTime() - GRACE_MS));
  },
});
