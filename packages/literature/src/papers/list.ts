import { sortBy } from 'es-toolkit';
import { z } from 'zod';
import {
  Instant,
  KEPT_STATUSES,
  type LibraryPaper,
  notFound,
  type Page,
  type PaperDetail,
  type PaperQuery,
  PaperStatus,
} from '#contract';
import { empty, join, type Queries, raw, readCursor, sql, type Sql, toPage, type Viewer } from '#db';
import { shownArticle } from '../articles/store.ts';
import { CONCEPT, isShownIn } from '../concepts/list.ts';
import { affiliationsOf, hasFullText } from '../documents/lookup.ts';
import { type LibraryRow, readableLibrary } from '../libraries/find.ts';
import { HELD_PAPERS } from '../libraries/memberships.ts';
import { rankPapers } from '../search/rank.ts';

const ORDERS = {
  relevance: { columns: ['rank', 'seq'], position: z.tuple([z.number(), z.int()]) },
  newest: { columns: ['dated_at', 'seq'], position: z.tuple([Instant, z.int()]) },
  added: { columns: ['seq'], position: z.tuple([z.int()]) },
};

/** An imported entry may know the published version of a paper that arXiv has only as a preprint. */
const CITED_PAPERS = sql`${HELD_PAPERS}
  left join citations cited on (cited.library_id, cited.paper_id) = (held.library_id, held.paper_id)`;

const columnsFor = (library: LibraryRow): Sql => sql`paper.id, paper.title, paper.authors, paper.year,
  paper.published_at, paper.arxiv_id, paper.categories, paper.retracted, cited.key as citation_key,
  coalesce(paper.doi, cited.details ->> 'doi') as doi, coalesce(paper.venue, cited.details ->> 'venue') as venue,
  paper.tldrs ->> ${library.language} as tldr, held.status, held.origin, held.by_hand, held.score, held.keyword_score,
  held.reason, held.created_at as added_at,
  case when held.score is not null then 'model' when held.keyword_score is not null then 'keywords' end as ranked_by,
  ${hasFullText(sql`held.paper_id`, library.id)} as has_full_text, exists (${shownArticle(library)}) as has_article`;

export async function listPapers(
  db: Queries,
  viewer: Viewer,
  id: string,
  query: PaperQuery,
): Promise<Page<LibraryPaper>> {
  const library = await readableLibrary(db, viewer, id);
  const only = sql`member.status = any (${statusesOf(query)}) ${filtersOf(query)}`;
  const page = query.q
    ? await rankPapers(db, { q: query.q, library_ids: [id], only }, query)
    : await orderedPapers(db, id, query);
  const ids = page.items.map(({ paper_id }) => paper_id);
  const papers = await db.rows<LibraryPaper>(sql`select ${columnsFor(library)} from ${CITED_PAPERS}
    where held.library_id = ${id} and held.paper_id = any (${ids}::uuid[])`);
  return { ...page, items: sortBy(papers, [(paper) => ids.indexOf(paper.id)]) };
}

export async function showPaper(db: Queries, viewer: Viewer, id: string, paper_id: string): Promise<PaperDetail> {
  const library = await readableLibrary(db, viewer, id);
  const paper = await db.row<PaperDetail>(sql`select ${columnsFor(library)}, paper.abstract,
      coalesce(nullif(paper.affiliations, '{}'), ${affiliationsOf(sql`paper.id`)}, '{}') as affiliations,
      (select to_json(shown) from (
        select article.markdown, article.language, article.basis, article.unsupported_numbers, article.created_at
      ) shown where article.id is not null) as article,
      (select coalesce(json_agg(linked order by paper_count desc, name), '[]') from (
        select ${CONCEPT}, array_agg(link.name) as links
        from unnest(article.link_keys, article.links) link (key, name) join concepts concept using (key)
        where ${isShownIn(id)} group by concept.id
      ) linked) as concepts
    from ${CITED_PAPERS} left join lateral (${shownArticle(library)}) article on true
    where held.library_id = ${id} and held.paper_id = ${paper_id}`);
  if (!paper) throw notFound('paper');
  return paper;
}

/** Each status has its own stretch of the index. Merging a page of each keeps any filter by status flat. */
async function orderedPapers(db: Queries, id: string, query: PaperQuery): Promise<Page<{ paper_id: string }>> {
  const { columns, position } = ORDERS[query.sort];
  const after = readCursor<(string | number)[]>(query, position);
  const top = sql`order by ${raw(columns.map((column) => `${column} desc`).join())} limit ${query.limit + 1}`;
  const stretches = statusesOf(query).map(
    (status) => sql`(select paper_id, ${raw(columns.join())} from library_papers member
      where library_id = ${id} and status = ${status} ${filtersOf(query)}
        ${after ? sql`and (${raw(columns.join())}) < (${join(after)})` : empty} ${top})`,
  );
  const rows = await db.rows<{ paper_id: string } & Record<string, unknown>>(
    sql`select * from (${join(stretches, ' union all ')}) merged ${top}`,
  );
  return toPage(rows, query, (row) => columns.map((column) => row[column]));
}

function statusesOf({ status }: PaperQuery): readonly PaperStatus[] {
  return status === 'kept' ? KEPT_STATUSES : status ? [status] : PaperStatus.options;
}

function filtersOf({ year, concept_id }: PaperQuery): Sql {
  return sql`${year ? sql`and member.dated_at >= ${`${year}-01-01`} and member.dated_at < ${`${year + 1}-01-01`}` : empty}
    ${concept_id ? sql`and member.paper_id in (select paper_id from concept_papers where concept_id = ${concept_id})` : empty}`;
}
