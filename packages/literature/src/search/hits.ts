import type { SearchHit } from '#contract';
import { type Queries, sql } from '#db';
import { HELD_PAPERS } from '../libraries/memberships.ts';
import { proseOf } from './entries.ts';
import { allOf, anyOf, type Query } from './query.ts';
import type { Match, Scope } from './rank.ts';
import { Highlighter } from './snippets.ts';

type Described = Omit<SearchHit, 'matched_in' | 'title_snippet' | 'snippet' | 'page'> & { abstract: string | null };

interface Source {
  paper_id: string;
  /** The library that the text belongs to. */
  library_id: string | null;
  text: string;
  page: number | null;
}

/** Turns matches into what a list of results shows. */
export async function hitsOf(db: Queries, matches: Match[], query: Query, scope: Scope): Promise<SearchHit[]> {
  if (matches.length === 0) return [];
  const idsOf = (field: string): string[] =>
    matches.filter((match) => match.matched_in === field).map(({ paper_id }) => paper_id);
  const [papers, articles, passages] = await Promise.all([
    describe(
      db,
      matches.map(({ paper_id }) => paper_id),
      scope,
    ),
    articlesOf(db, idsOf('article'), scope),
    bestPassages(db, idsOf('full_text'), query, scope),
  ]);
  const sources = Map.groupBy([...articles, ...passages], ({ paper_id }) => paper_id);
  const texts = [
    ...papers.flatMap(({ title, abstract }) => [title, abstract ?? '']),
    ...[...articles, ...passages].map(({ text }) => text),
  ];
  const highlighter = await Highlighter.for(db, query, texts);
  const byId = new Map(papers.map((paper) => [paper.id, paper]));

  return matches.flatMap(({ paper_id, matched_in }) => {
    const found = byId.get(paper_id);
    if (!found) return [];
    const { abstract, libraries, ...paper } = found;
    // A paper can have several articles, and the words need not be in each.
    const excerpts = (sources.get(paper_id) ?? []).map((source) => ({
      ...source,
      snippet: highlighter.excerpt(source.text),
    }));
    const source = excerpts.find(({ snippet }) => snippet.some(({ match }) => match));
    const isOwner = ({ id }: { id: string }): number => Number(id === source?.library_id);
    return {
      ...paper,
      libraries: libraries.toSorted((a, b) => isOwner(b) - isOwner(a)),
      matched_in,
      title_snippet: highlighter.whole(paper.title),
      snippet: source?.snippet ?? highlighter.excerpt(abstract ?? ''),
      page: source?.page ?? null,
    };
  });
}

const describe = (db: Queries, ids: string[], { library_ids, only }: Scope): Promise<Described[]> =>
  db.rows(sql`select distinct on (held.paper_id)
      held.paper_id as id, paper.title, paper.abstract, paper.authors, paper.year, paper.arxiv_id, paper.doi,
      json_agg(json_build_object('id', library.id, 'name', library.name)) over (partition by held.paper_id order by library.id
        rows between unbounded preceding and unbounded following) as libraries
    from ${HELD_PAPERS} join libraries library on library.id = held.library_id,
      lateral (select held.*) member
    where held.paper_id = any (${ids}::uuid[]) and held.library_id = any (${library_ids}::uuid[]) and (${only ?? sql`true`})
    order by held.paper_id, library.id`);

async function articlesOf(db: Queries, ids: string[], { library_ids }: Scope): Promise<Source[]> {
  const articles = await db.rows<Source>(sql`select paper_id, library_id, markdown as text, null as page from articles
    where paper_id = any (${ids}::uuid[]) and (library_id is null or library_id = any (${library_ids}::uuid[]))
    order by library_id nulls last, language`);
  return articles.map((article) => ({ ...article, text: proseOf(article.text) }));
}

const bestPassages = (db: Queries, ids: string[], { wanted }: Query, { library_ids }: Scope): Promise<Source[]> =>
  db.rows(sql`select id as paper_id, best.* from unnest(${ids}::uuid[]) as given (id), lateral (
      select document.library_id, concat_ws(': ', chunk.section, chunk.text) as text, chunk.page
      from documents document join chunks chunk on chunk.document_id = document.id
      where document.paper_id = given.id and (document.library_id is null or document.library_id = any (${library_ids}::uuid[]))
        and ts_match_vq(chunk.terms, ${anyOf(wanted.flat())})
      order by chunk.terms @@ ${allOf(wanted)} desc, ts_rank(chunk.terms, ${anyOf(wanted.flat())}) desc, chunk.number limit 1
    ) best`);
