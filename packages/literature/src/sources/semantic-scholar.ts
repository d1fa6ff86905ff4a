import { chunk } from 'es-toolkit';
import { z } from 'zod';
import type { Call, SourceHttp } from './http.ts';
import { paperRecord, withTitle, type PaperIds, type PaperRecord } from './record.ts';

const FIELDS = 'title,abstract,authors,externalIds,year,publicationDate,venue';
const IDS_PER_REQUEST = 500;
const LINKS_PER_PAGE = 1000;

const Paper = z
  .object({
    title: z.string().nullish(),
    abstract: z.string().nullish(),
    authors: z.array(z.object({ name: z.string().nullish() })).nullish(),
    externalIds: z.object({ ArXiv: z.string().nullish(), DOI: z.string().nullish() }).nullish(),
    year: z.number().nullish(),
    publicationDate: z.string().nullish(),
    venue: z.string().nullish(),
    paperId: z.string().nullable(),
  })
  .transform((paper) =>
    paperRecord({
      title: paper.title,
      abstract: paper.abstract,
      authors: paper.authors?.map(({ name }) => ({ name: name ?? '' })),
      arxiv_id: paper.externalIds?.ArXiv,
      doi: paper.externalIds?.DOI,
      year: paper.year,
      published_at: paper.publicationDate,
      venue: paper.venue,
    }),
  );
const Batch = z.array(Paper.nullable());
const Matches = z.object({ data: z.array(Paper).default([]) });
const Links = z.object({
  next: z.number().nullish(),
  // Null where the publisher withholds them.
  data: z.array(z.object({ citedPaper: Paper.nullish(), citingPaper: Paper.nullish() })).nullable(),
});

export class SemanticScholar {
  readonly #http: SourceHttp;

  constructor(http: SourceHttp) {
    this.#http = http;
  }

  /** One answer for each paper asked for, in order; null where it is unknown. */
  async byIds(papers: readonly PaperIds[], call: Call = {}): Promise<(PaperRecord | null)[]> {
    const found = new Map<string | null, PaperRecord | null>();
    for (const ids of chunk([...new Set(papers.flatMap((paper) => idOf(paper) ?? []))], IDS_PER_REQUEST)) {
      const request = { ...call, path: 'paper/batch', query: { fields: FIELDS }, body: { ids } };
      const records = await this.#http.json(request, Batch.length(ids.length));
      ids.forEach((id, index) => found.set(id, records[index] ?? null));
    }
    return papers.map((paper) => found.get(idOf(paper)) ?? null);
  }

  /** The most relevant papers. A query with a hyphen finds nothing. */
  async search(words: string, limit: number, call: Call = {}): Promise<PaperRecord[]> {
    const query = { query: words.replaceAll('-', ' '), fields: FIELDS, limit };
    return (await this.#http.json({ ...call, path: 'paper/search', query }, Matches)).data;
  }

  /** The one nearest paper, which need not be near, or none. */
  async nearestTitle(title: string, call: Call = {}): Promise<PaperRecord[]> {
    const request = { ...call, path: 'paper/search/match', query: { query: title, fields: FIELDS } };
    return (await this.#http.findJson(request, Matches))?.data ?? [];
  }

  async matchTitle(title: string, call: Call = {}): Promise<PaperRecord | null> {
    return withTitle(title, await this.nearestTitle(title, call));
  }

  /** Up to `limit` papers that this one cites, and as many that cite it. Null where the paper is unknown. */
  async neighbours(paper: PaperIds, limit: number, call: Call = {}): Promise<PaperRecord[] | null> {
    const id = idOf(paper);
    const references = id && (await this.#links(id, 'references', limit, call));
    return references ? [...references, ...((await this.#links(id, 'citations', limit, call)) ?? [])] : null;
  }

  async #links(id: string, direction: string, limit: number, call: Call): Promise<PaperRecord[] | null> {
    const path = `paper/${encodeURIComponent(id).replaceAll('%2F', '/').replaceAll('%3A', ':')}/${direction}`;
    const papers: PaperRecord[] = [];
    for (let offset = 0; offset < limit;) {
      const query = { fields: FIELDS, offset, limit: Math.min(LINKS_PER_PAGE, limit - offset) };
      const page = await this.#http.findJson({ ...call, path, query }, Links);
      if (!page) return null;
      papers.push(...(page.data ?? []).flatMap((link) => link.citedPaper ?? link.citingPaper ?? []));
      offset = page.next && page.next > offset ? page.next : limit;
    }
    return papers.filter(({ title }) => title);
  }
}

function idOf({ arxiv_id, doi }: PaperIds): string | null {
  if (arxiv_id) return `ARXIV:${arxiv_id}`;
  return doi ? `DOI:${doi}` : null;
}
