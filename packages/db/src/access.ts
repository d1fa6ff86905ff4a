// The one access rule. Each function is a SQL condition, used alike by lists, details, streams, files and search.
import sql, { type Sql } from 'sql-template-tag';

/** `id` may be a SQL expression, to ask about many people in one query. */
export interface Viewer {
  id: string | Sql;
  role: string;
}

const isAdmin = (viewer: Viewer): boolean => viewer.role === 'admin';

/** Trashed topics and libraries take no part in anything but the trash itself. */
interface Shelf {
  trashed?: boolean;
}

const onShelf = ({ trashed }: Shelf): Sql => (trashed ? sql`trashed_at is not null` : sql`trashed_at is null`);

/** A query for the ids of the topics that the viewer is a member of; with `owned`, an owner of. */
export function projectsOf(viewer: Viewer, { owned, ...shelf }: Shelf & { owned?: boolean } = {}): Sql {
  if (isAdmin(viewer)) return sql`select id from projects where ${onShelf(shelf)}`;
  return sql`select project_id from project_members joined join projects on projects.id = project_id
    where joined.user_id = ${viewer.id} and ${onShelf(shelf)} ${owned ? sql`and joined.role = 'owner'` : sql``}`;
}

function manages(viewer: Viewer): Sql {
  if (isAdmin(viewer)) return sql`true`;
  return sql`(libraries.created_by = ${viewer.id}
    or libraries.id in (select library_id from library_curators where user_id = ${viewer.id}))`;
}

/** A query for the ids of the libraries that the viewer created or curates. */
export const managedLibraries = (viewer: Viewer, shelf: Shelf = {}): Sql =>
  sql`select id from libraries where ${onShelf(shelf)} and ${manages(viewer)}`;

/** A query for the ids of the libraries whose papers the viewer may read. A link from a topic lets its members read. */
export const readableLibraries = (viewer: Viewer): Sql =>
  sql`select id from libraries where trashed_at is null and (visibility = 'public' or ${manages(viewer)}
    or libraries.id in (select library_id from project_libraries where project_id in (${projectsOf(viewer)})))`;

/** A condition on `voyage_runs run`. A run with neither topic nor library is the admins' alone. */
export function canSeeRun(viewer: Viewer): Sql {
  const isKept = sql`(run.project_id is null or run.project_id <> all (array(select id from projects where trashed_at is not null)))
    and (run.library_id is null or run.library_id <> all (array(select id from libraries where trashed_at is not null)))`;
  if (isAdmin(viewer)) return isKept;
  return sql`${isKept} and (run.project_id = any (array(${projectsOf(viewer)}))
    or run.library_id = any (array(${managedLibraries(viewer)}))
    or (run.created_by = ${viewer.id} and coalesce(run.project_id, run.library_id) is not null))`;
}

/** A condition on `voyage_runs run`: who may approve, answer, suggest and retry. No admin stands in for a creator. */
export const canSteerRun = (viewer: Viewer): Sql =>
  sql`${canSeeRun(viewer)} and (not run.creator_steers or run.created_by = ${viewer.id})`;

/** A condition on `skills skill`. A skill without an author is built in. */
export const canEditSkill = (viewer: Viewer): Sql =>
  isAdmin(viewer) ? sql`skill.created_by is not null` : sql`coalesce(skill.created_by = ${viewer.id}, false)`;

/** A condition on `skills skill`. A topic's members see whatever it has enabled, since it shapes their tasks. */
export function canSeeSkill(viewer: Viewer): Sql {
  if (isAdmin(viewer)) return sql`true`;
  return sql`(skill.visibility = 'public' or skill.created_by = ${viewer.id}
    or skill.id in (select skill_id from project_skills where project_id in (${projectsOf(viewer)})))`;
}
