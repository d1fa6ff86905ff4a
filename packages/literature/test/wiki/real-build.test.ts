import { countBy } from 'es-toolkit';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { playLibrarian, type ProcessLab, recordedCorpus, startProcessLab, taggedText } from '#testkit';
import { newLibrary, settled } from './helpers.ts';

const samples = process.env.ASTROLABE_SAMPLES_DIR ?? '';
const CALLS_AT_ONCE = 16;

let lab: ProcessLab;
let worker: Awaited<ReturnType<ProcessLab['spawnWorker']>>;

beforeAll(async () => {
  lab = await startProcessLab({ env: { ASTROLABE_MODEL_CONTEXT: '12000', ASTROLABE_MODEL_MAX_OUTPUT: '2000' } });
  [worker] = await Promise.all([lab.spawnWorker(), lab.spawnApi()]);
  return () => lab.stop();
});
beforeEach(() => {
  lab.model.reset();
  playLibrarian(lab.model);
});

test('kill -9 during scoring repeats only the calls in flight', async () => {
  const scorings = () => lab.model.calls.filter((call) => call.schema_name === 'relevance');
  const inFlight = new Set<string>();
  const letGo = lab.model.script((call) => {
    if (lab.model.calls.indexOf(call) < 25) return undefined;
    inFlight.add(taggedText(call, 'title'));
    return { hang: true };
  });

  const library = await newLibrary(lab.admin);
  const task = await library.start({ max_papers: 60 });
  await expect.poll(() => inFlight.size).toBe(CALLS_AT_ONCE);
  await worker.kill();
  letGo();
  worker = await lab.spawnWorker();

  expect((await settled(lab.admin, task)).status).toBe('done');
  const calls = Object.entries(countBy(scorings(), (call) => taggedText(call, 'title')));
  expect(calls).toHaveLength(60);
  expect(new Set(calls.flatMap(([title, count]) => (count > 1 ? title : [])))).toEqual(inFlight);
  expect((await library.show()).counts).toMatchObject({ candidate: 0, total: 60 });
});

describe.skipIf(!samples)('recorded papers (needs ASTROLABE_SAMPLES_DIR)', () => {
  test("of 1,314 papers on RAG, 150 on its evaluation come from the whole period, with arXiv's metadata", async () => {
    const corpus = await recordedCorpus(samples);
    lab.sources.papers = corpus;
    const statement = 'Evaluation of retrieval-augmented generation: benchmarks, metrics and evaluation methods';
    const library = await newLibrary(lab.admin, {
      definition: { statement, keywords: ['retrieval augmented generation'] },
    });
    expect((await library.build({ max_papers: 150, months_back: 120 })).status).toBe('done');

    const papers = await library.papers();
    expect(papers).toHaveLength(150);
    for (const { arxiv_id, title, authors } of papers) {
      expect(corpus.find((paper) => paper.arxiv_id === arxiv_id)).toMatchObject({
        title,
        authors: authors.map(({ name }) => name),
      });
    }
    expect(papers.filter(({ title }) => /evaluat|benchmark|metric|assess/i.test(title)).length).toBeGreaterThanOrEqual(
      100,
    );
    // RAGAS, ARES and RGB, all more than a year older than the newest 150.
    expect(papers.map(({ arxiv_id }) => arxiv_id)).toEqual(
      expect.arrayContaining(['2309.15217', '2311.09476', '2309.01431']),
    );
  });

  test('real PDFs give readable text, and articles within a small context', async () => {
    const corpus = await recordedCorpus(samples);
    lab.sources.papers = corpus.filter(({ pdf, arxiv_id }) => pdf && ['1706.03762', '1810.04805'].includes(arxiv_id!));
    const library = await newLibrary(lab.admin, { definition: { statement: 'Transformers', categories: ['cs.CL'] } });
    expect((await library.build({ months_back: 120, relevance_threshold: 0, compile_top_n: 2 })).status).toBe('done');

    const [bert] = await library.papers({ q: 'next sentence prediction' });
    expect(await library.paper(bert!.id)).toMatchObject({
      arxiv_id: '1810.04805',
      article: {
        basis: 'selection',
        unsupported_numbers: [],
        markdown: expect.stringContaining('Language model pre-training has been shown to be effective'),
      },
    });
    expect(Math.max(...lab.model.calls.map(({ billed }) => billed.prompt_tokens))).toBeLessThanOrEqual(10_000);
  });
});
