import { isEqual, pick } from 'es-toolkit';
import {
  conflict,
  type FieldProblem,
  forbidden,
  invalid,
  type NewSkill,
  type SkillCatalog,
  type SkillDetail,
  type SkillEdit,
  type SkillKind,
} from '#contract';
import { type Db, newId, type Queries, sql, toJson, type Viewer } from '#db';
import { validateSteps } from '#engine';
import { workflowActions } from '../workflows/actions.ts';
import { showSkill } from './read.ts';

const CONTENT = ['body', 'targets', 'steps'] as const;
type Content = Pick<SkillDetail, (typeof CONTENT)[number]>;

function* problemsOf(
  kind: SkillKind,
  { body, targets, steps }: Content,
  catalog: SkillCatalog,
): Iterable<FieldProblem> {
  if (kind === 'workflow') {
    if (body) yield { field: 'body', message: 'is not for a workflow, which has steps' };
    if (targets.length > 0) yield { field: 'targets', message: 'are not for a workflow' };
    yield* steps ? validateSteps(steps, workflowActions) : [{ field: 'steps', message: 'are required for a workflow' }];
    return;
  }
  if (!body) yield { field: 'body', message: `is required for a ${kind} skill` };
  if (steps) yield { field: 'steps', message: 'are only for a workflow' };
  const known = catalog.targets.map(({ action }) => action);
  for (const [index, target] of targets.entries()) {
    if (!known.includes(target)) yield { field: `targets.${index}`, message: `must be one of ${known.join(', ')}` };
  }
}

function assertValid(kind: SkillKind, content: Content, catalog: SkillCatalog): void {
  const problems = [...problemsOf(kind, content, catalog)];
  if (problems.length > 0) throw invalid(...problems);
}

export async function addVersion(
  tx: Queries,
  id: string,
  version: number,
  { body, targets, steps }: Content,
): Promise<void> {
  await tx.execute(sql`with added as (insert into skill_versions (skill_id, version, body, targets, steps)
      values (${id}, ${version}, ${body}, ${targets}, ${steps && toJson(steps)}))
    update skills set version = ${version} where id = ${id}`);
}

export function createSkill(db: Db, viewer: Viewer, skill: NewSkill, catalog: SkillCatalog): Promise<SkillDetail> {
  const { kind, name, description = '', visibility = 'personal', body = null, targets = [], steps = null } = skill;
  assertValid(kind, { body, targets, steps }, catalog);
  const id = newId();
  return db.transaction(async (tx) => {
    await tx.execute(sql`insert into skills (id, kind, name, description, visibility, created_by)
      values (${id}, ${kind}, ${name}, ${description}, ${visibility}, ${viewer.id})`);
    await addVersion(tx, id, 1, { body, targets, steps });
    return showSkill(tx, viewer, id);
  });
}

async function lockForEditing(tx: Queries, viewer: Viewer, id: string): Promise<SkillDetail> {
  await tx.execute(sql`select from skills where id = ${id} for no key update`);
  const skill = await showSkill(tx, viewer, id);
  if (skill.built_in) throw forbidden('A built-in skill cannot be changed. Make a copy of it.');
  if (!skill.can_edit) throw forbidden('Only its author or an admin can change this skill. Make a copy of it.');
  return skill;
}

export function editSkill(
  db: Db,
  viewer: Viewer,
  id: string,
  edit: SkillEdit,
  catalog: SkillCatalog,
): Promise<SkillDetail> {
  return db.transaction(async (tx) => {
    const before = await lockForEditing(tx, viewer, id);
    const after = { ...before, ...edit };
    if (after.version !== before.version) {
      throw conflict('SKILL_CHANGED', 'Someone saved a newer version meanwhile. Load it, and make your change again.');
    }
    if (!isEqual(pick(after, CONTENT), pick(before, CONTENT))) {
      assertValid(before.kind, after, catalog);
      await addVersion(tx, id, before.version + 1, after);
    }
    await tx.orm.Skill.where({ id }).updateFirst(pick(after, ['name', 'description', 'visibility']));
    return showSkill(tx, viewer, id);
  });
}

export function deleteSkill(db: Db, viewer: Viewer, id: string): Promise<void> {
  return db.transaction(async (tx) => {
    await lockForEditing(tx, viewer, id);
    await tx.orm.Skill.where({ id }).deleteFirst();
  });
}
