import { sql, type Tx } from '#db';
import type { Host } from '#engine';

/** Makes a change to an idea, and tells its topic's open pages. A new idea's id is that of the result. */
export function changeIdea<Result>(
  { db, tasks }: Host,
  id: string | ((result: Result) => string),
  change: (tx: Tx) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (tx) => {
    const result = await change(tx);
    const idea_id = typeof id === 'string' ? id : id(result);
    const { project_id } = (await tx.row<{ project_id: string }>(
      sql`select project_id from ideas where id = ${idea_id}`,
    ))!;
    tasks.notifyTopic(tx, project_id, { type: 'idea.changed', data: { idea_id, project_id } });
    return result;
  });
}
