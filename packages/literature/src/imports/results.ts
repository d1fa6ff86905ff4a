import { z } from 'zod';
import { type ImportEntry, type ImportEntryQuery, type ImportResult, notFound, type Page } from '#contract';
import { canSeeRun, empty, type Queries, readCursor, sql, toPage, type Viewer } from '#db';

type Counts = Pick<ImportResult, 'added' | 'present' | 'unreadable' | 'pending' | 'warnings'>;

const HAS_WARNING = sql`outcome <> 'unreadable' and cause is not null`;

export async function countEntries(db: Queries, run_id: string): Promise<Counts> {
  const counts = await db.row<Counts>(sql`select
      count(*) filter (where outcome = 'added') as added,
      count(*) filter (where outcome = 'present') as present,
      count(*) filter (where outcome = 'unreadable') as unreadable,
      count(*) filter (where outcome is null) as pending,
      count(*) filter (where ${HAS_WARNING}) as warnings
    from import_entries where run_id = ${run_id}`);
  return counts!;
}

async function visibleImport(db: Queries, viewer: Viewer, id: string): Promise<Omit<ImportResult, keyof Counts>> {
  const run = await db.row<Omit<ImportResult, keyof Counts>>(sql`
    select id as voyage_id, library_id, params ->> 'file_name' as file_name, created_at from voyage_runs run
    where id = ${id} and kind = 'library_import' and ${canSeeRun(viewer)}`);
  if (!run) throw notFound('import');
  return run;
}

export async function importResult(db: Queries, viewer: Viewer, id: string): Promise<ImportResult> {
  return { ...(await visibleImport(db, viewer, id)), ...(await countEntries(db, id)) };
}

export async function listImportEntries(
  db: Queries,
  viewer: Viewer,
  id: string,
  query: ImportEntryQuery,
): Promise<Page<ImportEntry>> {
  await visibleImport(db, viewer, id);
  const { outcome, limit } = query;
  const filter = outcome === 'warning' ? sql`and ${HAS_WARNING}` : outcome ? sql`and outcome = ${outcome}` : empty;
  const rows = await db.rows<ImportEntry>(sql`select position, file, line, outcome, title, paper_id, cause
    from import_entries where run_id = ${id} and position > ${readCursor(query, z.int32()) ?? 0} ${filter}
    order by position limit ${limit + 1}`);
  return toPage(rows, query, ({ position }) => position);
}
