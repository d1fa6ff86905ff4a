import { Id, invalid } from '#contract';
import { canSeeSkill, type Queries, sql, type Viewer } from '#db';

/** The id of a persona skill is replaced by its present text, which a task then keeps. */
export async function personaInWords(db: Queries, viewer: Viewer, persona: string, field: string): Promise<string> {
  if (!Id.safeParse(persona).success) return persona;
  const skill = await db.row<{ body: string }>(sql`select body from skills skill
    join skill_versions saved on (saved.skill_id, saved.version) = (skill.id, skill.version)
    where skill.id = ${persona} and kind = 'persona' and ${canSeeSkill(viewer)}`);
  if (!skill) throw invalid({ field, message: 'is not a persona skill that you can see' });
  return skill.body;
}
