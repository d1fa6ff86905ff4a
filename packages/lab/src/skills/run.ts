import { conflict, notFound, type SkillDetail, type Voyage, type WorkflowRun } from '#contract';
import { prepared, sql, type Viewer } from '#db';
import type { Host, Idempotency } from '#engine';
import { custom } from '../workflows/custom.ts';
import { latestVersionOf } from './read.ts';

export async function runWorkflow(
  { db, tasks }: Host,
  viewer: Viewer,
  id: string,
  { project_id, goal, vars, budget }: WorkflowRun,
  idempotency: Idempotency | undefined,
): Promise<Voyage> {
  const found = await db.row<Pick<SkillDetail, 'id' | 'name' | 'version' | 'steps'>>(
    prepared(sql`select id, name, skill.version, steps ${latestVersionOf(viewer, id)}`),
  );
  if (!found) throw notFound('skill');
  const { steps, ...skill } = found;
  if (!steps) throw conflict('NOT_A_WORKFLOW', 'Only a workflow can be run. Enable this skill in a topic instead.');
  return tasks.start(custom, {
    viewer,
    project_id,
    goal: goal ?? skill.name,
    params: { skill, steps, vars },
    max_tokens: budget?.max_tokens,
    idempotency,
  });
}
