import { countBy, range } from 'es-toolkit';
import { describe, expect, test } from 'vitest';
import { sql } from '#db';
import {
  addCandidates,
  changeMemberships,
  includePapers,
  paperRecord,
  type PaperRecord,
  poolPapers,
} from '#literature';
import { type Member, useLab } from '#testkit';
import { newLibrary, RAG } from './helpers.ts';

const lab = useLab({ worker: false });

const pool = (records: Partial<PaperRecord>[], verified = true) =>
  lab.db.transaction((tx) => poolPapers(tx, records.map(paperRecord), { verified }));

async function importInto(library_id: string, fields: Partial<PaperRecord>): Promise<string> {
  const [paper_id] = await pool([fields], false);
  await lab.db.transaction((tx) =>
    includePapers(tx, library_id, [{ paper_id: paper_id!, own_record: paperRecord(fields) }]),
  );
  return paper_id!;
}

describe('the pool', () => {
  test('a paper is known by its arXiv id, its DOI or its title', async () => {
    const ids = await pool([
      { title: 'One Paper', arxiv_id: '2001.00001' },
      { title: 'One paper.', doi: '10.1000/one' },
    ]);
    const later = await pool([
      { title: 'Renamed', arxiv_id: '2001.00001v2' },
      { title: 'Other', doi: '10.1000/ONE' },
      { title: 'ONE PAPER' },
    ]);
    expect(new Set([...ids, ...later]).size).toBe(1);
    expect(await lab.db.orm.Paper.first({ id: ids[0] })).toMatchObject({ title: 'One Paper', doi: '10.1000/one' });
  });

  test.each([
    ['Chinese titles', { title: '图神经网络综述' }, { title: '大语言模型综述' }],
    ['DOIs', { title: 'Editorial', doi: '10.1000/a' }, { title: 'Editorial', doi: '10.1000/b' }],
    [
      'authors',
      { title: 'Preface', authors: [{ name: 'A. North' }] },
      { title: 'Preface', authors: [{ name: 'A. South' }] },
    ],
    ['ids and no title', { arxiv_id: '2001.00002' }, { doi: '10.1000/untitled' }],
  ])('papers with different %s are two', async (_, a, b) => expect(new Set(await pool([a, b])).size).toBe(2));

  test('a record that joins two known papers breaks neither', async () => {
    const ids = await pool([
      { title: 'Preprint', arxiv_id: '2001.00003' },
      { title: 'Journal version', doi: '10.1000/joined' },
    ]);
    expect(await pool([{ title: 'Preprint', arxiv_id: '2001.00003', doi: '10.1000/joined' }])).toEqual([ids[0]]);
  });

  test('two builds that add the same 100 papers in opposite order neither deadlock nor duplicate', async () => {
    const records = range(100).map((n) =>
      paperRecord({ title: `Shared ${n}`, arxiv_id: n % 2 ? `2002.${10_000 + n}` : null }),
    );
    const libraries = [await newLibrary(lab.admin), await newLibrary(lab.admin)];
    const add = (library_id: string, list: PaperRecord[]) =>
      lab.db.transaction(async (tx) => {
        const ids = await poolPapers(tx, list, { verified: true });
        await addCandidates(
          tx,
          library_id,
          ids.map((paper_id) => ({ paper_id, keyword_score: 1 })),
          'search',
        );
        return ids;
      });
    const ids = await Promise.all(libraries.flatMap(({ id }) => [add(id, records), add(id, records.toReversed())]));
    expect(new Set(ids.flat()).size).toBe(100);
    for (const library of libraries)
      expect((await library.show()).counts).toMatchObject({ candidate: 100, total: 100 });
  });

  test("a file's words stay in its library, until a source corrects them", async () => {
    const [first, second] = [await newLibrary(lab.admin), await newLibrary(lab.admin)];
    const id = await importInto(first.id, { title: 'Zebra', abstract: 'Private note', arxiv_id: '2003.00001' });
    expect(await importInto(second.id, { title: 'ZEBRA!', arxiv_id: '2003.00001' })).toBe(id);
    expect(await second.paper(id)).toMatchObject({ title: 'ZEBRA!', abstract: null });
    expect([await first.papers({ q: 'private' }), await second.papers({ q: 'private' })]).toMatchObject([[{ id }], []]);

    await pool([{ title: 'Giraffe', arxiv_id: '2003.00001' }]);
    await importInto(first.id, { title: 'Wrong again', arxiv_id: '2003.00001' });
    expect(await second.paper(id)).toMatchObject({ title: 'Giraffe', abstract: null });
  });
});

describe('access', () => {
  test('a library that is made personal is closed to those who linked it while it was public', async () => {
    const [owner, stranger, colleague] = [await lab.addUser(), await lab.addUser(), await lab.addUser()];
    const { id: library_id, params } = await newLibrary(owner, { visibility: 'public' });
    const link = async (member: Member): Promise<string> => {
      const { id } = await member.api('POST /projects', { body: { name: 'Topic' } });
      await member.api('PUT /projects/:id/libraries/:library_id', { params: { id, library_id } });
      return id;
    };
    await link(stranger);
    await owner.api('POST /projects/:id/members', {
      params: { id: await link(owner) },
      body: { email: colleague.email },
    });
    await owner.api('PATCH /libraries/:id', { params, body: { visibility: 'personal' } });
    await expect(stranger.api('GET /libraries/:id/papers', { params })).rejects.toMatchObject({ status: 404 });
    expect(await colleague.api('GET /libraries/:id', { params })).toMatchObject({ visibility: 'personal' });
  });

  test('a personal library is hidden, a public one is read-only, and a curator manages it', async () => {
    const [owner, other] = [await lab.addUser(), await lab.addUser()];
    const { id, params } = await newLibrary(owner);
    const paper_id = await importInto(id, { title: 'Held' });
    const statuses = (calls: Promise<unknown>[]) =>
      Promise.all(
        calls.map((call) =>
          call.then(
            () => 200,
            (error: { status: number }) => error.status,
          ),
        ),
      );
    const reads = () =>
      statuses([
        other.api('GET /libraries/:id', { params }),
        other.api('GET /libraries/:id/papers', { params }),
        other.api('GET /libraries/:id/papers/:paper_id', { params: { id, paper_id } }),
        other.api('GET /libraries/:id/concepts', { params }),
        other.api('GET /libraries/:id/ingest/state', { params }),
      ]);
    const writes = () =>
      statuses([
        other.api('PATCH /libraries/:id', { params, body: { name: 'Renamed' } }),
        other.api('POST /libraries/:id/papers/decisions', {
          params,
          body: { paper_ids: [paper_id], decision: 'keep' },
        }),
        other.api('POST /libraries/:id/curators', { params, body: { email: other.email } }),
        other.api('POST /libraries/:id/ingest/run', { params, body: { mode: 'bootstrap' } }),
        other.api('POST /libraries/:id/articles', { params, body: { paper_ids: [paper_id] } }),
      ]);
    const isListed = async () => (await other.api('GET /libraries')).items.some((library) => library.id === id);
    const access = async () => [await isListed(), ...new Set(await reads()), ...new Set(await writes())];

    expect(await access()).toEqual([false, 404, 404]);
    await owner.api('PATCH /libraries/:id', { params, body: { visibility: 'public' } });
    expect(await access()).toEqual([true, 200, 403]);
    await owner.api('POST /libraries/:id/curators', { params, body: { email: other.email.toUpperCase() } });
    expect(await access()).toEqual([true, 200, 200]);
    await owner.api('DELETE /libraries/:id', { params });
    expect(await access()).toEqual([false, 404, 404]);
  });

  test('only an admin raises the monthly budget, and a spent one starts nothing', async () => {
    const owner = await lab.addUser();
    await expect(newLibrary(owner, { monthly_budget: 10_000_001 })).rejects.toMatchObject({ status: 403 });
    expect((await owner.api('GET /libraries', { query: { managed: true } })).items).toEqual([]);
    const { params, start } = await newLibrary(owner, { monthly_budget: 0 });
    await expect(start()).rejects.toMatchObject({ status: 409, code: 'LIBRARY_BUDGET_EXHAUSTED' });
    const raise = { params, body: { monthly_budget: 50_000 } };
    await expect(owner.api('PATCH /libraries/:id', raise)).rejects.toMatchObject({ status: 403 });
    await lab.admin.api('PATCH /libraries/:id', raise);
    expect((await start()).budget.max_tokens).toBe(50_000);
  });

  test('a reader sees that a build runs, without a link to it', async () => {
    const [owner, reader] = [await lab.addUser(), await lab.addUser()];
    const { params, start } = await newLibrary(owner, { visibility: 'public' });
    const task = await start();
    expect(task).toMatchObject({ kind: 'wiki_bootstrap', project_id: null, budget: { max_tokens: 120_000 } });
    await expect(start({}, 'incremental')).rejects.toMatchObject({ status: 409, code: 'INGEST_ALREADY_RUNNING' });
    for (const member of [owner, reader]) {
      const state = await member.api('GET /libraries/:id/ingest/state', { params });
      expect(state).toMatchObject({ running_voyage_id: task.id, can_open_running_voyage: member === owner });
    }
  });

  test('the trash cancels its tasks, and gives the library back', async () => {
    const owner = await lab.addUser();
    const { id, params, start } = await newLibrary(owner);
    const task = await start();
    await owner.api('DELETE /libraries/:id', { params });
    expect((await owner.api('GET /libraries', { query: { trashed: true } })).items).toMatchObject([{ id }]);
    expect(await owner.api('POST /libraries/:id/restore', { params })).toMatchObject({
      trashed_at: null,
      is_running: false,
    });
    expect((await owner.api('GET /voyages/:id', { params: { id: task.id } })).status).toBe('cancelled');
  });

  test("a topic's endpoint builds the library that it links", async () => {
    const params = { id: (await lab.admin.api('POST /projects', { body: { name: 'Topic' } })).id };
    const start = () => lab.admin.api('POST /projects/:id/ingest', { params, body: { mode: 'incremental' } });
    await expect(start()).rejects.toMatchObject({ status: 400 });
    const { id } = await newLibrary(lab.admin);
    await lab.db.orm.ProjectLibrary.create({ project_id: params.id, library_id: id });
    expect(await start()).toMatchObject({ kind: 'wiki_ingest', library_id: id, project_id: null });
  });
});

describe('definitions', () => {
  test('categories are taken as people type them', async () => {
    const { show } = await newLibrary(lab.admin, {
      definition: { ...RAG, categories: [' CS.cl ', 'Cond-Mat.Str-El', 'hep-th'] },
    });
    expect((await show()).definition.categories).toEqual(['cs.CL', 'cond-mat.str-el', 'hep-th']);
  });

  test.each([
    [{ categories: ['machine learning'] }, 'definition.categories.0'],
    [{ anchor_papers: ['Attention Is All You Need'] }, 'definition.anchor_papers.0'],
  ])('%j is refused at its field', async (fields, field) => {
    await expect(newLibrary(lab.admin, { definition: { ...RAG, ...fields } })).rejects.toMatchObject({
      details: [{ field }],
    });
  });

  test('a library for imports needs nothing to search for, until it is built', async () => {
    const { start } = await newLibrary(lab.admin, { definition: { statement: 'My reading' } });
    await expect(start()).rejects.toThrow('needs an arXiv category');
  });

  test('the preview gives matches, ten titles and a cost, and asks arXiv once', async () => {
    const preview = (max_papers: number) =>
      lab.admin.api('POST /libraries/preview', { body: { definition: RAG, knobs: { max_papers, snowball_depth: 0 } } });
    const [small, large] = [await preview(5), await preview(100)];
    expect(small).toMatchObject({ matches: 60, papers: { length: 10 }, estimate: { papers_scored: 5, articles: 5 } });
    expect(large.estimate).toMatchObject({ papers_scored: 60, articles: 50, has_model: true });
    expect(large.estimate.tokens).toBeGreaterThan(small.estimate.tokens);
    expect(lab.sources.requestsTo('arxiv_api')).toHaveLength(1);

    lab.sources.rule({ source: 'arxiv_api', reply: 'drop', times: 1 });
    const other = lab.admin.api('POST /libraries/preview', { body: { definition: { ...RAG, keywords: ['agents'] } } });
    await expect(other).rejects.toMatchObject({ status: 502, code: 'SOURCE_UNAVAILABLE' });
  });
});

test('papers are filtered, ordered and paged without a gap or a repeat', async () => {
  const library = await newLibrary(lab.admin);
  const ids = await pool(range(9).map((n) => ({ title: `Listed ${n}`, year: n === 8 ? null : 2020 + (n % 3) })));
  const candidates = ids.map((paper_id, n) => ({ paper_id, keyword_score: Math.floor(n / 2) / 7 }));
  await lab.db.transaction((tx) => addCandidates(tx, library.id, candidates, 'search'));
  expect(await library.decide('keep', ids[0]!, ids[1]!)).toEqual({ changed: 2 });
  expect(await library.decide('exclude', ids[1]!, ids[4]!)).toEqual({ changed: 2 });
  await expect(library.decide('keep', ids[1]!, library.id)).rejects.toMatchObject({ code: 'PAPER_NOT_FOUND' });

  const listed = async (query: Parameters<typeof library.papers>[0]) =>
    (await library.papers({ limit: 2, ...query })).map(({ id }) => ids.indexOf(id)).join('');
  expect(await listed({})).toBe('876543210');
  expect(await listed({ sort: 'newest' })).toBe('527416308');
  expect(await listed({ sort: 'added', year: 2021 })).toBe('741');
  expect(await listed({ status: 'excluded' })).toBe('41');
  expect(await listed({ status: 'kept', q: 'listed' })).toBe('0');
  expect((await library.show()).counts).toMatchObject({ candidate: 6, included: 1, excluded: 2, kept: 1, total: 9 });
});

test('counts stay exact when people and tasks change the same papers at once', async () => {
  const library = await newLibrary(lab.admin);
  const ids = await pool(range(12).map((n) => ({ title: `Contested ${n}` })));
  await lab.db.transaction((tx) =>
    addCandidates(
      tx,
      library.id,
      ids.map((paper_id) => ({ paper_id, keyword_score: 1 })),
      'search',
    ),
  );
  const score = (id: string) =>
    lab.db.transaction((tx) =>
      changeMemberships(tx, library.id, { where: sql`held.paper_id = ${id}`, set: sql`status = 'scored'` }),
    );
  await Promise.all(
    ids.flatMap((id, n) => [
      score(id),
      n % 2 ? library.decide('keep', ...ids.slice(n)) : library.decide('exclude', ...ids.toReversed()),
      score(id),
    ]),
  );
  const counted = countBy(await library.papers(), ({ status }) => status);
  expect((await library.show()).counts).toMatchObject({ ...counted, total: 12 });
});
