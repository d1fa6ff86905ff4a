// Every change of a paper's place in a library goes through here, which keeps the library's counts exact.
import { uniqBy } from 'es-toolkit';
import { KEPT_STATUSES, PaperStatus } from '#contract';
import { raw, sql, type Sql, toJson, type Tx } from '#db';
import { type IndexedPaper, indexPapers } from '../search/entries.ts';
import type { PaperRecord } from '../sources/record.ts';

/** A FROM clause of memberships (`held`) and their papers (`paper`), as each library sees them. */
export const HELD_PAPERS = sql`library_papers held join papers pooled on pooled.id = held.paper_id
  cross join lateral jsonb_populate_record(pooled, case when not pooled.verified then held.own_record end) paper`;

export const IS_KEPT = sql`held.status = any (${[...KEPT_STATUSES]})`;

export interface NewMembership {
  paper_id: string;
  /** What an imported file says. Until a source verifies the paper, this library alone shows it. */
  own_record?: PaperRecord | null;
}

export interface Candidate {
  paper_id: string;
  keyword_score: number;
}

/** Adds papers as a person's choice, or keeps those that are there. Gives the ids of those that were not kept before. */
export async function includePapers(tx: Tx, library_id: string, papers: readonly NewMembership[]): Promise<string[]> {
  const rows = uniqBy(papers, ({ paper_id }) => paper_id);
  const added = await add(tx, library_id, rows, { status: 'included', origin: 'import', by_hand: true });
  const isNew = new Set(added);
  await indexOwnRecords(tx, library_id, added);
  const present = rows.map(({ paper_id }) => paper_id).filter((id) => !isNew.has(id));
  return [...added, ...(await keepPapers(tx, library_id, present))];
}

/** Papers that the library already holds, in any status, stay as they are. Gives the ids of the new ones. */
export function addCandidates(
  tx: Tx,
  library_id: string,
  candidates: readonly Candidate[],
  origin: 'search' | 'citation',
): Promise<string[]> {
  return add(tx, library_id, candidates, { status: 'candidate', origin, by_hand: false });
}

/** Gives the ids of those that were not kept before. */
export const keepPapers = (tx: Tx, library_id: string, paper_ids: readonly string[]): Promise<string[]> =>
  decideByHand(tx, library_id, paper_ids, sql`case when ${IS_KEPT} then held.status else 'included' end`);

/** Gives the ids of those that were not excluded before. */
export const excludePapers = (tx: Tx, library_id: string, paper_ids: readonly string[]): Promise<string[]> =>
  decideByHand(tx, library_id, paper_ids, sql`'excluded'`);

async function decideByHand(tx: Tx, library_id: string, paper_ids: readonly string[], status: Sql): Promise<string[]> {
  if (paper_ids.length === 0) return [];
  const moves = await changeMemberships(tx, library_id, {
    where: sql`held.paper_id = any (${paper_ids}::uuid[])`,
    set: sql`by_hand = true, status = ${status}`,
  });
  return moves.filter(({ from, to }) => from !== to).map(({ paper_id }) => paper_id);
}

export interface Move {
  paper_id: string;
  from: PaperStatus | null;
  to: PaperStatus;
}

/** Updates the memberships (`held`) that meet a condition. */
export function changeMemberships(
  tx: Tx,
  library_id: string,
  { where, set }: { where: Sql; set: Sql },
): Promise<Move[]> {
  // One statement that takes the lock itself, since the items of a batch all queue for it.
  return moved(
    tx,
    library_id,
    sql`update library_papers held set ${set}, kept_at = case when ${IS_KEPT} then held.kept_at else now() end from (
        select paper_id, status from library_papers held
        where held.library_id = ${library_id} and (${where})
          and (select true from library_counts where library_id = ${library_id} for no key update) is not false
        for no key update
      ) before
      where held.library_id = ${library_id} and held.paper_id = before.paper_id
      returning held.paper_id, before.status as from, held.status as to`,
  );
}

/** Writers of one library take turns, so that they cannot deadlock over its papers. */
export async function lockMemberships(tx: Tx, library_id: string): Promise<void> {
  await tx.execute(sql`insert into library_counts (library_id) values (${library_id})
    on conflict (library_id) do update set candidate = library_counts.candidate where false`);
}

async function add(
  tx: Tx,
  library_id: string,
  rows: readonly (NewMembership | Candidate)[],
  { status, origin, by_hand }: { status: PaperStatus; origin: string; by_hand: boolean },
): Promise<string[]> {
  await lockMemberships(tx, library_id);
  const moves = await moved(
    tx,
    library_id,
    sql`
    insert into library_papers
      (library_id, paper_id, status, origin, by_hand, keyword_score, rank, dated_at, own_record)
    select ${library_id}, paper.id, ${status}, ${origin}, ${by_hand}, given.keyword_score, coalesce(given.keyword_score, 1),
      case when extract(year from paper.published_at) = paper.year then paper.published_at
        else make_timestamptz(coalesce(paper.year, 1), 1, 1, 0, 0, 0) end,
      case when not paper.verified then given.own_record end
    from jsonb_populate_recordset(null::library_papers, ${toJson(rows)}) given
      join papers pooled on pooled.id = given.paper_id
      cross join lateral jsonb_populate_record(pooled, case when not pooled.verified then given.own_record end) paper
    on conflict (library_id, paper_id) do nothing
    returning paper_id, null::text as from, status as to`,
  );
  return moves.map(({ paper_id }) => paper_id);
}

async function indexOwnRecords(tx: Tx, library_id: string, paper_ids: string[]): Promise<void> {
  const papers = await tx.rows<IndexedPaper>(sql`
    select paper.id, paper.title, paper.abstract, paper.authors, paper.arxiv_id, paper.doi from ${HELD_PAPERS}
    where held.library_id = ${library_id} and held.paper_id = any (${paper_ids}::uuid[]) and not pooled.verified`);
  if (papers.length > 0) await indexPapers(tx, papers, library_id);
}

const RECOUNT = PaperStatus.options
  .map(
    (status) =>
      `${status} = ${status} + (select count(*) filter (where "to" = '${status}') - count(*) filter (where "from" = '${status}') from moves)`,
  )
  .join();

function moved(tx: Tx, library_id: string, change: Sql): Promise<Move[]> {
  return tx.rows(sql`with moves as (${change}),
    counted as (update library_counts set ${raw(RECOUNT)} where library_id = ${library_id} and exists (table moves))
    table moves`);
}
