import { beforeEach, describe, expect, test } from 'vitest';
import type { LibraryPaper } from '#contract';
import { sql } from '#db';
import {
  generatedCorpus,
  isArticleCall,
  makePdf,
  playLibrarian,
  type StandInPaper,
  startLab,
  taggedText,
  useLab,
} from '#testkit';
import { newLibrary, RAG, settled, terminalOf } from './helpers.ts';

const lab = useLab({ env: { ASTROLABE_EMBEDDING_MODEL: 'stand-in' } });
const corpus = generatedCorpus();
const scorings = () => lab.model.calls.filter((call) => call.schema_name === 'relevance');
const writings = () => lab.model.calls.filter(isArticleCall);
const resume = async ({ id }: { id: string }) =>
  settled(lab.admin, await lab.admin.api('POST /voyages/:id/resume', { params: { id } }));
const ragPapers = (): StandInPaper[] => corpus.filter(({ title }) => title.includes('Retrieval-Augmented'));
const SLOW_DOWN = { status: 429, headers: { 'retry-after': '0' }, body: 'Rate exceeded.' };

beforeEach(async () => {
  lab.model.reset();
  playLibrarian(lab.model);
  lab.sources.heal();
  lab.sources.papers = corpus;
  lab.sources.requests.length = 0;
  await lab.db.execute(sql`delete from papers`);
});

test('a build scores, reads, writes and links, and a second one finds nothing to do', async () => {
  const library = await newLibrary(lab.admin);
  const task = await library.build({ compile_top_n: 6 });
  expect(task).toMatchObject({ status: 'done', finish_reason: 'stop', steps: { length: 7 } });
  expect(await terminalOf(lab.admin, task)).toContain('60 papers matched. Kept the best 6');

  const papers = await library.papers();
  expect(papers).toMatchObject(
    Array(6).fill({ status: 'compiled', ranked_by: 'model', has_full_text: true, has_article: true }),
  );
  const paper = await library.paper(papers[0]!.id);
  expect(paper.article).toMatchObject({
    basis: 'full_text',
    unsupported_numbers: [],
    markdown: expect.stringContaining('](figure:1)'),
  });
  expect(paper.affiliations.join()).toContain('Example University');

  const { items: concepts } = await lab.admin.api('GET /libraries/:id/concepts', { params: library.params });
  expect(concepts.filter(({ definition, paper_count }) => !definition || paper_count < 2)).toEqual([]);
  const { id: concept_id } = paper.concepts.find(({ links }) => links.includes('retrieval-augmented generation'))!;
  const concept = () =>
    lab.admin.api('GET /libraries/:id/concepts/:concept_id', { params: { id: library.id, concept_id } });
  expect(await concept()).toMatchObject({
    paper_count: 6,
    category: 'method',
    related: { length: expect.any(Number) },
  });
  expect(await lab.db.rows(sql`select from paper_vectors`)).toHaveLength(6);

  const paid = lab.model.calls.length;
  expect((await library.build({ compile_top_n: 6 })).status).toBe('done');
  expect(lab.model.calls).toHaveLength(paid);

  await library.decide('exclude', paper.id);
  expect(await library.papers({ concept_id })).toHaveLength(5);
  await library.decide('exclude', ...papers.slice(2).map(({ id }) => id));
  await expect(concept()).rejects.toMatchObject({ status: 404 });
});

describe('searching', () => {
  test('an unreachable arXiv pauses the task with a reason, and Retry goes on from that step', async () => {
    lab.sources.rule({ source: 'arxiv_api', reply: 'drop' });
    const task = await (await newLibrary(lab.admin)).build();
    expect(task).toMatchObject({ status: 'paused_error', cursor: 0 });
    expect(task.status_reason).toMatch(
      /arXiv .* cannot be reached: the connection was cut\. Check the server's internet/,
    );
    lab.sources.heal();
    expect((await resume(task)).status).toBe('done');
  });

  test('after 429 on page 2 it goes on from page 2, by itself or after Retry', async () => {
    lab.sources.papers = generatedCorpus({ count: 1200 });
    lab.sources.rule({
      source: 'arxiv_api',
      when: ({ query }) => query.get('start') === '1000',
      times: 6,
      reply: SLOW_DOWN,
    });
    const paused = await (
      await newLibrary(lab.admin, { definition: { ...RAG, categories: ['cs'], keywords: [] } })
    ).build();
    expect(paused.status_reason).toContain('asks us to slow down');
    expect((await resume(paused)).steps[0]?.observation).toMatchObject({ matched: 1200, kept: 6 });
    expect(lab.sources.requestsTo('arxiv_api').map(({ query }) => query.get('start'))).toEqual([
      '0',
      ...Array(7).fill('1000'),
    ]);
  });

  test('past 5,000 matches it lists from every part of the period', async () => {
    lab.sources.papers = generatedCorpus({ count: 5600, days: 180 }).map((paper) => ({ ...paper, abstract: 'Short.' }));
    const wanted = [5, 2600, 5100].map(
      (index) => Object.assign(lab.sources.papers[index]!, { title: `Quokka ${index}` }).title,
    );
    const library = await newLibrary(lab.admin, { definition: { statement: 'Quokka', categories: ['cs'] } });
    const task = await library.build({ max_papers: 3 });
    expect(task.steps[0]?.observation).toMatchObject({ matched: 5600 });
    expect(await terminalOf(lab.admin, task)).toContain('Listing the closest 5,000');
    expect((await library.papers()).map(({ title }) => title).sort()).toEqual(wanted.sort());
  });

  test('a sync adds what is new, and overrides no choice made by hand', async () => {
    const library = await newLibrary(lab.admin);
    await library.build();
    const [best] = await library.papers();
    await library.decide('exclude', best!.id);
    await lab.db.execute(sql`update libraries set ingest_state =
      jsonb_set(ingest_state, '{watermark}', to_jsonb(now() - interval '7 days')) where id = ${library.id}`);
    const published_at = new Date(Date.now() - 5 * 86_400_000).toISOString();
    const fresh = {
      ...ragPapers()[0]!,
      arxiv_id: '2601.99999',
      title: 'Fresh Retrieval-Augmented Generation',
      published_at,
    };
    lab.sources.papers = [fresh, { ...fresh, arxiv_id: best!.arxiv_id!, title: best!.title }];

    const task = await library.build({}, 'incremental');
    expect(task).toMatchObject({ kind: 'wiki_ingest', status: 'done' });
    expect(await library.papers({ sort: 'added' })).toMatchObject({
      length: 7,
      0: { title: fresh.title, ranked_by: 'model' },
    });
    expect(await library.paper(best!.id)).toMatchObject({ status: 'excluded', by_hand: true });
    const state = await lab.admin.api('GET /libraries/:id/ingest/state', { params: library.params });
    expect(state).toMatchObject({ running_voyage_id: null, last_run: { voyage_id: task.id, can_open: true } });
  });
});

describe('following citations', () => {
  const cited = async () => {
    const library = await newLibrary(lab.admin, {
      definition: { ...RAG, anchor_papers: [`arXiv:${corpus[41]!.arxiv_id}`] },
    });
    const task = await library.build({ max_papers: 3, snowball_depth: 2 });
    expect(task.status).toBe('done');
    return { task, papers: (await library.papers()).filter(({ origin }) => origin === 'citation') };
  };

  test('adds the anchor and at most twice max_papers', async () => {
    const { papers } = await cited();
    expect(papers).toHaveLength(6);
    expect(papers.map(({ title }) => title)).toContain(corpus[41]!.title);
    expect(lab.sources.requestsTo('openalex')).toEqual([]);
  });

  test('OpenAlex stands in for Semantic Scholar, and an outage of both is a warning', async () => {
    lab.sources.rule({ source: 's2', reply: SLOW_DOWN });
    expect((await cited()).papers).toHaveLength(6);
    lab.sources.rule({ source: 'openalex', reply: { status: 503 } });
    const { task, papers } = await cited();
    expect(papers).toHaveLength(1);
    expect(await terminalOf(lab.admin, task)).toMatch(/OpenAlex .* is out of service .* Going on without it/);
  });
});

describe('scoring', () => {
  test('one paper in two libraries is scored in each, and has one article and one tldr', async () => {
    const libraries = [
      await newLibrary(lab.admin),
      await newLibrary(lab.admin, { definition: { ...RAG, rubric: 'Secret project' } }),
    ];
    lab.model.onSchema('relevance', (call) => {
      const isSecond = call.prompt.includes('Secret project');
      return { score: isSecond ? 0.8 : 0.95, reason: 'Fits.', tldr: isSecond ? 'Second.' : 'First.' };
    });
    for (const library of libraries) await library.build({ max_papers: 1 });
    expect(await Promise.all(libraries.map((library) => library.papers()))).toMatchObject([
      [{ score: 0.95, tldr: 'First.', status: 'compiled' }],
      [{ score: 0.8, tldr: 'First.', status: 'compiled', has_article: true }],
    ]);
    expect(writings()).toHaveLength(1);
    expect(writings()[0]?.prompt).not.toContain('library_statement');
    expect(scorings()[0]?.prompt).toContain('must not mention this library');
    expect(lab.sources.requestsTo('arxiv_pdf')).toHaveLength(1);
  });

  test('papers below the threshold are excluded with their reason, and only the best are read', async () => {
    const scores = [0.79, 0.8, 0.9];
    lab.model.onSchema('relevance', () => ({ score: scores.pop(), reason: 'Because.', tldr: 'A paper.' }));
    const library = await newLibrary(lab.admin);
    await library.build({ max_papers: 3 });
    expect(await library.papers()).toMatchObject([
      { score: 0.9, status: 'compiled' },
      { score: 0.8, status: 'scored', has_full_text: false },
      { score: 0.79, status: 'excluded', reason: 'Because.' },
    ]);
  });

  test('a choice made while the model thinks stands', async () => {
    const library = await newLibrary(lab.admin);
    lab.model.onSchema('relevance', async () => {
      await library.decide('keep', (await library.papers())[0]!.id);
      return { score: 0.1, reason: 'Unrelated.', tldr: 'A paper.' };
    });
    await library.build({ max_papers: 1 });
    expect(await library.papers()).toMatchObject([{ status: 'included', by_hand: true, has_article: true }]);
  });

  test('when many papers fail, Retry pays only for those', async () => {
    const failing = new Set<string>();
    const mend = lab.model.script((call) => {
      if (failing.size < 3) failing.add(taggedText(call, 'title'));
      return failing.has(taggedText(call, 'title')) ? 'No JSON today.' : undefined;
    });
    const library = await newLibrary(lab.admin);
    const paused = await library.build();
    expect(paused).toMatchObject({ status: 'paused_error', cursor: 2 });
    mend();
    const before = scorings().length;
    expect((await resume(paused)).status).toBe('done');
    expect(scorings().length - before).toBe(3);
  });

  test('after a budget cut the result is partial, and the next run scores the rest', async () => {
    const library = await newLibrary(lab.admin, { monthly_budget: 6000 });
    expect(await library.build({ max_papers: 20 })).toMatchObject({ status: 'done', finish_reason: 'budget' });
    const cut = await library.show();
    expect(cut.monthly_used).toBeLessThanOrEqual(6000);
    expect([cut.counts.candidate > 0, cut.counts.kept > 0, cut.last_synced_at !== null]).toEqual([true, true, true]);
    await lab.admin.api('PATCH /libraries/:id', { params: library.params, body: { monthly_budget: 1_000_000 } });
    await library.build({}, 'incremental');
    expect((await library.show()).counts.candidate).toBe(0);
  });

  test('without a model papers are keyword-ranked and read, and a model scores them later', async () => {
    await using plain = await startLab({ model: false });
    const library = await newLibrary(plain.admin, { definition: { ...RAG, statement: 'Citation accuracy' } });
    const task = await library.build({ compile_top_n: 2 });
    expect(task.status).toBe('done');
    expect(await terminalOf(plain.admin, task)).toContain('no articles are written');
    const papers = await library.papers();
    expect(papers.map(({ status }) => status)).toEqual(['fetched', 'fetched', 'scored', 'scored', 'scored', 'scored']);
    expect(papers).toMatchObject(
      Array(6).fill({ ranked_by: 'keywords', score: null, title: expect.stringContaining('Citation Accuracy') }),
    );
    const write = plain.admin.api('POST /libraries/:id/articles', {
      params: library.params,
      body: { paper_ids: [papers[0]!.id] },
    });
    await expect(write).rejects.toMatchObject({ code: 'MODEL_NOT_CONFIGURED' });

    playLibrarian(plain.model);
    const { id } = await plain.admin.api('POST /admin/providers', {
      body: { name: 'Stand-in', base_url: plain.model.url },
    });
    await plain.admin.api('PUT /admin/providers/:id/routes/:stage', {
      params: { id, stage: 'default' },
      body: { model: 'stand-in', context_tokens: 64_000 },
    });
    await library.build({ compile_top_n: 2 });
    expect(await library.papers()).toMatchObject(Array(6).fill({ ranked_by: 'model' }));
    expect((await library.show()).counts.compiled).toBe(2);
  });
});

describe('writing', () => {
  async function buildOne(given: Parameters<typeof newLibrary>[1] = {}) {
    const library = await newLibrary(lab.admin, given);
    const task = await library.build({ max_papers: 1 });
    expect(task.status).toBe('done');
    return { library, task, paper: await library.paper((await library.papers())[0]!.id) };
  }

  test('invented numbers are sent back, and marked if they stay', async () => {
    lab.model.script((call) => {
      if (!isArticleCall(call)) return undefined;
      return call.prompt.includes('does not contain these numbers of your article: 99.9; 77.7')
        ? 'It gains 99.9% at last.'
        : 'It gains 99.9% and 77.7%.';
    });
    const { paper } = await buildOne();
    expect(paper.article).toMatchObject({ markdown: 'It gains 99.9%⚠ at last.', unsupported_numbers: ['99.9'] });
  });

  test.each([
    ['missing', { status: 404 }, 'arXiv has no PDF of it'],
    ['broken', { body: '%PDF-1.7 and nothing more' }, 'damaged'],
    ['out of service', { status: 500 }, 'out of service'],
  ])('with the PDF %s the abstract serves, until "Write article" finds the full text', async (_, reply, cause) => {
    lab.sources.rule({ source: 'arxiv_pdf', reply });
    const { library, task, paper } = await buildOne();
    expect(paper).toMatchObject({ has_full_text: false, status: 'compiled', article: { basis: 'abstract' } });
    expect(await terminalOf(lab.admin, task)).toContain(cause);

    lab.sources.heal();
    const again = await lab.admin.api('POST /libraries/:id/articles', {
      params: library.params,
      body: { paper_ids: [paper.id] },
    });
    expect(await settled(lab.admin, again)).toMatchObject({ kind: 'wiki_compile', status: 'done' });
    expect(await library.paper(paper.id)).toMatchObject({ has_full_text: true, article: { basis: 'full_text' } });
  });

  test("output is asked for in the library's language", async () => {
    const { paper } = await buildOne({ language: 'zh' });
    expect(paper.article?.language).toBe('zh');
    for (const call of [...scorings(), ...writings()]) expect(call.prompt).toContain('Simplified Chinese');
  });

  test('a build finds an imported paper again, and its library keeps the DOI that the file gave', async () => {
    const [paper] = (lab.sources.papers = ragPapers().slice(0, 1));
    const library = await newLibrary(lab.admin);
    const body = new File([`@article{key, title = {${paper!.title}}, doi = {10.1000/final}}`], 'refs.bib');
    await settled(lab.admin, await lab.admin.api('POST /libraries/:id/import', { params: library.params, body }));
    await library.build();
    expect(await library.papers()).toMatchObject([
      { arxiv_id: paper!.arxiv_id, doi: '10.1000/final', citation_key: 'key', status: 'included', has_article: false },
    ]);
  });

  test('an article on an uploaded PDF stays in its library', async () => {
    const [own, other] = [await newLibrary(lab.admin), await newLibrary(lab.admin)];
    const { arxiv_id, title } = ragPapers()[0]!;
    const pdf = await makePdf({
      title,
      arxiv_id,
      sections: [{ heading: 'Introduction', paragraphs: ['Our unpublished wombat trick. '.repeat(30)] }],
    });
    const upload = async (params: { id: string }, body: File) =>
      settled(lab.admin, await lab.admin.api('POST /libraries/:id/import', { params, body }));
    await upload(own.params, new File([new Uint8Array(pdf)], 'draft.pdf'));
    await upload(other.params, new File([arxiv_id!], 'ids.txt'));
    const [{ id }] = (await own.papers()) as [LibraryPaper];
    await settled(
      lab.admin,
      await lab.admin.api('POST /libraries/:id/articles', { params: own.params, body: { paper_ids: [id] } }),
    );
    expect(await own.paper(id)).toMatchObject({
      status: 'included',
      article: { markdown: expect.stringContaining('wombat') },
    });
    expect(await other.paper(id)).toMatchObject({ article: null });
    expect(await other.papers({ q: 'wombat' })).toEqual([]);
  });
});
