import { forbidden, type Library, notFound } from '#contract';
import { managedLibraries, type Queries, readableLibraries, sql, type Viewer } from '#db';

export interface StoredIngestState {
  watermark: string;
  last_run: { voyage_id: string; finished_at: string };
}

/** A row of `libraries`. */
export interface LibraryRow extends Pick<
  Library,
  | 'id'
  | 'name'
  | 'visibility'
  | 'definition'
  | 'language'
  | 'monthly_budget'
  | 'daily_sync'
  | 'provider_id'
  | 'created_by'
> {
  ingest_state: StoredIngestState | null;
}

/** For tasks, whose right to the library was checked when they started. */
export async function libraryById(db: Queries, id: string | null): Promise<LibraryRow> {
  const library = await db.row<LibraryRow>(sql`select * from libraries where id = ${id} and trashed_at is null`);
  if (!library) throw notFound('library');
  return library;
}

export async function readableLibrary(
  db: Queries,
  viewer: Viewer,
  id: string,
): Promise<LibraryRow & { can_manage: boolean }> {
  const library = await db.row<LibraryRow & { can_manage: boolean }>(sql`
    select *, id in (${managedLibraries(viewer)}) as can_manage from libraries
    where id = ${id} and id in (${readableLibraries(viewer)})`);
  if (!library) throw notFound('library');
  return library;
}

export async function managedLibrary(db: Queries, viewer: Viewer, id: string): Promise<LibraryRow> {
  const library = await readableLibrary(db, viewer, id);
  if (!library.can_manage) throw forbidden("Only this library's creator and curators can do that.");
  return library;
}
