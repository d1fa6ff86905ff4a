import { z } from 'zod';
import { type Concept, type ConceptDetail, type ConceptQuery, Id, notFound, type Page } from '#contract';
import { containing, empty, type Queries, readCursor, sql, type Sql, toPage, type Viewer } from '#db';
import { readableLibrary } from '../libraries/find.ts';
import { MIN_PAPERS } from './link.ts';

const RELATED = 12;

export const CONCEPT = sql`concept.id, concept.name, concept.category, concept.definition, concept.paper_count`;

/** A condition on `concepts concept`. */
export const isShownIn = (library_id: string): Sql =>
  sql`concept.library_id = ${library_id} and concept.paper_count >= ${MIN_PAPERS}`;

export async function listConcepts(
  db: Queries,
  viewer: Viewer,
  id: string,
  query: ConceptQuery,
): Promise<Page<Concept>> {
  await readableLibrary(db, viewer, id);
  const after = readCursor(query, z.tuple([z.int32(), Id]));
  const rows = await db.rows<Concept>(sql`select ${CONCEPT} from concepts concept where ${isShownIn(id)}
    ${query.q ? sql`and name ilike ${containing(query.q)}` : empty}
    ${query.category ? sql`and category = ${query.category}` : empty}
    ${after ? sql`and (paper_count, id) < (${after[0]}, ${after[1]})` : empty}
    order by paper_count desc, id desc limit ${query.limit + 1}`);
  return toPage(rows, query, (concept) => [concept.paper_count, concept.id]);
}

export async function showConcept(db: Queries, viewer: Viewer, id: string, concept_id: string): Promise<ConceptDetail> {
  await readableLibrary(db, viewer, id);
  const concept = await db.row<Concept>(
    sql`select ${CONCEPT} from concepts concept where ${isShownIn(id)} and id = ${concept_id}`,
  );
  if (!concept) throw notFound('concept');
  // The newest papers are sample enough, and keep this quick for a concept that thousands share.
  const related = await db.rows<Concept>(sql`select ${CONCEPT}
    from (select paper_id from concept_papers where concept_id = ${concept_id} order by paper_id desc limit 200) sample
      join concept_papers other using (paper_id) join concepts concept on concept.id = other.concept_id
    where ${isShownIn(id)} and concept.id <> ${concept_id}
    group by concept.id order by count(*) desc, concept.name limit ${RELATED}`);
  return { ...concept, related };
}
