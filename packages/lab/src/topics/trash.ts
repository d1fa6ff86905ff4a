import { notFound, type ProjectDetail } from '#contract';
import { projectsOf, recordActivity, sql, type Tx } from '#db';
import type { Tasks } from '#engine';
import type { Caller } from '../accounts/users.ts';
import { lockProject, showProject } from './projects.ts';

export async function trashProject(tx: Tx, tasks: Tasks, caller: Caller, project_id: string): Promise<void> {
  await lockProject(tx, caller, project_id);
  await tx.execute(sql`update projects set trashed_at = now() where id = ${project_id}`);
  await tasks.cancelAll(tx, { project_id }, 'Its topic was moved to the trash.');
  await recordActivity(tx, { kind: 'project.trashed', project_id, user_id: caller.id });
  tasks.accessChanged(tx);
}

export async function restoreProject(tx: Tx, tasks: Tasks, caller: Caller, project_id: string): Promise<ProjectDetail> {
  const restored = await tx.execute(sql`update projects set trashed_at = null
    where id = ${project_id} and id in (${projectsOf(caller, { owned: true, trashed: true })})`);
  if (!restored) throw notFound('project', 'topic in the trash');
  await recordActivity(tx, { kind: 'project.restored', project_id, user_id: caller.id });
  tasks.accessChanged(tx);
  return showProject(tx, caller, project_id);
}
