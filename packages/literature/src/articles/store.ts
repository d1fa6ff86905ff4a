import type { Article } from '#contract';
import { newId, sql, type Sql, type Tx } from '#db';
import { hasFullText } from '../documents/lookup.ts';
import type { LibraryRow } from '../libraries/find.ts';
import { indexArticle } from '../search/entries.ts';
import { conceptKey, linksOf } from './markdown.ts';

type Reader = Pick<LibraryRow, 'id' | 'language'>;

export interface NewArticle extends Omit<Article, 'created_at'> {
  paper_id: string;
  /** Set when it was made from what only this library has. */
  library_id: string | null;
}

/** A query for the article that a library shows of `held`: in its language if there is one, and its own before the lab's. */
export const shownArticle = (library: Reader): Sql => sql`select * from articles
  where paper_id = held.paper_id and (library_id is null or library_id = ${library.id})
  order by language = ${library.language} desc, library_id nulls last limit 1`;

/** A condition on `held`. An article from the abstract is written again once the full text is there. */
export const needsArticle = (library: Reader): Sql => sql`not exists (select from (${shownArticle(library)}) article
  where language = ${library.language} and (basis <> 'abstract' or not ${hasFullText(sql`held.paper_id`, library.id)}))`;

/** Where two tasks wrote the same article at once, the first stays. */
export async function saveArticle(tx: Tx, article: NewArticle): Promise<void> {
  const { paper_id, library_id, language, markdown, basis, unsupported_numbers } = article;
  const links = linksOf(markdown);
  await tx.execute(sql`delete from articles where paper_id = ${paper_id} and language = ${language}
    and library_id is not distinct from ${library_id} and basis = 'abstract' and basis <> ${basis}`);
  const isNew = await tx.execute(sql`
    insert into articles (id, paper_id, library_id, language, markdown, basis, links, link_keys, unsupported_numbers)
    values (${newId()}, ${paper_id}, ${library_id}, ${language}, ${markdown}, ${basis}, ${links},
      ${links.map(conceptKey)}, ${unsupported_numbers})
    on conflict do nothing`);
  if (!isNew) return;
  const { text } = (await tx.row<{ text: string }>(sql`select string_agg(markdown, e'\\n') as text from articles
    where paper_id = ${paper_id} and library_id is not distinct from ${library_id}`))!;
  await indexArticle(tx, { paper_id, library_id, text });
}
