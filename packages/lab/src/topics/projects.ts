import {
  type Activity,
  forbidden,
  invalid,
  type NewProject,
  notFound,
  type Page,
  type PageQuery,
  type Project,
  type ProjectChange,
  type ProjectDetail,
  type ProjectMember,
  type ProjectQuery,
} from '#contract';
import {
  containing,
  empty,
  newestFirst,
  newId,
  projectsOf,
  type Queries,
  recordActivity,
  type Sql,
  sql,
  type Tx,
  type Viewer,
} from '#db';
import type { Caller } from '../accounts/users.ts';

const selectProjects = (viewer: Viewer, trashed = false): Sql => sql`
  select id, name, description, language, provider_id, trashed_at, created_at,
    ${viewer.role === 'admin'} or id in (${projectsOf(viewer, { owned: true, trashed })}) as can_manage,
    (select count(*) from project_members where project_id = projects.id) as member_count
  from projects where id in (${projectsOf(viewer, { owned: trashed, trashed })})`;

export function listProjects(db: Queries, viewer: Viewer, query: ProjectQuery): Promise<Page<Project>> {
  const named = query.q ? sql`and name ilike ${containing(query.q)}` : empty;
  return newestFirst(db, sql`${selectProjects(viewer, query.trashed)} ${named}`, query);
}

export async function joinedProject(db: Queries, viewer: Viewer, id: string): Promise<Project> {
  const project = await db.row<Project>(sql`${selectProjects(viewer)} and id = ${id}`);
  if (!project) throw notFound('project', 'topic');
  return project;
}

/** Changes to one topic take turns, so that two owners cannot remove each other. */
export async function lockProject(tx: Tx, viewer: Viewer, id: string, { owned = true } = {}): Promise<Project> {
  await tx.execute(sql`select from projects where id = ${id} for no key update`);
  const project = await joinedProject(tx, viewer, id);
  if (owned && !project.can_manage) throw forbidden("Only this topic's owners can do that.");
  return project;
}

export function membersOf(db: Queries, project_id: string): Promise<ProjectMember[]> {
  return db.rows(sql`select id, name, email, member.role, deactivated_at is null as active
    from project_members member join users on id = user_id where project_id = ${project_id}
    order by member.role desc, name, id`);
}

export async function showProject(db: Queries, viewer: Viewer, id: string): Promise<ProjectDetail> {
  return {
    ...(await joinedProject(db, viewer, id)),
    members: await membersOf(db, id),
    libraries: await db.rows(sql`select id, name from project_libraries join libraries on id = library_id
      where project_id = ${id} and trashed_at is null order by name, id`),
  };
}

export async function checkProvider(tx: Tx, id: string | null | undefined): Promise<void> {
  if (id && !(await tx.row(sql`select from providers where id = ${id} for key share`))) {
    throw invalid({ field: 'provider_id', message: 'is not a model provider of this lab' });
  }
}

export async function createProject(tx: Tx, caller: Caller, project: NewProject): Promise<ProjectDetail> {
  const { name, description = '', language = caller.language, provider_id } = project;
  await checkProvider(tx, provider_id);
  const id = newId();
  await tx.execute(sql`insert into projects (id, name, description, language, provider_id)
    values (${id}, ${name}, ${description}, ${language}, ${provider_id})`);
  await tx.execute(sql`insert into project_members (project_id, user_id, role) values (${id}, ${caller.id}, 'owner')`);
  await recordActivity(tx, { kind: 'project.created', project_id: id, user_id: caller.id });
  return showProject(tx, caller, id);
}

export async function changeProject(tx: Tx, caller: Caller, id: string, change: ProjectChange): Promise<ProjectDetail> {
  const before = await lockProject(tx, caller, id);
  const fields = (Object.keys(change) as (keyof ProjectChange)[]).filter((field) => change[field] !== before[field]);
  if (fields.length > 0) {
    await checkProvider(tx, change.provider_id);
    await tx.orm.Project.where({ id }).updateFirst(change);
    await recordActivity(tx, { kind: 'project.updated', project_id: id, user_id: caller.id, details: { fields } });
  }
  return showProject(tx, caller, id);
}

export async function projectActivity(
  db: Queries,
  viewer: Viewer,
  id: string,
  query: PageQuery,
): Promise<Page<Activity>> {
  await joinedProject(db, viewer, id);
  const activity = sql`select id, kind, details, created_at,
      (select json_build_object('id', id, 'name', name) from users where id = user_id) as "user"
    from activities where project_id = ${id}`;
  return newestFirst(db, activity, query);
}
