import { isEqual } from 'es-toolkit';
import { titleKey } from '../sources/identifiers.ts';
import type { PaperRecord } from '../sources/record.ts';

export interface PooledPaper extends PaperRecord {
  id: string;
  title_key: string;
  verified: boolean;
}

type Filter = (paper: PooledPaper) => boolean;

const isVerified: Filter = ({ verified }) => verified;

/** Decides which paper of the pool a record names. What one library's file claims never decides that for another. */
export class KnownPapers {
  readonly #byId = new Map<string, Set<PooledPaper>>();
  readonly #byTitle = new Map<string, Set<PooledPaper>>();
  readonly #own = new Set<PooledPaper>();

  /** `is_own` says that the library in question holds it. */
  add(paper: PooledPaper, is_own = false): PooledPaper {
    for (const id of [paper.arxiv_id, paper.doi]) if (id) this.#byId.getOrInsert(id, new Set()).add(paper);
    if (paper.title_key) this.#byTitle.getOrInsert(paper.title_key, new Set()).add(paper);
    if (is_own) this.#own.add(paper);
    return paper;
  }

  /** The paper that the library in question has from a file. */
  own(record: PaperRecord): PooledPaper | undefined {
    return this.#find(record, (paper) => this.#isOwn(paper));
  }

  /** Libraries share an unverified paper only if their files identify it alike, since one source record will replace it. */
  namedByFile(record: PaperRecord): PooledPaper | undefined {
    return (
      this.own(record) ?? this.#find(record, isVerified) ?? this.#find(record, (paper) => claimsTheSame(paper, record))
    );
  }

  describedBySource(record: PaperRecord): PooledPaper | undefined {
    // The text behind a file's arXiv id may have been fetched, and must not become that of another paper.
    const fits: Filter = ({ arxiv_id }) => arxiv_id === null || arxiv_id === record.arxiv_id;
    return (
      this.#find(record, isVerified) ??
      this.#find(record, (paper) => this.#isOwn(paper) && fits(paper)) ??
      this.#find(record, fits)
    );
  }

  /** A preprint and its published version may have entered apart. Each keeps its own id. */
  withoutTakenIds(record: PaperRecord, paper: PooledPaper): PaperRecord {
    const free = (id: string | null): string | null => ((this.#withId(id, isVerified) ?? paper) === paper ? id : null);
    return { ...record, arxiv_id: free(record.arxiv_id), doi: free(record.doi) };
  }

  #isOwn(paper: PooledPaper): boolean {
    return !paper.verified && this.#own.has(paper);
  }

  #find(record: PaperRecord, filter: Filter): PooledPaper | undefined {
    const namesakes = this.#byTitle.get(titleKey(record.title))?.values();
    return (
      this.#withId(record.arxiv_id, filter) ??
      this.#withId(record.doi, filter) ??
      namesakes?.find((paper) => filter(paper) && couldBe(paper, record))
    );
  }

  #withId(id: string | null, filter: Filter): PooledPaper | undefined {
    const papers = id ? this.#byId.get(id)?.values() : undefined;
    return papers?.find((paper) => (paper.arxiv_id === id || paper.doi === id) && filter(paper));
  }
}

function claimsTheSame(paper: PooledPaper, record: PaperRecord): boolean {
  const { arxiv_id, doi, title } = record;
  if (paper.arxiv_id !== arxiv_id || paper.doi !== doi || paper.title_key !== titleKey(title)) return false;
  return Boolean(arxiv_id ?? doi) || isEqual(latinNames(paper), latinNames(record));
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
