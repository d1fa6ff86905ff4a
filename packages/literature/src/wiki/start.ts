import { type IngestRequest, invalid, type Voyage } from '#contract';
import { sql, type Viewer } from '#db';
import type { Host, Idempotency } from '#engine';
import { joinedProject } from '#lab';
import { managedLibrary } from '../libraries/find.ts';
import { counted } from './common.ts';
import { wikiBootstrap, wikiCompile, wikiIngest } from './kinds.ts';

export interface Requester {
  viewer: Viewer;
  idempotency?: Idempotency;
}

export async function startIngest(
  host: Host,
  by: Requester,
  library_id: string,
  params: IngestRequest,
): Promise<Voyage> {
  const { name } = await managedLibrary(host.db, by.viewer, library_id);
  const [kind, verb] = params.mode === 'bootstrap' ? [wikiBootstrap, 'Build'] : [wikiIngest, 'Sync'];
  return host.tasks.start(kind, { ...by, library_id, goal: `${verb} the library “${name}”`, params });
}

/** The task belongs to the library, so a link from the topic is not enough to start it. */
export async function startTopicIngest(
  host: Host,
  by: Requester,
  project_id: string,
  { library_id, ...request }: IngestRequest & { library_id?: string },
): Promise<Voyage> {
  await joinedProject(host.db, by.viewer, project_id);
  const linked = await host.db.rows<{
    id: string;
  }>(sql`select id from project_libraries join libraries on id = library_id
    where project_id = ${project_id} and trashed_at is null and id = coalesce(${library_id ?? null}, id)`);
  if (linked.length === 1) return startIngest(host, by, linked[0]!.id, request);
  const message =
    linked.length > 1
      ? 'is needed, since the topic links several libraries'
      : 'must be a library that the topic links; link one first';
  throw invalid({ field: 'library_id', message });
}

export async function startArticles(host: Host, by: Requester, library_id: string, ids: string[]): Promise<Voyage> {
  const { name } = await managedLibrary(host.db, by.viewer, library_id);
  const paper_ids = [...new Set(ids)];
  const goal = `Write ${counted(paper_ids.length, 'article')} for “${name}”`;
  return host.tasks.start(wikiCompile, { ...by, library_id, goal, params: { paper_ids } });
}
