import { forbidden, type IdeaComment, notFound, type Page, type PageQuery } from '#contract';
import { newestFirst, newId, type Queries, sql, type Tx, type Viewer } from '#db';
import { personOf } from '#engine';
import { type Caller, joinedProject } from '#lab';
import { lockIdea, showIdea } from './list.ts';

const COMMENT = sql`id, text, created_at, ${personOf(sql`user_id`)} as author`;

export const commentsOn = (db: Queries, idea_id: string, query: PageQuery): Promise<Page<IdeaComment>> =>
  newestFirst(db, sql`select ${COMMENT} from idea_comments where idea_id = ${idea_id}`, query);

export async function listComments(
  db: Queries,
  viewer: Viewer,
  idea_id: string,
  query: PageQuery,
): Promise<Page<IdeaComment>> {
  await showIdea(db, viewer, idea_id);
  return commentsOn(db, idea_id, query);
}

export const insertComment = async (tx: Tx, idea_id: string, user_id: string, text: string): Promise<IdeaComment> =>
  (await tx.row<IdeaComment>(sql`insert into idea_comments (id, idea_id, user_id, text)
    values (${newId()}, ${idea_id}, ${user_id}, ${text}) returning ${COMMENT}`))!;

export async function addComment(tx: Tx, caller: Caller, idea_id: string, text: string): Promise<IdeaComment> {
  await lockIdea(tx, caller, idea_id);
  return insertComment(tx, idea_id, caller.id, text);
}

export async function deleteComment(db: Queries, caller: Caller, idea_id: string, id: string): Promise<void> {
  const { project_id } = await showIdea(db, caller, idea_id);
  const comment = await db.orm.IdeaComment.first({ id, idea_id });
  if (!comment) throw notFound('comment');
  if (comment.user_id !== caller.id && !(await joinedProject(db, caller, project_id)).can_manage) {
    throw forbidden("Only its author and this topic's owners can delete a comment.");
  }
  await db.execute(sql`delete from idea_comments where id = ${id}`);
}
