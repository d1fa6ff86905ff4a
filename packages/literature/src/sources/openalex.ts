import { chunk } from 'es-toolkit';
import { z } from 'zod';
import type { Call, SourceHttp } from './http.ts';
import { normalizeArxivId } from './identifiers.ts';
import { paperRecord, withoutMarkup, withTitle, type PaperIds, type PaperRecord } from './record.ts';

const DOIS_PER_REQUEST = 50;
const WORKS_PER_PAGE = 100;

const Location = z.object({
  landing_page_url: z.string().nullish(),
  source: z.object({ display_name: z.string().nullish() }).nullish(),
});
const Work = z.object({
  id: z.string(),
  doi: z.string().nullish(),
  title: z.string().nullish(),
  publication_year: z.number().nullish(),
  publication_date: z.string().nullish(),
  primary_location: Location.nullish(),
  locations: z.array(Location).nullish(),
  authorships: z
    .array(
      z.object({
        author: z.object({ display_name: z.string().nullish(), orcid: z.string().nullish() }).nullish(),
        raw_author_name: z.string().nullish(),
        institutions: z.array(z.object({ display_name: z.string().nullish() })).nullish(),
      }),
    )
    .nullish(),
  abstract_inverted_index: z.record(z.string(), z.array(z.number())).nullish(),
  is_retracted: z.boolean().nullish(),
});
type Work = z.infer<typeof Work>;
const Works = z.object({ meta: z.object({ next_cursor: z.string().nullish() }), results: z.array(Work) });

const select = Object.keys(Work.shape).join(',');

export class OpenAlex {
  readonly #http: SourceHttp;

  constructor(http: SourceHttp) {
    this.#http = http;
  }

  /** Unknown DOIs are left out. */
  async byDois(dois: readonly string[], call: Call = {}): Promise<PaperRecord[]> {
    // Nothing escapes these characters in a filter.
    const { plain = [], awkward = [] } = Object.groupBy(new Set(dois), (doi) =>
      /[,|+]/.test(doi) ? 'awkward' : 'plain',
    );
    const works: Work[] = [];
    for (const batch of chunk(plain, DOIS_PER_REQUEST)) {
      works.push(...(await this.#filter(`doi:${batch.join('|')}`, WORKS_PER_PAGE, call)));
    }
    for (const doi of awkward) works.push(...[(await this.#work(doi, call)) ?? []].flat());
    return works.map(recordOf);
  }

  async matchTitle(title: string, call: Call = {}): Promise<PaperRecord | null> {
    return withTitle(title, await this.search(title, 25, call));
  }

  async search(words: string, limit: number, call: Call = {}): Promise<PaperRecord[]> {
    // Capitals, quotes and wildcards are operators to the search.
    const search = words.toLowerCase().replace(/[^\p{L}\p{M}\p{N}']+/gu, ' ');
    const { results } = await this.#http.json(
      { ...call, path: 'works', query: { search, select, per_page: limit } },
      Works,
    );
    return results.map(recordOf);
  }

  /** Up to `limit` papers that this one cites, and as many that cite it. Null where the paper is unknown. */
  async neighbours({ arxiv_id, doi }: PaperIds, limit: number, call: Call = {}): Promise<PaperRecord[] | null> {
    const work =
      (doi && (await this.#work(doi, call))) || (arxiv_id && (await this.#work(`10.48550/arxiv.${arxiv_id}`, call)));
    if (!work) return null;
    const id = work.id.split('/').at(-1);
    const references = await this.#filter(`cited_by:${id}`, limit, call);
    const citations = await this.#filter(`cites:${id}`, limit, call);
    return [...references, ...citations].map(recordOf).filter(({ title }) => title);
  }

  /** Up to `limit` works of the author with this ORCID iD, each with the name that they bear on it. */
  async byOrcid(orcid: string, limit: number, call: Call = {}): Promise<{ paper: PaperRecord; name: string }[]> {
    const works = await this.#filter(`authorships.author.orcid:https://orcid.org/${orcid}`, limit, call);
    return works.flatMap((work) => {
      const paper = recordOf(work);
      const name = work.authorships?.find(({ author }) => author?.orcid?.endsWith(orcid))?.author?.display_name;
      return name && paper.title ? [{ paper, name }] : [];
    });
  }

  #work(doi: string, call: Call): Promise<Work | null> {
    return this.#http.findJson({ ...call, path: `works/doi:${encodeURIComponent(doi)}`, query: { select } }, Work);
  }

  async #filter(filter: string, limit: number, call: Call): Promise<Work[]> {
    const works: Work[] = [];
    for (let cursor: string | null | undefined = '*'; cursor && works.length < limit;) {
      const query: Record<string, string | number> = { filter, select, cursor, per_page: WORKS_PER_PAGE };
      const { meta, results } = await this.#http.json({ ...call, path: 'works', query }, Works);
      works.push(...results);
      cursor = results.length === WORKS_PER_PAGE ? meta.next_cursor : null;
    }
    return works.slice(0, limit);
  }
}

function recordOf(work: Work): PaperRecord {
  const authorships = work.authorships ?? [];
  const addresses = [work.primary_location, ...(work.locations ?? [])].map((location) => location?.landing_page_url);
  return paperRecord({
    title: withoutMarkup(work.title),
    authors: authorships.map((entry) => ({ name: entry.author?.display_name ?? entry.raw_author_name ?? '' })),
    affiliations: authorships.flatMap((entry) => entry.institutions ?? []).flatMap((place) => place.display_name ?? []),
    abstract: withoutMarkup(abstractOf(work.abstract_inverted_index ?? {})),
    arxiv_id: addresses.map((address) => normalizeArxivId(address ?? '')).find(Boolean),
    doi: work.doi,
    year: work.publication_year,
    published_at: work.publication_date,
    venue: work.primary_location?.source?.display_name,
    retracted: work.is_retracted,
  });
}

function abstractOf(index: Record<string, number[]>): string {
  return Object.entries(index)
    .flatMap(([word, positions]) => positions.map((position) => ({ word, position })))
    .sort((a, b) => a.position - b.position)
    .map(({ word }) => word)
    .join(' ');
}
