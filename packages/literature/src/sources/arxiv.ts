import { chunk } from 'es-toolkit';
import { readArxivFeed, type ArxivFeed } from './arxiv-feed.ts';
import { SourceError } from './errors.ts';
import type { Call, SourceHttp } from './http.ts';
import { normalizeArxivId } from './identifiers.ts';
import type { PaperRecord } from './record.ts';

const MAX_PDF_BYTES = 100_000_000;
const IDS_PER_REQUEST = 100;

/** Papers in any of the categories, with any of the keywords and none of the exclusions. An empty list does not narrow. */
export interface ArxivQuery {
  categories: readonly string[];
  keywords: readonly string[];
  exclude?: readonly string[];
  from: Date;
  to: Date;
}

export interface ArxivPage {
  start: number;
  size: number;
  /** Oldest first keeps earlier pages in place while new papers arrive. */
  order: 'oldest' | 'relevance';
}

export class Arxiv {
  readonly #api: SourceHttp;
  readonly #pdfs: SourceHttp;

  constructor(api: SourceHttp, pdfs: SourceHttp) {
    this.#api = api;
    this.#pdfs = pdfs;
  }

  /** One page. It may be shorter than asked for, but is empty only past the last match. */
  search(query: ArxivQuery, { start, size, order }: ArxivPage, call: Call = {}): Promise<ArxivFeed> {
    const sorting =
      order === 'oldest'
        ? { sortBy: 'submittedDate', sortOrder: 'ascending' }
        : { sortBy: 'relevance', sortOrder: 'descending' };
    const parameters = { search_query: searchQuery(query), start, max_results: size, ...sorting };
    return this.#api.get({ ...call, query: parameters }, (body) => {
      const feed = acceptedFeed(body);
      // A later page is only asked for once matches were seen, so a total of nought there is the same fault.
      if (feed.papers.length === 0 && (start < feed.total || (start > 0 && feed.total === 0))) {
        throw new SourceError('unreadable', 'arXiv sent an empty page before the last result. Try again later.');
      }
      return feed;
    });
  }

  /** Unknown and malformed ids are left out. One malformed id would make arXiv refuse them all. */
  async byIds(ids: readonly string[], call: Call = {}): Promise<PaperRecord[]> {
    const valid = [...new Set(ids.flatMap((id) => normalizeArxivId(id) ?? []))];
    const papers: PaperRecord[] = [];
    for (const batch of chunk(valid, IDS_PER_REQUEST)) {
      const query = { id_list: batch.join(','), max_results: batch.length };
      papers.push(...(await this.#api.get({ ...call, query }, acceptedFeed)).papers);
    }
    return papers;
  }

  /** Null where arXiv has no PDF, as for a withdrawn paper. */
  async pdf(id: string, call: Call = {}): Promise<Buffer | null> {
    const path = normalizeArxivId(id);
    if (!path) return null;
    return this.#pdfs.find({ ...call, path, maxBytes: MAX_PDF_BYTES }, (body) => {
      if (body.subarray(0, 1024).includes('%PDF-')) return body;
      throw new SourceError('unreadable', 'arXiv sent something other than a PDF. Try again later.');
    });
  }
}

function acceptedFeed(body: Buffer): ArxivFeed {
  const feed = readArxivFeed(String(body));
  if (feed.error) throw new SourceError('refused', `arXiv refused the request: ${feed.error}.`);
  return feed;
}

export function searchQuery({ categories, keywords, exclude = [], from, to }: ArxivQuery): string {
  const wanted = [
    anyOf(categories.map(categoryTerm)),
    anyOf(keywords.flatMap(phraseTerm)),
    `submittedDate:[${minute(from)} TO ${minute(to)}]`,
  ];
  const query = wanted.filter(Boolean).join(' AND ');
  const unwanted = anyOf(exclude.flatMap(phraseTerm));
  return unwanted ? `(${query}) ANDNOT ${unwanted}` : query;
}

/** Archives that are divided into categories; the others, like `hep-th`, are categories themselves. */
const DIVIDED_ARCHIVES = new Set('astro-ph cond-mat cs econ eess math nlin physics q-bio q-fin stat'.split(' '));

function categoryTerm(category: string): string {
  return `cat:${category.replace(/[^\w.-]/g, '')}${DIVIDED_ARCHIVES.has(category) ? '.*' : ''}`;
}

/** arXiv has no way to escape its operators, and ignores punctuation anyway. */
function phraseTerm(keyword: string): string[] {
  const phrase = keyword.replace(/[^\p{L}\p{M}\p{N}.'+#-]+/gu, ' ').trim();
  return phrase ? [`all:"${phrase}"`] : [];
}

function anyOf(terms: string[]): string {
  return terms.length > 1 ? `(${terms.join(' OR ')})` : (terms[0] ?? '');
}

function minute(time: Date): string {
  return time.toISOString().replace(/\D/g, '').slice(0, 12);
}
