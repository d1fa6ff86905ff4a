import { chunk, range, uniq } from 'es-toolkit';
import { PaperStatus } from '#contract';
import { sql, toJson } from '#db';
import { termsOf, unit } from '#literature';
import { draw, type Filler, oneOf, rowsUpTo } from './filler.ts';
import type { Sizes } from './sizes.ts';
import type { Dice } from './words.ts';

export const EMBEDDING_MODEL = 'stand-in';
const DIMENSIONS = 384;
const VECTORS = 2000;
const PASSAGES = 30;
/** So many papers share one full text. */
const TWINS = 10;
const FEED_DAYS = 7;
export const CATEGORIES = ['cs.CL', 'cs.LG', 'cs.AI', 'cs.CV', 'cs.IR'];

export const anyVector = (dice: Dice): Float32Array =>
  unit(new Float32Array(DIMENSIONS).map(() => dice.random() - 0.5));

/** One paper in 20 is in Chinese. One in 10 has a full text, an article and concepts. Each has a vector. */
export async function fillPapers(fill: Filler, sizes: Sizes, dice: Dice): Promise<void> {
  await addTexts(fill, sizes, dice);
  const paper_id = `nth('paper', n)`;
  const published = `(timestamptz '2012-01-01' + ${draw('published', 5400)} * interval '1 day')`;
  await fill.insert('papers', 'given', {
    id: paper_id,
    arxiv_id: `(1000 + n / 10000) || '.' || 10000 + n % 10000`,
    doi: `'10.1234/' || n`,
    title: 'title',
    title_key: `replace(title, ' ', '')`,
    abstract: 'abstract',
    authors: 'authors',
    year: `extract(year from ${published})`,
    published_at: published,
    categories: `array[${oneOf('category', CATEGORIES)}]`,
    tldrs: `jsonb_build_object('en', left(abstract, 150))`,
  });
  const bodies = `bodies where bodies.place = n / 10 % ${sizes.papers / 10 / TWINS} and n % 10 = 0`;
  await fill.insert('search_entries', `given left join lateral (select * from ${bodies}) body on true`, {
    id: `nth('entry', n)`,
    paper_id,
    title: `to_tsvector('simple', title_terms)`,
    abstract: `setweight(to_tsvector('simple', title_terms), 'A') || to_tsvector('simple', terms)`,
    article: 'article_terms',
    full_text: 'all_terms',
  });
  await fill.insert('paper_vectors', `${rowsUpTo(sizes.papers)} join vectors on place = ${draw('vector', VECTORS)}`, {
    id: `nth('vector', n)`,
    paper_id,
    model: `'${EMBEDDING_MODEL}'`,
    signs: 'signs',
    vector: 'vector',
  });

  await fill.run(`create temporary table read as select n, ${paper_id} as paper_id, nth('document', n) as document_id,
    n / 10 % ${sizes.papers / 10 / TWINS} as place from generate_series(0, ${sizes.papers - 1}, 10) n; analyze read`);
  const document_id = 'document_id';
  await fill.insert('articles', 'read join bodies using (place)', {
    id: `nth('article', n)`,
    paper_id: 'paper_id',
    language: `'en'`,
    markdown: 'article',
    basis: `'full_text'`,
  });
  await fill.copy(
    'documents',
    `read join bodies using (place), (select * from documents where library_id is not null) original`,
    {
      id: document_id,
      paper_id: 'read.paper_id',
      // A few were uploaded to the first library.
      library_id: `case when n % 200 = 0 then nth('library', 0) end`,
      file_hash: `case when n % 200 = 0 then file_hash end`,
      text: 'bodies.text',
    },
  );
  await fill.copy('figures', 'read, (select * from figures limit 1) original', {
    document_id: 'read.document_id',
    number: '1',
  });
  await fill.insert('chunks', 'read join passages using (place) order by n, number', {
    document_id,
    number: 'number',
    page: '1 + number / 3',
    text: 'text',
    terms: 'terms',
  });
  const numbered = `read, generate_series(0, ${PASSAGES - 1}) number, vectors
    where vectors.place = ${draw('passage', VECTORS, 'n * 100 + number')}`;
  await fill.insert('chunk_vectors', numbered, {
    document_id,
    model: `'${EMBEDDING_MODEL}'`,
    number: 'number',
    vector: 'vector',
  });

  await shelve(fill, sizes);
  await fillFeed(fill, sizes);
}

async function addTexts(fill: Filler, { papers }: Sizes, dice: Dice): Promise<void> {
  await fill.run(
    `create temporary table given (n int, title text, abstract text, authors jsonb, title_terms text, terms text)`,
  );
  for (const numbers of chunk(range(papers), 5000)) {
    const rows = numbers.map((n) => {
      const language = n % 20 === 1 ? 'chinese' : 'english';
      const [title, abstract] = [dice.prose(8, language), dice.prose(110, language)];
      const names = range(dice.between(1, 9)).map(() => `${dice.word()} ${dice.ranked(0, 50_000)}`);
      const terms = (text: string): string => (language === 'chinese' ? termsOf(text).join(' ') : text);
      const authors = names.map((name) => ({ name }));
      return { n, title, abstract, authors, title_terms: terms(title), terms: [terms(abstract), ...names].join(' ') };
    });
    await fill.run(sql`insert into given select * from json_populate_recordset(null::given, ${toJson(rows)})`);
  }

  const bodies = range(papers / 10 / TWINS).map((place) => {
    const passages = range(PASSAGES).map(() => dice.prose(100));
    return { place, passages, article: dice.prose(400), words: uniq(passages.join(' ').split(' ')).join(' ') };
  });
  await fill.run(sql`create temporary table bodies as select place, passages, article,
      array_to_string(passages, E'\n\n') as text, to_tsvector('simple', article) as article_terms, to_tsvector('simple', words) as all_terms
    from json_to_recordset(${toJson(bodies)}) as body (place int, passages text[], article text, words text)`);
  await fill.run(`create index on bodies (place);
    create temporary table passages as select place, number - 1 as number, passage as text, to_tsvector('simple', passage) as terms
    from bodies, unnest(passages) with ordinality as each (passage, number)`);

  const vectors = range(VECTORS).map((place) => {
    const vector = anyVector(dice);
    const signs = Array.from(vector, (value) => Number(value > 0)).join('');
    return { place, signs, vector: Buffer.from(vector.buffer).toString('hex') };
  });
  await fill.run(sql`create temporary table vectors as select place, signs::varbit, decode(vector, 'hex') as vector
    from json_to_recordset(${toJson(vectors)}) as each (place int, signs text, vector text)`);
  await fill.run('analyze given, bodies, passages, vectors');
}

/** The first library holds every paper, and each of the others a thousand. */
async function shelve(fill: Filler, { papers, libraries }: Sizes): Promise<void> {
  await fill.run(`create temporary table shelved as select 0 as shelf, n from ${rowsUpTo(papers)}
    union all select shelf, (shelf * 1000 + place) % ${papers} from generate_series(1, ${libraries - 1}) shelf, generate_series(0, 999) place`);
  const [library_id, paper_id] = [`nth('library', shelf)`, `nth('paper', n)`];
  const score = `${draw('score', 100)} / 100.0`;
  await fill.insert('library_papers', `shelved join papers on id = ${paper_id} order by n`, {
    library_id,
    paper_id,
    status: `case when n % 10 = 0 then 'compiled' else ${oneOf('status', ['scored', 'scored', 'excluded', 'included'])} end`,
    origin: `'search'`,
    score,
    rank: score,
    reason: 'left(abstract, 120)',
    dated_at: 'published_at',
    created_at: `now() - interval '365 days' * (1 - n::float / ${papers})`,
  });
  await fill.run('delete from library_counts');
  await fill.insert('library_counts', 'library_papers group by library_id', {
    library_id: 'library_id',
    ...Object.fromEntries(
      PaperStatus.options.map((status) => [status, `count(*) filter (where status = '${status}')`]),
    ),
  });
  await fill.insert('citations', 'shelved', { library_id, paper_id, key: `'key' || n`, folded_key: `'key' || n` });

  // An article links to eight concepts, of which a few are in very many.
  await fill.run(`create temporary table linked as select distinct shelf, n,
      floor(power(${papers / 5}, ${draw('concept', 10_000, 'n * 10 + link')} / 10000.0))::int as concept
    from shelved, generate_series(1, 8) link where n % 10 = 0`);
  const concept_id = `nth('concept ' || shelf, concept)`;
  const counted = `(select shelf, concept, concept as n, count(*) from linked group by 1, 2) counted`;
  await fill.insert('concepts', `${counted} join given using (n)`, {
    id: concept_id,
    library_id,
    key: `'concept' || concept`,
    name: 'left(title, 20)',
    category: oneOf('sort', ['method', 'method', 'problem', 'dataset', 'metric']),
    definition: 'left(abstract, 200)',
    paper_count: 'count',
  });
  await fill.insert('concept_papers', 'linked', { concept_id, paper_id });
}

async function fillFeed(fill: Filler, { papers }: Sizes): Promise<void> {
  await fill.insert('daily_entries', `generate_series(${papers * 0.93}::int, ${papers - 1}) n`, {
    announced_on: `current_date - n % ${FEED_DAYS}`,
    paper_id: `nth('paper', n)`,
    announce_type: `'new'`,
    categories: `array[${oneOf('category', CATEGORIES)}]`,
    added_at: 'now()',
  });
  await fill.run('delete from daily_batches');
  await fill.insert('daily_batches', 'daily_entries group by 1, 2', {
    category: 'categories[1]',
    announced_on: 'announced_on',
    size: 'count(*)',
  });
}
