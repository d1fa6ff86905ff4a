import * as fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import type { SearchHit } from '#contract';
import { newId, sql } from '#db';
import { indexArticle } from '#literature';
import { type Member, useLab } from '#testkit';
import { addLibrary, addPapers, addPdf, marked } from './shelves.ts';

const lab = useLab({ worker: false });
let reader: Member;
let library_id: string;

const PAPERS = {
  title: { title: 'Lichens of the North', abstract: 'A survey of what grows on walls.', arxiv_id: '2401.00001' },
  abstract: {
    title: 'Dating Old Walls',
    abstract: 'We date walls by the size of each lichen.',
    doi: '10.1234/walls.7',
  },
  article: {
    title: 'Slow Growth',
    abstract: 'Some things take time, like LLMs on one GPU.',
    authors: [{ name: 'Zoë Exámple' }],
  },
  full_text: { title: 'Field Notes', abstract: 'Observations with GPT-4 as a fine-tuned <b>scribe</b> & more.' },
  chinese: { title: '面向问答的检索增强生成', abstract: '本文评估大语言模型在RAG系统中的幻觉，并给出一张图。' },
  other_chinese: { title: '图像生成的增强方法', abstract: '与检索无关。' },
};
type Name = keyof typeof PAPERS;

const hits = async (q: string, member = reader): Promise<SearchHit[]> =>
  (await member.api('GET /search', { query: { q } })).items;
const nameOf = ({ title }: SearchHit): string =>
  Object.entries(PAPERS).find(([, paper]) => paper.title === title)?.[0] ?? title;

beforeAll(async () => {
  reader = await lab.addUser();
  library_id = await addLibrary(reader, 'Walls');
  const [, , withArticle, withText, chinese] = await addPapers(lab, library_id, Object.values(PAPERS));
  const article = {
    paper_id: withArticle!,
    library_id: null,
    text: '## Method\n\nIt follows one **crustose** [[lichen]] for a decade.',
  };
  await lab.db.execute(sql`insert into articles (id, paper_id, language, markdown, basis)
    values (${newId()}, ${withArticle}, 'en', ${article.text}, 'abstract')`);
  await indexArticle(lab.db, article);
  await addPdf(lab, withText!, null, {
    title: 'Field Notes',
    sections: [
      {
        heading: '1 Spring',
        paragraphs: [
          `${'It rained on all of the days that we were there. '.repeat(12)}Then the orange lichens appeared.`,
        ],
      },
      { heading: '2 Autumn', paragraphs: ['The granite was bare again by the end of October.'] },
      { heading: 'References', paragraphs: ['[1] Author B. A book about the quartzite of the far south.'] },
    ],
  });
  await addPdf(lab, chinese!, null, {
    title: PAPERS.chinese.title,
    sections: [
      { heading: '1　实验', paragraphs: ['我们用知识蒸馏压缩了编码器，并在三个公开数据集上比较了它们的效果。'] },
    ],
  });
});

describe('search by words', () => {
  it('ranks titles before abstracts, articles and full text, and shows where the word is', async () => {
    const found = await hits('lichen');
    expect(found.map(nameOf)).toEqual(['title', 'abstract', 'article', 'full_text']);
    expect(found.map(({ matched_in }) => matched_in)).toEqual(found.map(nameOf));
    expect(found[0]!.libraries).toEqual([{ id: library_id, name: 'Walls' }]);
    expect(marked(found[0]!.title_snippet)).toBe('«Lichens» of the North');
    expect(found.slice(1).map(({ snippet, page }) => [marked(snippet), page])).toEqual([
      ['We date walls by the size of each «lichen».', null],
      ['It follows one crustose «lichen» for a decade.', null],
      [expect.stringMatching(/^…\w.* Then the orange «lichens» appeared\.$/), 1],
    ]);
  });

  it.each<[string, string, Name[]]>([
    ['all words, in any form', 'DATED wall', ['abstract']],
    ['words in the title and the abstract', 'north survey', ['title']],
    ['words far apart in the full text', 'orange granite', ['full_text']],
    ['a phrase', '"orange lichens"', ['full_text']],
    ['no phrase whose words stand apart', '"orange granite"', []],
    ['a phrase in curly quotes', '“old walls”', ['abstract']],
    ['an exclusion', 'lichen -survey', ['abstract', 'article', 'full_text']],
    ['either of two words', 'north OR dating lichen', ['title', 'abstract']],
    ['either of two phrases, far from another word', '"orange lichens" OR "red moss" granite', ['full_text']],
    ['neither of two phrases', '"lichens orange" OR "red moss" granite', []],
    ['either of two Chinese words', '图像生成 OR 语言模型', ['other_chinese', 'chinese']],
    ['the plural of an acronym, and its singular', 'llm gpus', ['article']],
    ['an unfinished word', 'old wal', ['abstract']],
    ['a hyphenated word typed apart', 'fine tuning', ['full_text']],
    ['a name with a number', 'gpt-4', ['full_text']],
    ['no other number', 'gpt-5', []],
    ['an author without accents', 'zoe example', ['article']],
    ['an arXiv address', 'https://arxiv.org/abs/2401.00001v2', ['title']],
    ['a DOI', 'doi:10.1234/WALLS.7', ['abstract']],
    ['nothing that a paper only cites', 'quartzite', []],
    ['nothing for words that every text has', 'of the', []],
    ['nothing for signs', '&|!:*', []],
    ['Chinese words', '检索增强生成', ['chinese', 'other_chinese']],
    ['a Chinese phrase', '"检索增强"', ['chinese']],
    ['a Chinese question', '如何评估语言模型的幻觉？', ['chinese']],
    ['Chinese beside full-width English', 'ＲＡＧ系统', ['chinese']],
    ['one Chinese character', '图', ['other_chinese', 'chinese']],
    ['Chinese in the full text', '知识蒸馏', ['chinese']],
  ])('finds %s', async (_, q, names) => {
    expect((await hits(q)).map(nameOf)).toEqual(names);
  });

  it('names a paper once whose article and full text both have a phrase', async () => {
    const member = await lab.addUser();
    const ids = await addPapers(lab, await addLibrary(member, 'Ponds'), [{ title: 'Pond' }, { title: 'Lake' }]);
    const sections = [
      { heading: '1 Water', paragraphs: ['By the end of June, green algae covered all of the water.'] },
    ];
    for (const id of ids) await addPdf(lab, id, null, { title: 'Water', sections });
    await indexArticle(lab.db, { paper_id: ids[0]!, library_id: null, text: 'It is about green algae.' });
    expect(await hits('"green algae"', member)).toMatchObject([
      { title: 'Pond', matched_in: 'article' },
      { title: 'Lake', matched_in: 'full_text' },
    ]);
  });

  it('gives snippets as plain text', async () => {
    expect(marked((await hits('scribe'))[0]!.snippet)).toBe(
      'Observations with GPT-4 as a fine-tuned <b>«scribe»</b> & more.',
    );
    expect(marked((await hits('语言模型 幻觉'))[0]!.snippet)).toBe(
      '本文评估大«语言模型»在RAG系统中的«幻觉»，并给出一张图。',
    );
  });

  it('answers whatever is typed', async () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 6 }),
      fc.constantFrom('"', '-', "'", '\\', ':*', '<->', ' ', '\0', 'the', 'lichen', ' OR ', '图', '的'),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece, { maxLength: 12 }), async (pieces) => {
        for (const { title, title_snippet } of await hits(`${pieces.join('')}.`))
          expect(title_snippet.map(({ text }) => text).join('')).toBe(title);
      }),
      { seed: 3, numRuns: 120 },
    );
  });

  it.each(['', ' ', 'a'.repeat(501)])('refuses an empty or endless query (%#)', async (q) => {
    await expect(hits(q)).rejects.toMatchObject({ code: 'INVALID_REQUEST', details: [{ field: 'q' }] });
  });

  it('pages through every match once', async () => {
    const member = await lab.addUser();
    const papers = Array.from({ length: 230 }, (_, index) =>
      index % 2 ? { title: `Moss ${index}` } : { title: `Fern ${index}`, abstract: 'Moss.' },
    );
    const ids = await addPapers(lab, await addLibrary(member, 'Mosses'), papers);
    const seen: string[] = [];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const page = await member.api('GET /search', { query: { q: 'moss', limit: 60, cursor } });
      seen.push(...page.items.map(({ id }) => id));
      cursor = page.next_cursor;
    }
    expect(seen.toSorted()).toEqual(ids.toSorted());
  });
});

describe('who finds what', () => {
  it('a personal library is searched by its creator, and by the members of a topic that links it', async () => {
    const member = await lab.addUser();
    const { id: project_id } = await reader.api('POST /projects', { body: { name: 'Masonry' } });
    const search = (query: object): Promise<unknown> => member.api('GET /search', { query: { q: 'lichen', ...query } });
    expect(await hits('lichen', member)).toEqual([]);
    await expect(search({ library_id })).rejects.toMatchObject({ code: 'LIBRARY_NOT_FOUND' });
    await expect(search({ project_id })).rejects.toMatchObject({ code: 'PROJECT_NOT_FOUND' });

    await reader.api('POST /projects/:id/members', { params: { id: project_id }, body: { email: member.email } });
    expect(await search({ project_id })).toMatchObject({ items: [] });
    await lab.db.execute(
      sql`insert into project_libraries (project_id, library_id) values (${project_id}, ${library_id})`,
    );
    expect(await search({ project_id })).toMatchObject({ items: { length: 4 } });
    expect(await hits('lichen', member)).toHaveLength(4);
  });

  it('what a file says of a paper is found only in the library that imported it', async () => {
    const [first, second] = await Promise.all([lab.addUser(), lab.addUser()]);
    for (const [member, title, abstract] of [
      [first, 'Hornwort', 'A draft.'],
      [second, 'HORNWORT', 'Final.'],
    ] as const) {
      await addPapers(lab, await addLibrary(member, title), [{ title, abstract, doi: '10.1234/hornwort' }], {
        imported: true,
      });
    }
    expect((await hits('hornwort', first)).map(nameOf)).toEqual(['Hornwort']);
    expect((await hits('hornwort', second)).map(nameOf)).toEqual(['HORNWORT']);
    expect(await hits('draft', second)).toEqual([]);
  });

  it('an excluded paper is not found', async () => {
    const [id] = await addPapers(lab, library_id, [{ title: 'Algae' }]);
    expect(await hits('algae')).toHaveLength(1);
    await lab.db.execute(sql`update library_papers set status = 'excluded' where paper_id = ${id}`);
    expect(await hits('algae')).toEqual([]);
  });
});
