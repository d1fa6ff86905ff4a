import { conflict, type FactPack, type Manuscript, type ManuscriptBuild } from '#contract';
import { type ManuscriptFile, type ManuscriptQuery, notFound, type Page } from '#contract';
import { containing, empty, newestFirst, projectsOf, type Queries, raw, sql, type Sql } from '#db';
import type { Tx, Viewer } from '#db';
import { personOf } from '#engine';
import { joinedProject } from '#lab';

/** Ends in a join, to which a condition on `manuscript` is added. */
const MANUSCRIPTS = sql`select manuscript.id, project_id, title, template, manuscript.version, main_file, build.ok as compiled,
    ${personOf(sql`manuscript.created_by`)} as creator, newest.created_at as updated_at, trashed_at, manuscript.created_at
  from manuscripts manuscript
  join manuscript_versions newest on (newest.manuscript_id, newest.version) = (manuscript.id, manuscript.version)
  left join manuscript_builds build on (build.manuscript_id, build.version) = (manuscript.id, manuscript.version)`;

export const BUILD = sql`version, ok, diagnostics, pages, created_at`;

export const writingKey = (id: string): string => `writing/${id}`;
export const reviewKey = (id: string): string => `review/${id}`;

export async function listManuscripts(
  db: Queries,
  viewer: Viewer,
  project_id: string,
  query: ManuscriptQuery,
): Promise<Page<Manuscript>> {
  await joinedProject(db, viewer, project_id);
  const listed = sql`${MANUSCRIPTS} where project_id = ${project_id} and trashed_at is ${raw(query.trashed ? 'not null' : 'null')}
    ${query.q ? sql`and title ilike ${containing(query.q)}` : empty}`;
  return newestFirst(db, listed, query);
}

async function find(db: Queries, condition: Sql): Promise<Manuscript> {
  const manuscript = await db.row<Manuscript>(sql`${MANUSCRIPTS} where ${condition}`);
  if (!manuscript) throw notFound('manuscript');
  return manuscript;
}

/** A topic's members see its manuscripts, those in the trash too. */
export const visibleManuscript = (db: Queries, viewer: Viewer, id: string): Promise<Manuscript> =>
  find(db, sql`manuscript.id = ${id} and project_id in (${projectsOf(viewer)})`);

export function kept(manuscript: Manuscript): Manuscript {
  if (manuscript.trashed_at) throw conflict('MANUSCRIPT_TRASHED', 'This manuscript is in the trash. Restore it first.');
  return manuscript;
}

/** For a task, which may reach only the manuscripts of its own topic that are not in the trash. */
export const manuscriptOfTopic = async (db: Queries, project_id: string | null, id: string): Promise<Manuscript> =>
  kept(await find(db, sql`manuscript.id = ${id} and project_id = ${project_id}`));

/** No version is saved until the transaction ends. */
export async function holdManuscript(tx: Tx, id: string): Promise<void> {
  await tx.execute(sql`select from manuscripts where id = ${id} for no key update`);
}

/** For a change, which a manuscript in the trash refuses. */
export async function lockManuscript(tx: Tx, viewer: Viewer, id: string): Promise<Manuscript> {
  await holdManuscript(tx, id);
  return kept(await visibleManuscript(tx, viewer, id));
}

export function listFiles(db: Queries, id: string, version: number): Promise<ManuscriptFile[]> {
  return db.rows(sql`select path, size, file_hash from manuscript_files
    where manuscript_id = ${id} and since <= ${version} and (until is null or until > ${version})
    order by path collate "C"`);
}

export async function loadFacts(db: Queries, id: string): Promise<FactPack> {
  return (await db.row<{ facts: FactPack }>(sql`select facts from manuscripts where id = ${id}`))!.facts;
}

export interface StoredBuild extends ManuscriptBuild {
  /** The PDF. */
  file_hash: string | null;
}

export function loadBuild(db: Queries, id: string, version: number): Promise<StoredBuild | undefined> {
  return db.row(
    sql`select ${BUILD}, file_hash from manuscript_builds where manuscript_id = ${id} and version = ${version}`,
  );
}
