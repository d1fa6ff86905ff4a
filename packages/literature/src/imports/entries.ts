import type { ImportOutcome } from '#contract';
import { type Queries, raw, sql, toJson } from '#db';
import type { ActionContext } from '#engine';
import type { Reference } from '../bibliography/reference.ts';
import type { ReadDocument } from '../documents/index.ts';
import type { PaperIds, PaperRecord } from '../sources/record.ts';

/** Small enough that the pool, which takes one writer at a time, is never held for long. */
export const ENTRIES_PER_COMMIT = 500;

/** A row of `import_entries`. */
export interface StoredEntry {
  position: number;
  file: string;
  line: number | null;
  title: string | null;
  reference: Reference | null;
  pdf: string | null;
  document: ReadDocument | null;
  outcome: ImportOutcome | null;
  paper_id: string | null;
  cause: string | null;
}

export interface PendingEntry extends Pick<StoredEntry, 'position' | 'cause'> {
  reference: Reference;
}

/** The entries after a position that have been read and not yet added, a commit's worth at a time. */
export async function* pendingEntries(ctx: ActionContext, after = 0): AsyncGenerator<PendingEntry[]> {
  const total = await entryCount(ctx.db, ctx.run.id);
  // A range rather than a limit: PostgreSQL has no statistics on rows this new, and would sort them all each time.
  for (let start = after; start < total; start += ENTRIES_PER_COMMIT) {
    const end = Math.min(total, start + ENTRIES_PER_COMMIT);
    const entries = await ctx.db.rows<PendingEntry>(sql`select position, reference, cause from import_entries
      where run_id = ${ctx.run.id} and position > ${start} and position <= ${end} and outcome is null order by position`);
    if (entries.length > 0) yield entries;
    ctx.progress(end, total);
  }
}

export async function entryCount(db: Queries, run_id: string): Promise<number> {
  const last = await db.row<{ position: number }>(
    sql`select position from import_entries where run_id = ${run_id} order by position desc limit 1`,
  );
  return last?.position ?? 0;
}

/** Every change must name the same columns. */
export async function changeEntries(
  tx: Queries,
  run_id: string,
  changes: (Pick<StoredEntry, 'position'> & Partial<StoredEntry>)[],
): Promise<void> {
  if (!changes[0]) return;
  const columns = Object.keys(changes[0]).filter((name) => name !== 'position');
  await tx.execute(sql`update import_entries entry set ${raw(columns.map((name) => `${name} = given.${name}`).join())}
    from json_populate_recordset(null::import_entries, ${toJson(changes)}) given
    where entry.run_id = ${run_id} and entry.position = given.position
      and entry.position = any (${changes.map(({ position }) => position)}::int[])`);
}

/** Joins warnings, each once. */
export const causes = (...all: (string | null | undefined | false)[]): string | null =>
  all.reduce<string>((text, cause) => (cause && !text.includes(cause) ? `${text} ${cause}` : text), '').trim() || null;

/** What a paper is called while only its id is known. */
export const standInTitle = ({ arxiv_id, doi }: PaperIds): string => (arxiv_id ? `arXiv:${arxiv_id}` : `doi:${doi}`);

export const hasTitle = (record: PaperRecord): boolean => record.title !== '' && record.title !== standInTitle(record);
