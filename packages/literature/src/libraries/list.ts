import { mapValues, sum } from 'es-toolkit';
import {
  type IngestState,
  KEPT_STATUSES,
  type Library,
  type LibraryQuery,
  notFound,
  type Page,
  PaperStatus,
} from '#contract';
import {
  canSeeRun,
  containing,
  empty,
  managedLibraries,
  newestFirst,
  projectsOf,
  type Queries,
  readableLibraries,
  sql,
  type Sql,
  type Viewer,
} from '#db';
import { readableLibrary } from './find.ts';

type StoredCounts = Record<PaperStatus, number> | null;
type Row = Omit<Library, 'counts'> & { counts: StoredCounts };

const INGEST_KEY = 'ingest/';

/** A library has one unfinished build or sync at most. */
export const ingestKeyOf = (library_id: string | null): string => INGEST_KEY + library_id;

/** An expression on `libraries`. */
export const MONTHLY_USED = sql`coalesce((select prompt_tokens + completion_tokens from usage_counters
  where key = libraries.id || to_char(now(), '/YYYY-MM')), 0)`;

const selectLibraries = (viewer: Viewer, trashed = false): Sql => sql`
  select id, name, visibility, definition, language, monthly_budget, daily_sync, provider_id, created_by, trashed_at, created_at,
    ${MONTHLY_USED} as monthly_used,
    (select json_build_object('id', id, 'name', name) from users where id = created_by) as creator,
    (select coalesce(json_agg(json_build_object('id', id, 'name', name) order by name, id), '[]')
      from library_curators join users on id = user_id where library_id = libraries.id) as curators,
    id in (${managedLibraries(viewer, { trashed })}) as can_manage,
    (select to_json(counts) from library_counts counts where library_id = libraries.id) as counts,
    exists (select from voyage_runs where exclusive_key = ${INGEST_KEY} || libraries.id and finished_at is null) as is_running,
    ingest_state -> 'last_run' ->> 'finished_at' as last_synced_at
  from libraries where id in (${trashed ? managedLibraries(viewer, { trashed }) : readableLibraries(viewer)})`;

export function countsOf(stored: StoredCounts): Library['counts'] {
  const counts = mapValues(PaperStatus.enum, (status) => stored?.[status] ?? 0);
  return { ...counts, kept: sum(KEPT_STATUSES.map((status) => counts[status])), total: sum(Object.values(counts)) };
}

const withCounts = (row: Row): Library => ({ ...row, counts: countsOf(row.counts) });

export async function listLibraries(db: Queries, viewer: Viewer, query: LibraryQuery): Promise<Page<Library>> {
  const { trashed, managed, project_id, q } = query;
  const linked = sql`select library_id from project_libraries where project_id = ${project_id} and project_id in (${projectsOf(viewer)})`;
  const select = sql`${selectLibraries(viewer, trashed)}
    ${managed ? sql`and id in (${managedLibraries(viewer, { trashed })})` : empty}
    ${project_id ? sql`and id in (${linked})` : empty} ${q ? sql`and name ilike ${containing(q)}` : empty}`;
  const page = await newestFirst<Row>(db, select, query);
  return { ...page, items: page.items.map(withCounts) };
}

export async function showLibrary(db: Queries, viewer: Viewer, id: string): Promise<Library> {
  const row = await db.row<Row>(sql`${selectLibraries(viewer)} and id = ${id}`);
  if (!row) throw notFound('library');
  return withCounts(row);
}

/** A reader learns that a task runs, and whether its page would open for them. */
export async function showIngestState(db: Queries, viewer: Viewer, id: string): Promise<IngestState> {
  const { ingest_state } = await readableLibrary(db, viewer, id);
  const find = (
    condition: Sql,
  ): Promise<{ id: string; status: IngestState['running_status']; can_open: boolean } | undefined> =>
    db.row(
      sql`select id, status, coalesce(${canSeeRun(viewer)}, false) as can_open from voyage_runs run where ${condition}`,
    );
  const running = await find(sql`exclusive_key = ${ingestKeyOf(id)} and finished_at is null`);
  const last = ingest_state && (await find(sql`id = ${ingest_state.last_run.voyage_id}`));
  return {
    watermark: ingest_state?.watermark ?? null,
    running_voyage_id: running?.id ?? null,
    running_status: running?.status ?? null,
    can_open_running_voyage: running?.can_open ?? false,
    last_run: ingest_state && { ...ingest_state.last_run, can_open: last?.can_open ?? false },
  };
}
