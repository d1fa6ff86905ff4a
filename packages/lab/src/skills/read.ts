import { z } from 'zod';
import {
  invalid,
  notFound,
  type Page,
  type PageQuery,
  type Skill,
  type SkillDetail,
  type SkillQuery,
  type SkillVersion,
} from '#contract';
import {
  canEditSkill,
  canSeeSkill,
  containing,
  join,
  newestFirst,
  type Queries,
  readCursor,
  type Sql,
  sql,
  toPage,
  type Viewer,
} from '#db';
import { joinedProject } from '../topics/projects.ts';
import { varsOf } from '../workflows/vars.ts';

const skillColumns = (viewer: Viewer, enabled: Sql = sql`null`): Sql => sql`
  skill.id, kind, skill.name, description, visibility, skill.version, skill.created_at, ${enabled} as enabled,
  created_by is null as built_in, ${canEditSkill(viewer)} as can_edit,
  (select json_build_object('id', id, 'name', name) from users where id = created_by) as creator`;

export async function listSkills(db: Queries, viewer: Viewer, query: SkillQuery): Promise<Page<Skill>> {
  const { kind, q, project_id, enabled } = query;
  if (project_id) await joinedProject(db, viewer, project_id);
  else if (enabled !== undefined) throw invalid({ field: 'enabled', message: 'needs a project_id' });
  const isEnabled = project_id
    ? sql`(skill.id in (select skill_id from project_skills where project_id = ${project_id}))`
    : undefined;
  const filters = [
    canSeeSkill(viewer),
    kind && sql`kind = ${kind}`,
    q && sql`skill.name || ' ' || description ilike ${containing(q)}`,
    enabled !== undefined && (enabled ? isEnabled : sql`not ${isEnabled}`),
  ].filter((filter) => typeof filter === 'object');
  const skills = sql`select ${skillColumns(viewer, isEnabled)} from skills skill where ${join(filters, ' and ')}`;
  return newestFirst(db, skills, query);
}

/** The `from` and `where` of a query for one skill at its latest version. */
export const latestVersionOf = (viewer: Viewer, id: string): Sql => sql`
  from skills skill join skill_versions latest on skill_id = skill.id and latest.version = skill.version
  where skill.id = ${id} and ${canSeeSkill(viewer)}`;

export async function showSkill(db: Queries, viewer: Viewer, id: string): Promise<SkillDetail> {
  const skill = await db.row<Omit<SkillDetail, 'vars'>>(
    sql`select ${skillColumns(viewer)}, body, targets, steps ${latestVersionOf(viewer, id)}`,
  );
  if (!skill) throw notFound('skill');
  return { ...skill, vars: varsOf(skill.steps ?? []) };
}

export async function listVersions(
  db: Queries,
  viewer: Viewer,
  id: string,
  query: PageQuery,
): Promise<Page<SkillVersion>> {
  const { version: latest } = await showSkill(db, viewer, id);
  const before = readCursor(query, z.int32()) ?? latest + 1;
  const rows = await db.rows<SkillVersion>(sql`select version, body, targets, steps, created_at from skill_versions
    where skill_id = ${id} and version < ${before} order by version desc limit ${query.limit + 1}`);
  return toPage(rows, query, ({ version }) => version);
}
