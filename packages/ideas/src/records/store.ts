import { meanBy, round } from 'es-toolkit';
import type { IdeaDetail, Scores } from '#contract';
import { recordActivity, sql, type Sql, toJson, type Tx } from '#db';

/** What an idea says, as opposed to how it has fared. */
export type Content = Pick<IdeaDetail, 'title' | 'summary' | 'sections' | 'gap' | 'papers' | 'proposal' | 'scores'>;

export interface Provenance extends Pick<IdeaDetail, 'id' | 'project_id' | 'origin' | 'voyage_id'> {
  created_by: string | null;
  parent_id?: string;
}

export function meritOf(scores: Scores | null): number {
  if (!scores) return -1;
  const mean = meanBy(Object.values(scores), ({ score }) => score);
  return round(mean, 2);
}

const CONTENT = sql`title, summary, sections, gap, papers, proposal, scores, merit`;

const valuesOf = ({ title, summary, sections, gap, papers, proposal, scores }: Content): Sql =>
  sql`${title}, ${summary}, ${toJson(sections)}, ${gap && toJson(gap)}, ${toJson(papers)},
    ${proposal && toJson(proposal)}, ${scores && toJson(scores)}, ${meritOf(scores)}`;

/** Doing it twice changes nothing. */
export async function insertIdea(tx: Tx, provenance: Provenance, content: Content): Promise<void> {
  const { id, project_id, origin, voyage_id, created_by, parent_id = null } = provenance;
  await tx.execute(sql`insert into ideas (id, project_id, origin, voyage_id, created_by, parent_id, depth, ${CONTENT})
    values (${id}, ${project_id}, ${origin}, ${voyage_id}, ${created_by}, ${parent_id},
      ${content.proposal ? 'proposal' : 'sketch'}, ${valuesOf(content)})
    on conflict do nothing`);
}

/** A task never overwrites what a person wrote. Says whether the idea was changed. */
export async function rewriteIdea(tx: Tx, id: string, content: Content, by: 'hand' | 'task'): Promise<boolean> {
  const changed = await tx.execute(sql`update ideas
    set (${CONTENT}) = (${valuesOf(content)}), version = version + 1, edited_at = case when ${by === 'hand'} then now() end
    where id = ${id} and trashed_at is null and (${by === 'hand'} or edited_at is null)`);
  return changed > 0;
}

export function recordIdeaActivity(
  tx: Tx,
  what: 'added' | 'trashed' | 'restored' | 'promoted',
  { id, project_id, title }: Pick<IdeaDetail, 'id' | 'project_id' | 'title'>,
  user_id: string | null,
): Promise<void> {
  return recordActivity(tx, { kind: `idea.${what}`, project_id, user_id, details: { idea_id: id, title } });
}
