import { uniqBy } from 'es-toolkit';
import { z } from 'zod';
import type { MatchedIn, Page, PageQuery } from '#contract';
import { join, type Queries, raw, readCursor, sql, type Sql, toPage } from '#db';
import type { SearchField } from './entries.ts';
import { allOf, anyOf, isPhrase, parseQuery, type Query, unfinished } from './query.ts';

/** A word that fills more passages than this says little about any. Papers past it are still found, unranked. */
const MAX_COUNTED_CHUNKS = 5000;

export interface Scope {
  /** The caller has checked that these may be read. */
  library_ids: string[];
  /** A further condition on `library_papers member`. */
  only?: Sql;
}

export interface Match {
  paper_id: string;
  matched_in: MatchedIn;
}

/** A condition that a paper is in the scope and not ruled out. What belongs to the library `owner` counts only there. */
export function inScope(scope: Scope, { unwanted }: Query, paper_id: Sql, owner: Sql): Sql {
  const isHeld = sql`exists (select from library_papers member
    where member.paper_id = ${paper_id} and member.library_id = any (${scope.library_ids}::uuid[])
      and (${scope.only ?? sql`true`}) and (${owner} is null or ${owner} = member.library_id))`;
  if (unwanted.length === 0) return isHeld;
  return sql`${isHeld} and not exists (select from search_entries ruled
    where ruled.paper_id = ${paper_id} and ruled.abstract @@ ${anyOf(unwanted)}
      and (ruled.library_id is null or ruled.library_id = any (${scope.library_ids}::uuid[])))`;
}

/**
 * The planner expects a phrase wherever its words are, and would read every membership to match so many. It takes
 * a comparison that it cannot judge to hold once in 200 times, which is about right.
 */
const hasPhrase = (terms: Sql, tsquery: Sql): Sql => sql`${terms} @@ ${tsquery} and (${terms} @@ ${tsquery})::int = 1`;
const hasWords = (terms: Sql, tsquery: Sql): Sql => sql`${terms} @@ ${tsquery}`;

/** A query for `paper_id` and `rank`. */
type Tier = [SearchField, Sql];

/** From the most telling place for a word to the least. The tiers of one round are asked at once. */
function roundsOf(query: Query, scope: Scope): Tier[][] {
  const words = allOf(query.wanted);
  const has = query.exact && query.wanted.some((group) => group.every(isPhrase)) ? hasPhrase : hasWords;
  const entries = (field: SearchField, tsquery: Sql, holds = has): Sql => sql`search_entries entry
    where ${holds(sql`entry.${raw(field)}`, tsquery)}
      and ${inScope(scope, query, sql`entry.paper_id`, sql`entry.library_id`)}`;
  const ranked = (field: SearchField): Tier => [
    field,
    sql`select paper_id, ts_rank(${raw(field)}, ${words}, 1) as rank from ${entries(field, words)}`,
  ];
  const passagesWith = (
    tsquery: Sql,
  ): Sql => sql`chunks chunk join documents document on document.id = chunk.document_id
    where ${has(sql`chunk.terms`, tsquery)}`;
  const inOnePassage = (limit: number | null): Tier => [
    'full_text',
    sql`select paper_id, count(*) as rank from (
      select document.paper_id from ${passagesWith(words)}
        and ${inScope(scope, query, sql`document.paper_id`, sql`document.library_id`)} limit ${limit}
    ) passage group by paper_id`,
  ];
  const [title, abstract, article] = [ranked('title'), ranked('abstract'), ranked('article')];
  const phrases = query.wanted.filter((group) => group.some(isPhrase));
  if (query.wanted.length === 1 && phrases.length === 1) return [[title], [abstract], [article, inOnePassage(null)]];

  // A phrase of stop words alone is empty, and asks for nothing.
  const inSomePassage = phrases.map(
    (phrase) => sql`(numnode(${anyOf(phrase)}) = 0 or (entry.paper_id, coalesce(entry.library_id, entry.paper_id)) in (
      select document.paper_id, coalesce(document.library_id, document.paper_id) from ${passagesWith(anyOf(phrase))}))`,
  );
  const anywhere = sql`select paper_id, 0 as rank
    from ${join([entries('full_text', allOf(query.wanted, '&'), hasWords), ...inSomePassage], ' and ')}`;
  return [[title], [abstract], [article], [inOnePassage(MAX_COUNTED_CHUNKS)], [['full_text', anywhere]]];
}

/** Later tiers are asked only while there is room, so a common word costs no more than ranking the titles that have it. */
async function walkTiers(db: Queries, query: Query, scope: Scope, count: number): Promise<Match[]> {
  const matches: Match[] = [];
  // A paper can have an entry for the lab and one for each library.
  const bestOf = ([matched_in, tier]: Tier): Promise<Match[]> =>
    db.rows(sql`select paper_id, ${matched_in}::text as matched_in from (${tier}) tier
      where paper_id <> all (${matches.map(({ paper_id }) => paper_id)}::uuid[])
      group by paper_id order by max(rank) desc, paper_id desc limit ${count - matches.length}`);
  for (const round of roundsOf(query, scope)) {
    if (matches.length >= count) break;
    matches.push(...uniqBy((await Promise.all(round.map(bestOf))).flat(), ({ paper_id }) => paper_id));
  }
  return matches.slice(0, count);
}

/** The best `count` papers that have all the words, and the reading of the query that found them. */
export async function matchWords(
  db: Queries,
  query: Query,
  scope: Scope,
  count: number,
): Promise<{ matches: Match[]; query: Query }> {
  if (query.wanted.length === 0) return { matches: [], query };
  const matches = await walkTiers(db, query, scope, count);
  if (matches.length > 0 || query.exact) return { matches, query };
  return { matches: await walkTiers(db, unfinished(query), scope, count), query: unfinished(query) };
}

export const offsetOf = (page: PageQuery): number => readCursor(page, z.int32().min(0)) ?? 0;

/** Cuts one page from a ranking that begins at its best match. */
export function pageFrom(ranking: Match[], page: PageQuery): Page<Match> {
  const offset = offsetOf(page);
  return toPage(ranking.slice(offset), page, () => offset + page.limit);
}

/** One page of the papers that have the words of `q`, best first. It calls no model. */
export async function rankPapers(
  db: Queries,
  { q, ...scope }: Scope & { q: string },
  page: PageQuery,
): Promise<Page<Match>> {
  const { matches } = await matchWords(db, parseQuery(q), scope, offsetOf(page) + page.limit + 1);
  return pageFrom(matches, page);
}
