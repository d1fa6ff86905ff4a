import { sortBy, uniq } from 'es-toolkit';
import { type CitedPaper, type Concept, KEPT_STATUSES, replaceConceptLinks } from '#contract';
import { containing, type Queries, sql, type Sql } from '#db';
import type { ActionContext } from '#engine';
import { addByMeaning, HELD_PAPERS, IS_KEPT, type PaperRecord, rankPapers, termsOf } from '#literature';

const MAX_SEARCH_TERMS = 24;

export interface KnownPaper extends Omit<CitedPaper, 'key'> {
  abstract: string | null;
  tldr?: string | null;
  article?: string | null;
}

export type UsedConcept = Pick<Concept, 'name' | 'category' | 'definition'> & { key: string; paper_ids: string[] };

export function urlOf({ arxiv_id, doi }: Pick<PaperRecord, 'arxiv_id' | 'doi'>): string | null {
  if (arxiv_id) return `https://arxiv.org/abs/${arxiv_id}`;
  return doi && `https://doi.org/${encodeURIComponent(doi).replaceAll('%2F', '/')}`;
}

const plainArticle = (markdown: string): string =>
  replaceConceptLinks(markdown, (_, text) => text).replaceAll(/^!\[.*\]\(figure:\d+\)\n*/gm, '');

/** The papers that a topic's libraries keep, apart from retracted ones. Its tasks read nothing else of the lab's. */
export class Corpus {
  readonly db: Queries;
  readonly library_ids: string[];
  /** The names of linked libraries that are pinned to a provider other than the topic's. */
  readonly withheld: string[];
  readonly #language: string | undefined;

  private constructor(db: Queries, library_ids: string[], withheld: string[], language?: string) {
    this.db = db;
    this.library_ids = library_ids;
    this.withheld = withheld;
    this.#language = language;
  }

  /** With `for_model`, without the libraries whose text may not go to the topic's provider. */
  static async linkedTo(db: Queries, project_id: string | null, { for_model = false } = {}): Promise<Corpus> {
    const linked = await db.rows<{ id: string; name: string; language: string; is_withheld: boolean }>(sql`
      select library.id, library.name, project.language, ${for_model} and library.provider_id is not null
        and library.provider_id is distinct from project.provider_id as is_withheld
      from project_libraries join libraries library on library.id = library_id join projects project on project.id = project_id
      where project_id = ${project_id} and library.trashed_at is null order by library.id`);
    const ids = linked.flatMap(({ id, is_withheld }) => (is_withheld ? [] : id));
    const withheld = linked.flatMap(({ name, is_withheld }) => (is_withheld ? name : []));
    return new Corpus(db, ids, withheld, linked[0]?.language);
  }

  /** A condition on `HELD_PAPERS`. */
  get holds(): Sql {
    return sql`held.library_id = any (${this.library_ids}::uuid[]) and ${IS_KEPT} and not pooled.retracted`;
  }

  /** In the order asked for, without those that it does not hold. */
  async papers(ids: (string | null)[]): Promise<KnownPaper[]> {
    type Row = Omit<KnownPaper, 'authors'> & Pick<PaperRecord, 'authors' | 'arxiv_id' | 'doi'>;
    const rows = await this.db.rows<Row>(sql`select distinct on (held.paper_id) held.paper_id as id, held.library_id,
        paper.title, paper.authors, paper.year, paper.arxiv_id, paper.doi, paper.abstract,
        paper.tldrs ->> ${this.#language ?? null} as tldr, article.markdown as article
      from ${HELD_PAPERS} left join articles article on article.paper_id = held.paper_id
        and (article.library_id is null or article.library_id = held.library_id)
      where ${this.holds} and held.paper_id = any (${ids}::uuid[])
      order by held.paper_id, article.library_id nulls last, article.language = ${this.#language ?? null} desc nulls last,
        held.library_id`);
    return sortBy(rows, [({ id }) => ids.indexOf(id)]).map(({ arxiv_id, doi, authors, article, ...paper }) => ({
      ...paper,
      authors: authors.map(({ name }) => name),
      url: urlOf({ arxiv_id, doi }),
      article: article && plainArticle(article),
    }));
  }

  /** The most relevant papers. Those with an article come first, and the libraries take turns. */
  async best(count: number): Promise<KnownPaper[]> {
    const rows = await this.db.rows<{ paper_id: string }>(sql`select paper_id from (
        select paper_id, row_number() over (partition by library order by kept = 'compiled' desc, rank desc, seq desc) as place
        from unnest(${this.library_ids}::uuid[]) library, unnest(${[...KEPT_STATUSES]}::text[]) kept, lateral (
          select paper_id, rank, seq from library_papers join papers on papers.id = paper_id
          where library_id = library and status = kept and not retracted order by rank desc, seq desc limit ${count}) top
      ) placed group by paper_id order by min(place), paper_id limit ${count}`);
    return this.papers(rows.map(({ paper_id }) => paper_id));
  }

  /** Papers with all of the words, then those with the most of them. Given a task to pay, likeness counts too. */
  async search(words: string, limit: number, payer?: ActionContext): Promise<KnownPaper[]> {
    const terms = uniq(termsOf(words)).slice(0, MAX_SEARCH_TERMS);
    const scope = { library_ids: this.library_ids, only: sql`member.status = any (${[...KEPT_STATUSES]})` };
    const ids = new Set<string>();
    for (const q of [terms.join(' '), terms.join(' OR ')]) {
      if (ids.size >= limit) break;
      for (const { paper_id } of (await rankPapers(this.db, { ...scope, q }, { limit })).items) ids.add(paper_id);
    }
    const ranked = payer ? await addByMeaning(payer, scope, words, [...ids]) : [...ids];
    return this.papers(ranked.slice(0, limit));
  }

  /** The most used concepts, each with its papers, the most relevant first. Libraries that share one count together. */
  concepts(limit: number, { named, id }: { named?: string; id?: string } = {}): Promise<UsedConcept[]> {
    return this.db.rows(sql`with top as (
        select key from concepts where library_id = any (${this.library_ids}::uuid[]) and paper_count >= 2
          and name ilike ${containing(named ?? '')} and id = coalesce(${id ?? null}, id)
        group by key order by sum(paper_count) desc, key limit ${limit}),
      used as (
        select key, held.paper_id, max(held.rank) as rank, min(concept.name) as name, min(category) as category,
          min(definition) as definition
        from top join concepts concept using (key) join concept_papers link on link.concept_id = concept.id, ${HELD_PAPERS}
        where (held.library_id, held.paper_id) = (concept.library_id, link.paper_id) and ${this.holds}
        group by key, held.paper_id)
      select key, min(name) as name, min(category) as category, min(definition) as definition,
        array_agg(paper_id::text order by rank desc, paper_id) as paper_ids
      from used group by key order by count(*) desc, key`);
  }
}
