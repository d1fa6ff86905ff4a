import { isEqual, union } from 'es-toolkit';
import { newId, raw, sql, toJson, type Tx } from '#db';
import { indexPapers } from '../search/entries.ts';
import { titleKey } from '../sources/identifiers.ts';
import { paperRecord, type PaperRecord } from '../sources/record.ts';

interface PooledPaper extends PaperRecord {
  id: string;
  title_key: string;
  verified: boolean;
}

export const RECORD_COLUMNS = Object.keys(paperRecord({}));
const COLUMNS = ['id', 'title_key', 'verified', ...RECORD_COLUMNS];

/**
 * Finds or creates the lab's one paper for each record, and gives their ids in order. Records of a source are
 * `verified`: they complete what is known and replace what only a file said. Others never change an existing paper.
 */
export async function poolPapers(
  tx: Tx,
  records: readonly PaperRecord[],
  { verified }: { verified: boolean },
): Promise<string[]> {
  if (records.length === 0) return [];
  await lockPool(tx);
  const known = new KnownPapers(
    await tx.rows<PooledPaper>(sql`select ${raw(COLUMNS.join())} from papers
      where arxiv_id = any (${records.map(({ arxiv_id }) => arxiv_id)}) or doi = any (${records.map(({ doi }) => doi)})
        or title_key = any (${records.map(({ title }) => titleKey(title))})
      order by id`),
  );

  const changed = new Set<PooledPaper>();
  const ids = records.map((record) => {
    const found = known.find(record);
    if (found && !verified) return found.id;
    const fields = found ? merged(found, known.withoutTakenIds(record, found)) : record;
    const next = { ...fields, id: found?.id ?? newId(), title_key: titleKey(fields.title), verified };
    if (!isEqual(found, next)) changed.add(known.add(Object.assign(found ?? next, next)));
    return next.id;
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

class KnownPapers {
  readonly #byId = new Map<string, PooledPaper>();
  readonly #byTitle = new Map<string, Set<PooledPaper>>();

  constructor(papers: PooledPaper[]) {
    for (const paper of papers) this.add(paper);
  }

  add(paper: PooledPaper): PooledPaper {
    for (const id of [paper.arxiv_id, paper.doi]) if (id) this.#byId.set(id, paper);
    if (paper.title_key) this.#byTitle.getOrInsert(paper.title_key, new Set()).add(paper);
    return paper;
  }

  find(record: PaperRecord): PooledPaper | undefined {
    const namesakes = this.#byTitle.get(titleKey(record.title))?.values();
    return (
      this.#owner(record.arxiv_id) ?? this.#owner(record.doi) ?? namesakes?.find((paper) => couldBe(paper, record))
    );
  }

  /** A preprint and its published version may have entered apart. Each keeps its own id. */
  withoutTakenIds(record: PaperRecord, paper: PooledPaper): PaperRecord {
    const free = (id: string | null): string | null => ((this.#owner(id) ?? paper) === paper ? id : null);
    return { ...record, arxiv_id: free(record.arxiv_id), doi: free(record.doi) };
  }

  #owner(id: string | null): PooledPaper | undefined {
    const paper = id ? this.#byId.get(id) : undefined;
    return paper && (paper.arxiv_id === id || paper.doi === id) ? paper : undefined;
  }
}

/** Different works do share titles, such as "Editorial" or "Deep learning". Their ids or their authors tell them apart. */
function couldBe(paper: PaperRecord, record: PaperRecord): boolean {
  const differ = (a: string | null, b: string | null): boolean => a !== null && b !== null && a !== b;
  if (differ(paper.arxiv_id, record.arxiv_id) || differ(paper.doi, record.doi)) return false;
  const [ours, theirs] = [latinNames(paper), latinNames(record)];
  return ours.size === 0 || theirs.size === 0 || !ours.isDisjointFrom(theirs);
}

/** Names in other scripts cannot be compared with their transliterations, and initials say too little. */
function latinNames({ authors }: PaperRecord): Set<string> {
  const words = authors.flatMap(({ name }) => name.split(/[\s.,-]+/)).map(titleKey);
  return new Set(words.filter((word) => /^[a-z]{2,}$/.test(word)));
}
