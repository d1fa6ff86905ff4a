import { sortBy, uniqBy } from 'es-toolkit';
import { newId, type Queries, raw, sql, toJson } from '#db';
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

export interface IndexedPaper {
  id: string;
  title: string;
  abstract?: string | null;
  authors: { name: string }[];
  arxiv_id?: string | null;
  doi?: string | null;
}

const ON_SAME_KEY = sql`on conflict (paper_id, coalesce(library_id, paper_id)) do update`;

const joined = (terms: Iterable<string>): string => [...terms].join(' ').slice(0, MAX_ENTRY_CHARACTERS);

/** Call whenever papers are added, or one of these fields changes. */
export async function indexPapers(
  tx: Queries,
  papers: IndexedPaper[],
  library_id: string | null = null,
): Promise<void> {
  // One order for all writers, so that two of them cannot wait for each other.
  const rows = sortBy(
    uniqBy(papers, ({ id }) => id),
    ['id'],
  ).map((paper) => ({
    id: newId(),
    paper_id: paper.id,
    title: joined(termsOf(paper.title.slice(0, 2000))),
    rest: joined(
      termsOf([paper.abstract, paper.arxiv_id, paper.doi, ...paper.authors.map(({ name }) => name)].join(' ')),
    ),
  }));
  const changed = await tx.rows<{ paper_id: string }>(sql`
    insert into search_entries (id, paper_id, library_id, title, abstract)
    select id, paper_id, ${library_id}, words, setweight(words, 'A') || to_tsvector('english', rest)
    from json_to_recordset(${toJson(rows)}) as given (id uuid, paper_id uuid, title text, rest text),
      to_tsvector('english', title) words
    ${ON_SAME_KEY} set title = excluded.title, abstract = excluded.abstract
    where search_entries.abstract is distinct from excluded.abstract returning paper_id`);
  if (library_id || changed.length === 0) return;

  // A source's record replaces whatever an import said, and the vectors that were made from an older one.
  const ids = changed.map(({ paper_id }) => paper_id);
  await tx.execute(sql`with replaced as (
      update search_entries set title = null, abstract = null
      where paper_id = any (${ids}::uuid[]) and library_id is not null and title is not null
    )
    delete from paper_vectors where paper_id = any (${ids}::uuid[])`);
}

/** `text` is all of the paper's articles for the lab, or for that library. */
export const indexArticle = (tx: Queries, article: PaperText): Promise<void> =>
  saveField(tx, article, 'article', termsOf(proseOf(article.text)));

/** Only says which words occur at all. Their places are in the document's chunks. */
export const indexFullText = (tx: Queries, document: PaperText): Promise<void> =>
  saveField(tx, document, 'full_text', new Set(termsOf(document.text)));

/** An article without the marks of Markdown, figures and concept links. */
export const proseOf = (markdown: string): string =>
  markdown
    .replace(/^#+ .*$/gm, '')
    .replace(/\]\([^()\s]*\)/g, '')
    .replace(/!\[|[[\]*`]/g, '');

async function saveField(tx: Queries, key: PaperText, field: SearchField, terms: Iterable<string>): Promise<void> {
  await tx.execute(sql`insert into search_entries (id, paper_id, library_id, ${raw(field)})
    values (${newId()}, ${key.paper_id}, ${key.library_id}, to_tsvector('english', ${joined(terms)}))
    ${ON_SAME_KEY} set ${raw(field)} = excluded.${raw(field)}`);
}
