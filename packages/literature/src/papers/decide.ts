import { notFound, type PaperDecision } from '#contract';
import { type Db, type Queries, sql, type Viewer } from '#db';
import { linkConcepts } from '../concepts/link.ts';
import { managedLibrary } from '../libraries/find.ts';
import { excludePapers, keepPapers } from '../libraries/memberships.ts';

export async function decidePapers(
  db: Db,
  viewer: Viewer,
  id: string,
  { paper_ids, decision }: PaperDecision,
): Promise<{ changed: number }> {
  const library = await managedLibrary(db, viewer, id);
  await requireHeld(db, id, paper_ids);
  return db.transaction(async (tx) => {
    const decide = decision === 'keep' ? keepPapers : excludePapers;
    const changed = await decide(tx, id, paper_ids);
    await linkConcepts(tx, library, changed);
    return { changed: changed.length };
  });
}

export async function requireHeld(db: Queries, library_id: string, paper_ids: readonly string[]): Promise<void> {
  const missing = await db.row(sql`select from unnest(${paper_ids}::uuid[]) given (id)
    where not exists (select from library_papers where library_id = ${library_id} and paper_id = given.id) limit 1`);
  if (missing) throw notFound('paper');
}
