import { uniqBy } from 'es-toolkit';
import pLimit from 'p-limit';
import type { ActionContext } from '#engine';
import type { Ranked } from '../papers/ranking.ts';
import { SourceError } from '../sources/errors.ts';
import type { Call } from '../sources/http.ts';
import { titleKey } from '../sources/identifiers.ts';
import type { PaperIds, PaperRecord } from '../sources/record.ts';
import { createSources, type Sources } from '../sources/sources.ts';
import { callFrom, counted } from './common.ts';

const LINKS_EACH_WAY = 300;

/** The sources, where a failure is a warning, and one that is out of service is not asked again. */
export class LenientSources {
  readonly warnings: string[] = [];
  readonly #ctx: ActionContext;
  readonly #sources: Sources;
  readonly #down = new Set<keyof Sources>();

  constructor(ctx: ActionContext) {
    this.#ctx = ctx;
    this.#sources = ctx.use(createSources);
  }

  async neighboursOf(seeds: PaperIds[]): Promise<PaperRecord[]> {
    let done = 0;
    const lists = await pLimit(3).map(seeds, async (seed) => {
      const from = (name: 'semanticScholar' | 'openAlex'): Promise<PaperRecord[] | null> =>
        this.ask(name, (source, call) => source.neighbours(seed, LINKS_EACH_WAY, call));
      const papers = (await from('semanticScholar')) ?? (await from('openAlex')) ?? [];
      this.#ctx.progress(++done, seeds.length);
      return papers;
    });
    // A bare title is a line of a reference list that the index could not place.
    const known = lists.flat().filter(({ arxiv_id, doi, abstract }) => arxiv_id ?? doi ?? abstract);
    return uniqBy(known, ({ title }) => titleKey(title));
  }

  async recordsOf(papers: PaperIds[]): Promise<PaperRecord[]> {
    const ids = papers.flatMap(({ arxiv_id }) => arxiv_id ?? []);
    const records = (await this.ask('arxiv', (arxiv, call) => arxiv.byIds(ids, call))) ?? [];
    for (const doi of papers.flatMap(({ arxiv_id, doi }) => (!arxiv_id && doi) || [])) {
      const record =
        (await this.ask('semanticScholar', (index, call) => index.byIds([{ doi }], call)))?.[0] ??
        (await this.ask('crossref', (crossref, call) => crossref.byDoi(doi, call)));
      if (record?.title) records.push(record);
    }
    if (records.length < papers.length)
      this.#warn(`${counted(papers.length - records.length, 'anchor paper')} could not be looked up.`);
    return records;
  }

  /** Semantic Scholar often withholds abstracts that arXiv has. */
  async withAbstracts(papers: Ranked<PaperRecord>[]): Promise<Ranked<PaperRecord>[]> {
    const ids = papers.flatMap(({ arxiv_id, abstract }) => (!abstract && arxiv_id) || []);
    const records = (await this.ask('arxiv', (arxiv, call) => arxiv.byIds(ids, call))) ?? [];
    const byId = new Map(records.map((record) => [record.arxiv_id, record]));
    return papers.map((paper) => ({ ...paper, ...byId.get(paper.arxiv_id), doi: paper.doi }));
  }

  /** Null where neither index gave an answer. */
  async search(query: string, limit: number): Promise<PaperRecord[] | null> {
    const from = (name: 'semanticScholar' | 'openAlex'): Promise<PaperRecord[] | null> =>
      this.ask(name, (source, call) => source.search(query, limit, call));
    return (await from('semanticScholar')) ?? from('openAlex');
  }

  /** Null where the source gave no answer. */
  async ask<Name extends keyof Sources, Answer>(
    name: Name,
    request: (source: Sources[Name], call: Call) => Promise<Answer>,
    attempts = 3,
  ): Promise<Answer | null> {
    if (this.#down.has(name)) return null;
    try {
      return await request(this.#sources[name], { ...callFrom(this.#ctx), attempts });
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      if (error.isOutage) this.#down.add(name);
      this.#warn(`${error.summary}. Going on without it.`);
      return null;
    }
  }

  #warn(message: string): void {
    if (this.warnings.includes(message)) return;
    this.warnings.push(message);
    this.#ctx.log(message, 'warning');
  }
}
