import type { CheckedCitation } from '#contract';
import { type Queries, sql } from '#db';
import type { ActionContext } from '#engine';
import { Corpus } from '#ideas';
import { HELD_PAPERS, IS_KEPT, LenientSources, type PaperRecord, titleKey } from '#literature';
import type { Claimed } from './likeness.ts';

export type Source = NonNullable<CheckedCitation['match']>['source'];

export interface Hit {
  source: Source;
  record: PaperRecord;
  held?: { paper_id: string; library_id: string; verified: boolean };
}

/** Null where the index gave no answer, which never means that it lacks the work. */
export type Answer = Hit[] | null;

function from(source: Source, records: (PaperRecord | null)[] | null): Answer {
  return records?.flatMap((record) => (record ? { source, record } : [])) ?? null;
}

/** Where a cited work may be known. Each generator asks one more index when it is asked for one more answer. */
export class Indexes {
  /** What a pinned topic cites would tell outsiders what it works on, so only its libraries answer. */
  readonly is_pinned: boolean;
  readonly #db: Queries;
  readonly #sources: Pick<LenientSources, 'ask'>;
  readonly #library_ids: string[];
  readonly #entries: Claimed[];
  #onArxiv: Promise<Answer> | undefined;
  #inOpenAlex: Promise<Answer> | undefined;
  readonly #inCrossref = new Map<string, Promise<Answer>>();

  private constructor(ctx: ActionContext, library_ids: string[], entries: Claimed[], is_pinned: boolean) {
    this.is_pinned = is_pinned;
    this.#db = ctx.db;
    this.#sources = is_pinned ? { ask: () => Promise.resolve(null) } : new LenientSources(ctx);
    this.#library_ids = library_ids;
    this.#entries = entries;
  }

  /** The ids of all `entries` are asked for together. */
  static async open(ctx: ActionContext, entries: Claimed[]): Promise<Indexes> {
    const { library_ids } = await Corpus.linkedTo(ctx.db, ctx.run.project_id, { for_model: true });
    const { provider_id } = (await ctx.db.orm.Project.first({ id: ctx.run.project_id! }))!;
    if (provider_id)
      ctx.log('This topic is pinned to one provider, so cited works are looked for only in its libraries.');
    return new Indexes(ctx, library_ids, entries, provider_id !== null);
  }

  async inLibraries({ arxiv_id, doi, title }: Claimed): Promise<Hit[]> {
    type Row = NonNullable<Hit['held']> & { record: PaperRecord };
    const rows = await this.#db.rows<Row>(sql`
      select distinct on (held.paper_id) held.paper_id, held.library_id, pooled.verified, to_json(paper) as record
      from ${HELD_PAPERS} where held.library_id = any (${this.#library_ids}::uuid[]) and ${IS_KEPT}
        and (pooled.arxiv_id = ${arxiv_id} or pooled.doi = ${doi} or pooled.title_key = ${title ? titleKey(title) : null})`);
    return rows.map(({ record, ...held }) => ({ source: 'library', record, held }));
  }

  /** arXiv first, whose word is final. */
  async *byArxivId(arxiv_id: string): AsyncGenerator<Answer> {
    const ids = this.#entries.flatMap((entry) => entry.arxiv_id ?? []);
    this.#onArxiv ??= this.#sources
      .ask('arxiv', (arxiv, call) => arxiv.byIds(ids, call))
      .then((all) => from('arxiv', all));
    const all = await this.#onArxiv;
    yield all?.filter(({ record }) => record.arxiv_id === arxiv_id) ?? null;
    if (!all) yield await this.#inSemanticScholar({ arxiv_id });
  }

  /** The two indexes that know of retractions. */
  async *byDoi(doi: string): AsyncGenerator<Answer> {
    const dois = this.#entries.flatMap((entry) => entry.doi ?? []);
    const all = await (dois.includes(doi) ? (this.#inOpenAlex ??= this.#openAlexOf(dois)) : this.#openAlexOf([doi]));
    yield all?.filter(({ record }) => record.doi === doi) ?? null;
    yield await this.#inCrossref.getOrInsertComputed(doi, async () =>
      from('crossref', await this.#sources.ask('crossref', async (index, call) => [await index.byDoi(doi, call)])),
    );
  }

  /** OpenAlex comes last, since its searches use up a daily allowance. */
  async *byTitle({ title, text, authors }: Claimed): AsyncGenerator<Answer> {
    const sources = this.#sources;
    const citation = text?.slice(0, 500) ?? `${title} ${authors[0]?.name ?? ''}`.trim();
    yield from(
      'semantic_scholar',
      await sources.ask('semanticScholar', (index, call) => index.nearestTitle(title, call)),
    );
    yield from('crossref', await sources.ask('crossref', (index, call) => index.search(citation, call)));
    yield from('openalex', await sources.ask('openAlex', (index, call) => index.search(title, 25, call)));
  }

  async #openAlexOf(dois: string[]): Promise<Answer> {
    return from('openalex', await this.#sources.ask('openAlex', (index, call) => index.byDois(dois, call)));
  }

  async #inSemanticScholar(ids: { arxiv_id: string }): Promise<Answer> {
    const hits = from(
      'semantic_scholar',
      await this.#sources.ask('semanticScholar', (index, call) => index.byIds([ids], call)),
    );
    // It does not have all of arXiv, so its silence says nothing.
    return hits?.length ? hits : null;
  }
}
