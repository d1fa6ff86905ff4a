import { forbidden } from '#contract';
import { type Db, recordActivity, sql, type Viewer } from '#db';
import { joinedProject } from '../topics/projects.ts';
import { showSkill } from './read.ts';

/** Any member may. Tasks that have already started keep the skills that they started with. */
export function setSkillEnabled(
  db: Db,
  viewer: Viewer & { id: string },
  project_id: string,
  skill_id: string,
  enabled: boolean,
): Promise<void> {
  return db.transaction(async (tx) => {
    await joinedProject(tx, viewer, project_id);
    await tx.execute(sql`select from skills where id = ${skill_id} for key share`);
    const { name, visibility, can_edit } = await showSkill(tx, viewer, skill_id);
    if (enabled && visibility === 'personal' && !can_edit) {
      throw forbidden('Only its author can bring a personal skill into a topic.');
    }
    const changed = await tx.execute(
      enabled
        ? sql`insert into project_skills (project_id, skill_id) values (${project_id}, ${skill_id}) on conflict do nothing`
        : sql`delete from project_skills where project_id = ${project_id} and skill_id = ${skill_id}`,
    );
    const kind = enabled ? 'skill.enabled' : 'skill.disabled';
    if (changed) await recordActivity(tx, { kind, project_id, user_id: viewer.id, details: { name } });
  });
}
