import { sortBy } from 'es-toolkit';
import { newId, type Queries, sql, toJson } from '#db';
import { termsOf } from './terms.ts';

/** Keeps a tsvector under PostgreSQL's limit of 1 MB, in any script. */
const MAX_ENTRY_CHARACTERS = 180_000;

export type SearchField = 'title' | 'abstract' | 'article' | 'full_text';

/** With a library, the text is found only by searching that library. */
interface PaperText {
  paper_id: string;
  library_id: string | null;
  text: string;
}

interface Entry extends Omit<PaperText, 'text'> {
  field: SearchField;
  /** Counts for more than `terms`. */
  leading?: string[];
  terms: string[];
}

export interface IndexedPaper {
  id: string;
  title: string;
  abstract?: string | null;
  authors: { name: string }[];
  arxiv_id?: string | null;
  doi?: string | null;
}

/** Call whenever papers are added, or one of these fields changes. */
export async function indexPapers(
  tx: Queries,
  papers: IndexedPaper[],
  library_id: string | null = null,
): Promise<void> {
  const entries = new Map(papers.map((paper) => [paper.id, paper])).values().flatMap((paper): Entry[] => {
    const key = { paper_id: paper.id, library_id };
    const title = termsOf(paper.title);
    const rest = [paper.abstract, paper.arxiv_id, paper.doi, ...paper.authors.map(({ name }) => name)];
    return [
      { ...key, field: 'title', terms: title },
      { ...key, field: 'abstract', leading: title, terms: termsOf(rest.join(' ')) },
    ];
  });
  const changed = await saveEntries(tx, entries.toArray());
  if (library_id) return;
  // A source's record replaces whatever an import said, and the vectors that were made from an older one.
  const ids = papers.map(({ id }) => id);
  await tx.execute(sql`with replaced as (
      delete from search_entries
      where paper_id = any (${ids}::uuid[]) and field in ('title', 'abstract') and library_id is not null
    )
    delete from paper_vectors
    where paper_id = any (${ids}::uuid[]) and (library_id is not null or paper_id = any (${changed}::uuid[]))`);
}

export async function indexArticle(tx: Queries, { text, ...key }: PaperText): Promise<void> {
  await saveEntries(tx, [{ ...key, field: 'article', terms: termsOf(proseOf(text)) }]);
}

/** Only says which words occur at all. Their places are in the document's chunks. */
export async function indexFullText(tx: Queries, { text, ...key }: PaperText): Promise<void> {
  await saveEntries(tx, [{ ...key, field: 'full_text', terms: [...new Set(termsOf(text))] }]);
}

/** An article without the marks of Markdown, figures and concept links. */
export const proseOf = (markdown: string): string =>
  markdown
    .replace(/^#+ .*$/gm, '')
    .replace(/\]\([^()\s]*\)/g, '')
    .replace(/!\[|[[\]*`]/g, '');

/** Gives the ids of the papers whose words are new or have changed. */
async function saveEntries(tx: Queries, entries: Entry[]): Promise<string[]> {
  const joined = (terms: string[], share: number): string => terms.join(' ').slice(0, MAX_ENTRY_CHARACTERS * share);
  // One order for all writers, so that two of them cannot wait for each other.
  const rows = sortBy(entries, ['paper_id', 'field']).map(({ leading = [], terms, ...key }) => ({
    ...key,
    id: newId(),
    head: joined(leading, 0.1),
    body: joined(terms, 1),
  }));
  const saved = await tx.rows<{
    paper_id: string;
  }>(sql`insert into search_entries (id, paper_id, library_id, field, terms)
    select id, paper_id, library_id, field, setweight(to_tsvector('english', head), 'A') || to_tsvector('english', body)
    from json_to_recordset(${toJson(rows)}) as given (id uuid, paper_id uuid, library_id uuid, field text, head text, body text)
    on conflict (paper_id, field, coalesce(library_id, paper_id)) do update set terms = excluded.terms
    where search_entries.terms <> excluded.terms returning paper_id`);
  return saved.map(({ paper_id }) => paper_id);
}
