import { Id, LIBRARY_KINDS, type Page, STATUS_GROUPS, type Voyage, type VoyageQuery } from '#contract';
import { canSeeRun, containing, join, managedLibraries, projectsOf, type Queries, readCursor } from '#db';
import { type Sql, sql, toPage, type Viewer } from '#db';
import { selectVoyages } from './voyage-view.ts';

/** Active runs are kept out of the index of goals, to spare each step's commit. This has them found by their status. */
const goalHas = (words: string): Sql => sql`goal ilike ${containing(words)}
  and (status <> all (${STATUS_GROUPS.active}) or status = any (${STATUS_GROUPS.active}))`;

function filterOf(query: VoyageQuery): Sql {
  const { project_id, library_id, scope, kind, status, q, ids } = query;
  const after = readCursor(query, Id);
  const statuses = status && ((STATUS_GROUPS as Record<string, readonly string[]>)[status] ?? [status]);
  const conditions = [
    sql`true`,
    after && sql`run.id < ${after}`,
    project_id && sql`run.project_id = ${project_id} and kind <> all (${LIBRARY_KINDS})`,
    library_id && sql`run.library_id = ${library_id}`,
    scope && sql`run.project_id is null and run.library_id is null`,
    kind && sql`kind = ${kind}`,
    statuses && sql`status = any (${statuses})`,
    q?.trim() && goalHas(q.trim()),
    ids && sql`run.id = any (${ids})`,
  ];
  return join(conditions.filter(Boolean), ' and ');
}

export async function listVoyages(db: Queries, viewer: Viewer, query: VoyageQuery): Promise<Page<Voyage>> {
  const newest = (within: Sql): Sql => sql`(select run.id from voyage_runs run
    where ${within} and ${filterOf(query)} and ${canSeeRun(viewer)} order by run.id desc limit ${query.limit + 1})`;
  // Someone who sees few of many runs is served from the head of each of their lists, not by passing over the rest.
  const isNarrow = viewer.role === 'admin' || query.project_id || query.library_id || query.ids;
  const found = isNarrow
    ? newest(sql`true`)
    : sql`select head.id from (${projectsOf(viewer)}) mine(id), lateral ${newest(sql`run.project_id = mine.id`)} head
      union select head.id from (${managedLibraries(viewer)}) mine(id), lateral ${newest(sql`run.library_id = mine.id`)} head
      union ${newest(sql`run.created_by = ${viewer.id}`)}
      order by id desc limit ${query.limit + 1}`;
  const rows = await db.rows<Voyage>(sql`${selectVoyages()} where run.id = any (array(${found})) order by run.id desc`);
  return toPage(rows, query, ({ id }) => id);
}
