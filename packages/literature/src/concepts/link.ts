import { empty, newId, sql, type Tx } from '#db';
import { shownArticle } from '../articles/store.ts';
import type { LibraryRow } from '../libraries/find.ts';
import { IS_KEPT, lockMemberships } from '../libraries/memberships.ts';

/** A link becomes a concept once this many papers share it. */
export const MIN_PAPERS = 2;

/** Brings a library's concepts in line with the articles of the papers that it keeps: of these papers, or of all. */
export async function linkConcepts(tx: Tx, library: LibraryRow, paper_ids?: readonly string[]): Promise<void> {
  await lockMemberships(tx, library.id);
  const ofPapers = paper_ids ? sql`and paper_id = any (${paper_ids}::uuid[])` : empty;
  const links = sql`select held.paper_id, link.key, link.name
    from library_papers held, lateral (${shownArticle(library)}) article, unnest(link_keys, links) link (key, name)
    where held.library_id = ${library.id} and ${IS_KEPT}
      and held.paper_id in (select paper_id from articles where true ${ofPapers})`;

  const unknown = await tx.rows<{ key: string; name: string }>(sql`
    select key, mode() within group (order by name) as name from (${links}) link
    where not exists (select from concepts where library_id = ${library.id} and key = link.key) group by key`);
  if (unknown.length > 0) {
    await tx.execute(sql`insert into concepts (library_id, id, key, name) select ${library.id}, * from unnest(
      ${unknown.map(newId)}::uuid[], ${unknown.map(({ key }) => key)}::text[], ${unknown.map(({ name }) => name)}::text[])`);
  }

  await tx.execute(sql`with wanted as (
      select distinct concept.id as concept_id, link.paper_id
      from (${links}) link join concepts concept on concept.library_id = ${library.id} and concept.key = link.key
    ), dropped as (
      delete from concept_papers pair using concepts concept
      where concept.id = pair.concept_id and concept.library_id = ${library.id} ${ofPapers}
        and not exists (select from wanted where (concept_id, paper_id) = (pair.concept_id, pair.paper_id))
      returning concept_id, -1 as change
    ), added as (
      insert into concept_papers (concept_id, paper_id) select * from wanted on conflict do nothing
      returning concept_id, 1 as change
    )
    update concepts set paper_count = paper_count + total
    from (select concept_id, sum(change) as total from (table dropped union all table added) changes group by 1) totals
    where id = concept_id`);
}
