import { notFound, type SearchQuery, type SearchResults, type VectorUse } from '#contract';
import { join, projectsOf, type Queries, readableLibraries, sql, type Sql, type Viewer } from '#db';
import type { Host } from '#engine';
import { readableLibrary } from '../libraries/find.ts';
import { hitsOf } from './hits.ts';
import { embedQuery, FOUND_BY_MEANING, fuse } from './meaning.ts';
import { parseQuery } from './query.ts';
import { inScope, type Match, matchWords, offsetOf, pageFrom, type Scope } from './rank.ts';
import { type Embedding, nearbyPapers, vectorsOf } from './vectors.ts';

/** Vectors reorder this many of the best matches. It is the same for every page, so that pages never overlap. */
const REORDERED = 100;

/** Searches the papers of the libraries that the viewer may read, apart from those that a library has excluded. */
export async function searchPapers(
  host: Host,
  viewer: Viewer & { id: string },
  request: SearchQuery,
): Promise<SearchResults> {
  const { db } = host;
  const { q, library_id = null, project_id = null } = request;
  const scope = { library_ids: await librariesToSearch(db, viewer, request), only: sql`member.status <> 'excluded'` };
  const typed = parseQuery(q);
  if (typed.wanted.length === 0) return { items: [], next_cursor: null, vectors: 'none' };

  const isComparable = inScope(scope, typed, sql`stored.paper_id`, sql`stored.library_id`);
  const stored = sql`select from paper_vectors stored where ${isComparable}`;
  const libraries = sql`select unnest(${scope.library_ids}::uuid[])`;
  const count = Math.max(REORDERED, offsetOf(request) + request.limit + 1);
  const [{ matches, query }, { use, embedding }] = await Promise.all([
    matchWords(db, typed, scope, count),
    embedQuery(host, { created_by: viewer.id, project_id, library_id }, q, { libraries, stored }),
  ]);
  // Papers without the words are wanted only where few have them, and not by someone who uses quotes.
  const widens = embedding && !typed.exact && matches.length < REORDERED;
  const nearby = widens ? await nearbyPapers(db, embedding, isComparable) : [];
  const { ranking, vectors } = embedding
    ? await withMeaning(db, matches, nearby, embedding, scope)
    : { ranking: matches, vectors: use };
  const { items, next_cursor } = pageFrom(ranking, request);
  return { items: await hitsOf(db, items, query, scope), next_cursor, vectors };
}

async function librariesToSearch(
  db: Queries,
  viewer: Viewer,
  { library_id, project_id }: SearchQuery,
): Promise<string[]> {
  const conditions: Sql[] = [sql`id in (${readableLibraries(viewer)})`];
  if (library_id) {
    await readableLibrary(db, viewer, library_id);
    conditions.push(sql`id = ${library_id}`);
  }
  if (project_id) {
    if (!(await db.row(sql`select where ${project_id}::uuid in (${projectsOf(viewer)})`)))
      throw notFound('project', 'topic');
    conditions.push(sql`id in (select library_id from project_libraries where project_id = ${project_id})`);
  }
  const rows = await db.rows<{ id: string }>(sql`select id from libraries where ${join(conditions, ' and ')}`);
  return rows.map(({ id }) => id);
}

async function withMeaning(
  db: Queries,
  matches: Match[],
  nearby: string[],
  { model, vector }: Embedding,
  { library_ids }: Scope,
): Promise<{ ranking: Match[]; vectors: VectorUse }> {
  const best = new Map(matches.slice(0, REORDERED).map((match) => [match.paper_id, match]));
  const vectors = await vectorsOf(db, model, [...best.keys(), ...nearby], library_ids);
  const fused = fuse([...best.keys()], vectors, vector, FOUND_BY_MEANING).map(
    (paper_id): Match => best.get(paper_id) ?? { paper_id, matched_in: 'meaning' },
  );
  return { ranking: [...fused, ...matches.slice(REORDERED)], vectors: vectors.size > 0 ? 'used' : 'none' };
}
