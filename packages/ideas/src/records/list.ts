import { z } from 'zod';
import { conflict, Id, type Idea, type IdeaDetail, type IdeaQuery, notFound, type Page } from '#contract';
import { containing, empty, join, projectsOf, type Queries, raw, readCursor, sql, type Sql, toPage } from '#db';
import type { Tx, Viewer } from '#db';
import { personOf } from '#engine';
import { joinedProject } from '#lab';

const IDEA = sql`idea.id, project_id, title, summary, depth, status, origin, scores, nullif(merit, -1) as composite,
  rating, wins, draws, losses, voyage_id, edited_at, trashed_at, created_at, ${personOf(sql`idea.created_by`)} as creator,
  (select count(*) from idea_comments where idea_id = idea.id) as comment_count,
  (select id from gates where subject_id = idea.id and status = 'pending') as promotion_gate_id`;

/** Ends in a condition on `ideas idea`, to which more can be added. */
export const selectIdea = (id: string): Sql => sql`select ${IDEA}, version, sections, gap, papers, proposal,
    (select json_build_object('id', id, 'title', title) from ideas where id = idea.parent_id and trashed_at is null) as parent
  from ideas idea where idea.id = ${id}`;

const ORDERS = {
  newest: { by: 'id', position: z.tuple([Id]), of: (idea: Idea) => [idea.id] },
  score: { by: 'merit, id', position: z.tuple([z.number(), Id]), of: (idea: Idea) => [idea.composite ?? -1, idea.id] },
  rating: { by: 'rating, id', position: z.tuple([z.number(), Id]), of: (idea: Idea) => [idea.rating, idea.id] },
};

type Listing = IdeaQuery & { entered?: true };

export async function pageOfIdeas(db: Queries, project_id: string, query: Listing): Promise<Page<Idea>> {
  const { by, position, of } = ORDERS[query.sort];
  const after = readCursor<(string | number)[]>(query, position);
  const filters = (['status', 'depth', 'origin', 'voyage_id', 'entered'] as const).map((field) =>
    query[field] ? sql`and ${raw(field)} = ${query[field]}` : empty,
  );
  const rows = await db.rows<Idea>(sql`select ${IDEA} from ideas idea
    where project_id = ${project_id} and trashed_at is ${raw(query.trashed ? 'not null' : 'null')} ${join(filters, ' ')}
      ${query.q ? sql`and title || ' ' || summary ilike ${containing(query.q)}` : empty}
      ${after ? sql`and (${raw(by)}) < (${join(after)})` : empty}
    order by ${raw(by.replaceAll(/\w+/g, '$& desc'))} limit ${query.limit + 1}`);
  return toPage(rows, query, of);
}

export async function listIdeas(db: Queries, viewer: Viewer, project_id: string, query: Listing): Promise<Page<Idea>> {
  await joinedProject(db, viewer, project_id);
  return pageOfIdeas(db, project_id, query);
}

export async function showIdea(db: Queries, viewer: Viewer, id: string): Promise<IdeaDetail> {
  const idea = await db.row<IdeaDetail>(sql`${selectIdea(id)} and project_id in (${projectsOf(viewer)})`);
  if (!idea) throw notFound('idea');
  return idea;
}

export const inTrash = (): Error => conflict('IDEA_TRASHED', 'This idea is in the trash. Restore it first.');

/** For a change, which an idea in the trash refuses. */
export async function lockIdea(tx: Tx, viewer: Viewer, id: string): Promise<IdeaDetail> {
  await tx.execute(sql`select from ideas where id = ${id} for no key update`);
  const idea = await showIdea(tx, viewer, id);
  if (idea.trashed_at) throw inTrash();
  return idea;
}
