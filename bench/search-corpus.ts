// A made-up library whose words are as unevenly spread as those of real papers.
import { chunk, range } from 'es-toolkit';
import { type Db, newId, type Queries, sql, toJson } from '#db';
import {
  includePapers,
  indexArticle,
  paperRecord,
  poolPapers,
  saveDocument,
  savePaperVectors,
  unit,
} from '#literature';

export const EMBEDDING_MODEL = 'bench-embedding';
const DIMENSIONS = 1024;
const VOCABULARY = 50_000;
/** Zipf's law without its first ranks, the stop words. The commonest word is then in about half of the abstracts. */
const FIRST_RANK = 20;

let state = 1;
export const random = (): number => (state = (state * 48_271) % 0x7fff_ffff) / 0x7fff_ffff;

const SYLLABLES = Array.from('bdfgkmnprtvz').flatMap((consonant) => Array.from('aou', (vowel) => consonant + vowel));
const english = (rank: number): string =>
  Array.from((rank + 1296).toString(36), (digit) => SYLLABLES[parseInt(digit, 36)]).join('');
const chinese = (rank: number): string => String.fromCodePoint(0x4e00 + (rank % 3000), 0x5e00 + ((rank * 7) % 2999));
const VOCABULARIES = { english: range(VOCABULARY).map(english), chinese: range(VOCABULARY).map(chinese) };
type Language = keyof typeof VOCABULARIES;

export const wordOfRank = (rank: number, language: Language = 'english'): string => VOCABULARIES[language][rank]!;
export const anyWord = (language?: Language): string =>
  wordOfRank(Math.floor(FIRST_RANK * (VOCABULARY / FIRST_RANK) ** random()) - FIRST_RANK, language);
const prose = (words: number, language?: Language): string =>
  range(words)
    .map(() => anyWord(language))
    .join(language === 'chinese' ? '' : ' ');

export const anyVector = (): Float32Array => unit(new Float32Array(DIMENSIONS).map(() => random() - 0.5));

/** Every paper has a vector; one in 20 is in Chinese, one in 20 has an article, one in 50 a full text of 40 passages. */
export async function fillLibrary(
  db: Db,
  created_by: string,
  size: number,
): Promise<{ library_id: string; titles: string[] }> {
  const library_id = newId();
  await db.execute(sql`insert into libraries (id, name, visibility, definition, created_by)
    values (${library_id}, 'Everything', 'public', ${toJson({ statement: 'All', categories: [], keywords: [] })}, ${created_by})`);
  const titles: string[] = [];
  for (const numbers of chunk(range(size), 1000)) {
    const records = numbers.map((number) => {
      const language = number % 20 === 1 ? 'chinese' : 'english';
      return paperRecord({
        title: prose(8, language),
        abstract: prose(110, language),
        authors: [{ name: prose(2) }],
        doi: `10.1234/${number}`,
      });
    });
    titles.push(records[0]!.title);
    await db.transaction(async (tx) => {
      const ids = await poolPapers(tx, records, { verified: true });
      await includePapers(
        tx,
        library_id,
        ids.map((paper_id) => ({ paper_id })),
      );
      await savePaperVectors(
        tx,
        EMBEDDING_MODEL,
        ids.map((paper_id) => ({ paper_id, library_id: null, vector: anyVector() })),
      );
      for (const [index, paper_id] of ids.entries()) {
        if (index % 20 === 0) await addArticle(tx, paper_id);
        if (index % 50 === 0) await addFullText(tx, paper_id);
      }
    });
  }
  await db.execute(sql`vacuum analyze`);
  return { library_id, titles };
}

async function addArticle(tx: Queries, paper_id: string): Promise<void> {
  const text = prose(400);
  await tx.execute(
    sql`insert into articles (id, paper_id, language, markdown, basis) values (${newId()}, ${paper_id}, 'en', ${text}, 'abstract')`,
  );
  await indexArticle(tx, { paper_id, library_id: null, text });
}

function addFullText(tx: Queries, paper_id: string): Promise<void> {
  const chunks = range(40).map((index) => ({ page: 1 + (index >> 2), section: null, text: prose(110) }));
  const text = chunks.map((passage) => passage.text).join('\n\n');
  const blank = { title: null, arxiv_id: null, doi: null, file_hash: null, affiliations: [], figures: [] };
  return saveDocument(tx, { paper_id, library_id: null }, { ...blank, page_count: 10, text, chunks });
}
