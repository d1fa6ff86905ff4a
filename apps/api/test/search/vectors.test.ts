import { beforeAll, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import type { SearchResults } from '#contract';
import { sql } from '#db';
import { savePaperVectors, unit } from '#literature';
import {
  type Member,
  type ModelCall,
  type ModelServer,
  playLibrarian,
  type StandInPaper,
  startModelServer,
  useLab,
} from '#testkit';
import { addLibrary, addPapers, marked } from './shelves.ts';

const lab = useLab({ env: { ASTROLABE_EMBEDDING_MODEL: 'meanings' } });
let reader: Member;
let library_id: string;

/** An embedding model that knows three subjects, each by several names. */
const SUBJECTS = [/car|automobile|engine/i, /boat|ship|sail/i, /bird|wing|flight/i];
function meanings({ kind, request }: ModelCall): { status: number; body: object } | undefined {
  if (kind !== 'embedding') return undefined;
  const data = [request.input!]
    .flat()
    .map((text, index) => ({ index, embedding: SUBJECTS.map((subject) => (subject.test(text) ? 1 : -0.1)) }));
  return { status: 200, body: { data, usage: { prompt_tokens: 7, total_tokens: 7 } } };
}

const paper = (number: number, title: string, abstract: string): StandInPaper => ({
  arxiv_id: `2601.0000${number}`,
  title,
  abstract,
  authors: ['Author A'],
  categories: ['cs.CL'],
  published_at: new Date(Date.now() - 10 * 86_400_000).toISOString(),
  sections: [
    { heading: '2 Harbour', paragraphs: ['A ship lay at the pier for the whole of that long summer.'] },
    { heading: '3 Sky', paragraphs: ['A bird passed over the town on every morning of the year.'] },
  ],
});

const search = (q: string, query: object = {}): Promise<SearchResults> =>
  reader.api('GET /search', { query: { q, library_id, ...query } });
const titlesOf = ({ items }: SearchResults): string[][] => items.map(({ title, matched_in }) => [title, matched_in]);
const embeddings = (server: ModelServer = lab.model): ModelCall[] =>
  server.calls.filter(({ kind }) => kind === 'embedding');

async function build(id: string): Promise<void> {
  const body = { mode: 'bootstrap', knobs: { relevance_threshold: 0, snowball_depth: 0 } } as const;
  const task = await reader.api('POST /libraries/:id/ingest/run', { params: { id }, body });
  const ended = await vi.waitUntil(async () => {
    const { status, steps } = await reader.api('GET /voyages/:id', { params: { id: task.id } });
    return /done|paused/.test(status) && { status, steps };
  }, 30_000);
  expect(ended.status, JSON.stringify(ended.steps.find(({ status }) => status === 'failed'))).toBe('done');
}

beforeAll(async () => {
  lab.model.script(meanings);
  playLibrarian(lab.model);
  lab.sources.papers = [
    paper(1, 'Lichen Transport', 'Lichen rides on boats.'),
    paper(2, 'Lichen Transport over Long Distances', 'Lichen rides on automobiles.'),
    paper(3, 'Lichen Aloft', 'Lichen rides on wings.'),
  ];
  reader = await lab.addUser();
  library_id = await addLibrary(reader, 'Lichens');
  await build(library_id);
});

beforeEach(() => {
  lab.model.reset();
  lab.model.script(meanings);
  playLibrarian(lab.model);
});

describe('search with vectors', () => {
  it('finds by meaning a paper that lacks the words, unless they are in quotes', async () => {
    const results = await search('motorcar');
    expect([results.vectors, titlesOf(results)]).toEqual([
      'used',
      [['Lichen Transport over Long Distances', 'meaning']],
    ]);
    expect(marked(results.items[0]!.snippet)).toBe('Lichen rides on automobiles.');
    expect((await search('"motorcar"')).items).toEqual([]);
    expect((await search('motorcar -distances')).items).toEqual([]);
  });

  it('reorders matches by their meaning', async () => {
    const first = async (q: string): Promise<string> => (await search(q)).items[0]!.title;
    expect(await first('lichen OR seaworthy OR sailing')).toBe('Lichen Transport');
    expect(await first('lichen OR airborne OR flight')).toBe('Lichen Aloft');
  });

  it('finds a passage by its meaning', async () => {
    const paper_id = (await search('motorcar')).items[0]!.id;
    const { id } = await reader.api('GET /papers/:id/document', { params: { id: paper_id } });
    const { items, vectors } = await reader.api('GET /documents/:id/passages', {
      params: { id },
      query: { q: 'sailing', library_id },
    });
    expect([vectors, items.map(({ section }) => section)]).toEqual(['used', ['2 Harbour']]);
  });

  it("enters the query's call in the ledger", async () => {
    await search('motorcar');
    expect(
      await lab.db.row(
        sql`select user_id, library_id, model, prompt_tokens from llm_usage where voyage_id is null order by id desc`,
      ),
    ).toEqual({ user_id: reader.id, library_id, model: 'meanings', prompt_tokens: 7 });
  });

  it.each([{ status: 401 }, { hang: true as const }])('goes on by words when the model answers %o', async (answer) => {
    lab.model.answerNext(answer);
    const results = await search('aloft');
    expect([results.vectors, titlesOf(results)]).toEqual(['failed', [['Lichen Aloft', 'title']]]);
  });

  it("goes on by words, without a call, when the library's budget is spent", async () => {
    const setBudget = (tokens: number): Promise<number> =>
      lab.db.execute(sql`update libraries set monthly_budget = ${tokens} where id = ${library_id}`);
    await setBudget(1);
    onTestFinished(async () => {
      await setBudget(1_000_000);
    });
    const results = await search('aloft');
    expect([results.vectors, titlesOf(results), embeddings()]).toEqual(['failed', [['Lichen Aloft', 'title']], []]);
  });

  it('pays for nothing where there are no vectors, and never compares those of another model', async () => {
    const old = await addLibrary(reader, 'Old');
    const [paper_id] = await addPapers(lab, old, [{ title: 'Automobiles of Old' }]);
    expect(await search('motorcar', { library_id: old })).toMatchObject({ items: [], vectors: 'none' });
    expect(embeddings()).toEqual([]);
    await savePaperVectors(lab.db, 'older', [{ paper_id: paper_id!, library_id: null, vector: unit([1, 0, 0]) }]);
    expect(await search('motorcar', { library_id: old })).toMatchObject({ items: [], vectors: 'none' });
  });

  it('makes only the missing vectors, and keeps one made from an import within its library', async () => {
    const [mine, theirs] = [await addLibrary(reader, 'Mine'), await addLibrary(reader, 'Theirs')];
    await addPapers(lab, mine, [{ title: 'A Secret Engine', doi: '10.1234/secret' }], { imported: true });
    await addPapers(lab, theirs, [{ title: 'A secret engine', doi: '10.1234/secret' }], { imported: true });
    await build(mine);
    expect(embeddings().map(({ prompt }) => prompt)).toEqual(['A Secret Engine']);
    expect(titlesOf(await search('motorcar', { library_id: mine }))).toContainEqual(['A Secret Engine', 'meaning']);
    expect((await search('motorcar', { library_id: theirs })).items).toEqual([]);
  });

  it("sends a pinned library's queries to its provider alone", async () => {
    const local = await startModelServer();
    onTestFinished(() => local.close());
    local.script(meanings);
    const { id } = await lab.admin.api('POST /admin/providers', { body: { name: 'Local', base_url: local.url } });
    await lab.db.execute(sql`update libraries set provider_id = ${id} where id = ${library_id}`);
    expect(await search('motorcar')).toMatchObject({ items: [], vectors: 'none' });

    const route = { params: { id, stage: 'embedding' }, body: { model: 'meanings', pinned_only: true } };
    await lab.admin.api('PUT /admin/providers/:id/routes/:stage', route);
    expect((await search('motorcar')).vectors).toBe('used');
    expect([embeddings(local).length, embeddings().length]).toEqual([1, 0]);

    // The library is searched without being named: among all, through a topic, and in one of its papers.
    const topic = await reader.api('POST /projects', { body: { name: 'Not pinned' } });
    await reader.api('PUT /projects/:id/libraries/:library_id', { params: { id: topic.id, library_id } });
    const all = await search('aloft', { library_id: undefined });
    const ofTopic = await search('aloft', { library_id: undefined, project_id: topic.id });
    const document = await reader.api('GET /papers/:id/document', { params: { id: all.items[0]!.id } });
    const passages = await reader.api('GET /documents/:id/passages', {
      params: { id: document.id },
      query: { q: 'bird' },
    });
    expect([all, ofTopic, passages].map(({ items, vectors }) => [items.length, vectors])).toEqual(
      Array.from({ length: 3 }, () => [1, 'none']),
    );
    expect(embeddings()).toEqual([]);
  });
});
