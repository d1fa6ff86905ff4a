import { isEqual, union } from 'es-toolkit';
import { newId, raw, sql, toJson, type Tx } from '#db';
import { indexPapers } from '../search/entries.ts';
import { titleKey } from '../sources/identifiers.ts';
import { paperRecord, type PaperRecord } from '../sources/record.ts';
import { KnownPapers, type PooledPaper } from './known-papers.ts';

export const RECORD_COLUMNS = Object.keys(paperRecord({}));
const COLUMNS = ['id', 'title_key', 'verified', ...RECORD_COLUMNS];

/**
 * Finds or creates the lab's paper for each record, and gives their ids in order. Records of a source are `verified`:
 * they complete what is known and replace what only a file said. Others never change an existing paper.
 * For a library, a paper that it has from its own file is the answer, so that it never gets one twice.
 */
export async function poolPapers(
  tx: Tx,
  records: readonly PaperRecord[],
  { verified, library_id = null }: { verified: boolean; library_id?: string | null },
): Promise<string[]> {
  if (records.length === 0) return [];
  await lockPool(tx);
  const rows = await tx.rows<PooledPaper & { is_own: boolean }>(sql`select ${raw(COLUMNS.join())},
      not verified and (select true from library_papers where library_id = ${library_id} and paper_id = papers.id) is true as is_own
    from papers
    where arxiv_id = any (${records.map(({ arxiv_id }) => arxiv_id)}) or doi = any (${records.map(({ doi }) => doi)})
      or title_key = any (${records.map(({ title }) => titleKey(title))})
    order by id`);
  const known = new KnownPapers();
  for (const { is_own, ...paper } of rows) known.add(paper, is_own);

  const changed = new Set<PooledPaper>();
  function save(found: PooledPaper | undefined, fields: PaperRecord): PooledPaper {
    const next = { ...fields, id: found?.id ?? newId(), title_key: titleKey(fields.title), verified };
    if (!isEqual(found, next)) changed.add(known.add(Object.assign(found ?? next, next)));
    return found ?? next;
  }
  const ids = records.map((record) => {
    if (!verified) return known.add(known.namedByFile(record) ?? save(undefined, record), true).id;
    const found = known.describedBySource(record);
    const { id } = save(found, found ? merged(found, known.withoutTakenIds(record, found)) : record);
    return known.own(record)?.id ?? id;
  });

  if (changed.size > 0) {
    await tx.execute(sql`insert into papers (${raw(COLUMNS.join())})
      select ${raw(COLUMNS.join())} from jsonb_populate_recordset(null::papers, ${toJson([...changed])})
      on conflict (id) do update set ${raw(
        COLUMNS.slice(1)
          .map((name) => `${name} = excluded.${name}`)
          .join(),
      )}`);
    if (verified) await indexPapers(tx, [...changed]);
  }
  return ids;
}

/** No constraint can cover three identities at once, so writers take turns. That also rules out deadlocks. */
export async function lockPool(tx: Tx): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext('paper pool'))`);
}

function merged(paper: PooledPaper, record: PaperRecord): PaperRecord {
  // Nothing of a file survives in a verified paper: it may be wrong, or private to its library.
  if (!paper.verified) return { ...record, title: record.title || paper.title };
  // Only arXiv gives categories, and it has the authors' own wording where the indexes abbreviate.
  const isCloser = record.categories.length > 0 && paper.categories.length === 0;
  return { ...(isCloser ? completed(record, paper) : completed(paper, record)), doi: paper.doi ?? record.doi };
}

function completed(paper: PaperRecord, record: PaperRecord): PaperRecord {
  return {
    title: paper.title || record.title,
    authors: paper.authors.length > 0 ? paper.authors : record.authors,
    affiliations: paper.affiliations.length > 0 ? paper.affiliations : record.affiliations,
    abstract: paper.abstract ?? record.abstract,
    arxiv_id: paper.arxiv_id ?? record.arxiv_id,
    doi: paper.doi ?? record.doi,
    year: paper.year ?? record.year,
    published_at: paper.published_at ?? record.published_at,
    venue: paper.venue ?? record.venue,
    categories: union(paper.categories, record.categories),
    retracted: paper.retracted || record.retracted,
  };
}
