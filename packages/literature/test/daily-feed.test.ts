import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { sql } from '#db';
import { announcementDay, arxivRssReply, type Member, type StandInPaper } from '#testkit';
import { addDays, arxivDay, latestPublishingDay } from '../src/daily/calendar.ts';
import { builtLibrary, type ClockedLab, heldIds, settled, startClockedLab, submission } from './clocked-lab.ts';

let lab: ClockedLab;
beforeAll(async () => void (lab = await startClockedLab()));
afterAll(() => lab.stop());

const TODAY = latestPublishingDay(arxivDay(new Date()));

/** A paper of the batch of that day. */
const paper = (fields: Partial<StandInPaper> = {}, day = TODAY) =>
  submission(`${addDays(day, -1)}T15:00Z`, { pdf: null, ...fields });

beforeEach(async () => {
  lab.sources.papers.length = 0;
  await lab.db.execute(sql`delete from daily_entries; delete from daily_batches; delete from daily_turns ;
    update libraries set daily_sync = false`);
  await lab.admin.api('PUT /daily/settings', { body: { categories: ['cs.ai', 'cs.CL'], embed_enabled: false } });
});

async function refresh(papers: StandInPaper[], failing?: string) {
  lab.sources.heal();
  lab.sources.rule({ source: 'arxiv_rss', when: ({ path }) => path === failing, reply: { status: 500 } });
  lab.sources.rule({
    source: 'arxiv_rss',
    reply: ({ path }) => arxivRssReply(path, announcementDay(papers[0]!), papers),
  });
  const params = { id: (await lab.admin.api('POST /daily/refresh')).id };
  await settled(lab);
  return lab.admin.api('GET /voyages/:id', { params });
}

const feed = async (query = {}, as: Member = lab.admin) => (await as.api('GET /daily/papers', { query })).items;

async function newLibrary(owner: Member, statement: string, exclude: string[] = []): Promise<string> {
  return (await owner.api('POST /libraries', { body: { name: statement, definition: { statement, exclude } } })).id;
}

test('a paper of two categories is one entry, and a second refresh adds nothing', async () => {
  const papers = [paper({ categories: ['cs.CL', 'cs.AI'] }), paper({ categories: ['stat.ML', 'cs.AI'] })];
  expect(await refresh(papers)).toMatchObject({ status: 'done', library_id: null, project_id: null });
  expect((await feed()).toSorted((a, b) => a.title.localeCompare(b.title))).toMatchObject([
    { arxiv_id: papers[0]!.arxiv_id, announced_on: TODAY, announce_type: 'new', categories: ['cs.CL', 'cs.AI'] },
    { arxiv_id: papers[1]!.arxiv_id, announce_type: 'cross' },
  ]);
  expect((await lab.admin.api('GET /daily/days')).items).toEqual([
    { day: TODAY, papers: 2, categories: ['cs.AI', 'cs.CL'] },
  ]);
  expect(await lab.admin.api('GET /daily/status')).toMatchObject({
    last_result: { announced: 3, added: 2 },
    categories: [
      { category: 'cs.AI', announced_on: TODAY, papers: 2 },
      { category: 'cs.CL', papers: 1 },
    ],
  });
  await refresh(papers);
  expect((await lab.admin.api('GET /daily/status')).last_result).toMatchObject({ added: 0 });
});

test('a weekday that was never fetched is named, and a weekend is not', async () => {
  const missed = latestPublishingDay(addDays(TODAY, -1));
  await refresh([paper({}, latestPublishingDay(addDays(missed, -1)))]);
  await refresh([paper()]);
  expect((await lab.admin.api('GET /daily/days')).missed).toEqual([missed]);
});

test('a failed category pauses the task, and what the others gave is not lost', async () => {
  const { id, ...run } = await refresh([paper()], 'cs.AI');
  expect(run).toMatchObject({ status: 'paused_error', status_reason: expect.stringContaining('cs.AI: arXiv') });
  await expect(lab.admin.api('POST /daily/refresh')).rejects.toMatchObject({ status: 409, code: 'DAILY_FEED_RUNNING' });
  await lab.admin.api('POST /voyages/:id/cancel', { params: { id } });
  await refresh([paper({ categories: ['cs.AI'] })]);
  expect(await feed()).toHaveLength(2);
});

test('members see the papers, and not the machinery', async () => {
  const { id } = await refresh([paper()]);
  const member = await lab.addUser();
  expect(await feed({}, member)).toMatchObject([{ likeness: 0, closest_library: null }]);
  await expect(member.api('GET /voyages/:id', { params: { id } })).rejects.toMatchObject({ status: 404 });
  await expect(member.api('POST /daily/refresh')).rejects.toMatchObject({ status: 403 });
});

test('a sync by hand does not use up the daily one, and one library stops no other', async () => {
  const [spent, byHand, other] = [
    await builtLibrary(lab, ['cs.CL', 'nlp']),
    await builtLibrary(lab, ['cs.CL']),
    await builtLibrary(lab, ['q-bio.NC']),
  ];
  await lab.admin.api('PATCH /libraries/:id', { params: { id: spent }, body: { monthly_budget: 0 } });
  await lab.admin.api('POST /libraries/:id/ingest/run', { params: { id: byHand }, body: { mode: 'incremental' } });
  await settled(lab);
  const papers = [paper(), paper({ categories: ['q-bio.NC'] })];
  const run = await refresh(papers);
  expect(run.steps.at(-1)).toMatchObject({
    status: 'passed',
    observation: { libraries_synced: 2, skipped: [{ library: 'cs.CL,nlp' }] },
  });
  expect([await heldIds(lab, byHand), await heldIds(lab, other)]).toEqual(papers.map(({ arxiv_id }) => [arxiv_id]));
  const { items } = await lab.admin.api('GET /voyages', { query: { library_id: other, kind: 'wiki_ingest' } });
  expect(items).toMatchObject([{ status: 'done' }]);
});

test('after a week, only the papers that somebody kept remain', async () => {
  const owner = await lab.addUser();
  const library_id = await newLibrary(owner, 'Parsing');
  const old = [paper({ title: 'Collected' }, addDays(TODAY, -7)), paper({ title: 'Passed over' }, addDays(TODAY, -7))];
  await refresh(old);
  const { id } = (await feed({ q: 'collected' }))[0]!;
  const { collected_in } = await owner.api('POST /daily/papers/:id/collect', { params: { id }, body: { library_id } });
  expect(collected_in).toEqual([{ id: library_id, name: 'Parsing' }]);
  await refresh([paper()]);
  expect(await feed()).toMatchObject([{ announced_on: TODAY }]);
  const kept = await lab.db.rows(
    sql`select title from papers where arxiv_id = any (${old.map(({ arxiv_id }) => arxiv_id)})`,
  );
  expect(kept).toEqual([{ title: 'Collected' }]);
});

test('collecting adds nothing to a library that has imported the paper in words of its own', async () => {
  const [owner, announced] = [await lab.addUser(), paper({ title: 'Announced' })];
  const libraries = [await newLibrary(owner, 'First'), await newLibrary(owner, 'Second')];
  for (const [index, id] of libraries.entries()) {
    const file = `Title,Authors,Year,Abstract,arXiv id\nDraft ${index},Bo Li,2020,A,${announced.arxiv_id}`;
    await owner.api('POST /libraries/:id/import', { params: { id }, body: new File([file], 'a.csv') });
    await settled(lab);
  }
  await refresh([announced]);
  const { id, collected_in } = (await feed({}, owner))[0]!;
  expect(collected_in.map(({ name }) => name)).toEqual(['First', 'Second']);
  await owner.api('POST /daily/papers/:id/collect', { params: { id }, body: { library_id: libraries[1]! } });
  expect((await owner.api('GET /libraries/:id', { params: { id: libraries[1]! } })).counts.total).toBe(1);
});

test("each reader's libraries order the day, and pages neither skip nor repeat", async () => {
  const [birder, geologist] = [await lab.addUser(), await lab.addUser()];
  const birds = await newLibrary(birder, 'Bird song recognition', ['toys']);
  await newLibrary(geologist, 'Volcano eruptions');
  const titles = [
    'Forecasting volcano eruptions',
    'Tables',
    'Bird song recognition in toys',
    'Recognising the song of a bird',
    'Chairs',
  ];
  await refresh([paper({}, latestPublishingDay(addDays(TODAY, -1)))]);
  await refresh(titles.map((title) => paper({ title })));

  const all = await feed({}, birder);
  expect(all[0]).toMatchObject({ title: titles[3], closest_library: { id: birds } });
  expect(all.slice(1, 5).map(({ likeness }) => likeness)).toEqual([0, 0, 0, 0]);
  expect((await feed({}, geologist))[0]?.title).toBe(titles[0]);
  const paged = [];
  for (let cursor: string | null | undefined; cursor !== null;) {
    const page = await birder.api('GET /daily/papers', { query: { limit: 2, cursor } });
    paged.push(...page.items);
    cursor = page.next_cursor;
  }
  expect(paged).toEqual(all);
  expect(await feed({ day: TODAY, q: 'BIRD toys', category: 'cs' })).toMatchObject([{ title: titles[2] }]);
});

test('with vectors, a paper ranks by closeness to what a library holds', async () => {
  await using embedding = await startClockedLab({ env: { ASTROLABE_EMBEDDING_MODEL: 'stand-in' } });
  const { admin } = embedding;
  const held = { title: 'Alpha', abstract: 'Glaciers retreat as meltwater pools under the ice.' };
  const papers = [
    paper({ title: 'Beta', abstract: 'Compilers allocate registers by colouring graphs.' }),
    paper({ title: 'Gamma', abstract: 'Meltwater under the ice makes glaciers slide.' }),
    paper({ title: 'Delta', abstract: 'Auctions reward truthful bids.' }),
    paper(held),
  ];
  embedding.sources.rule({
    source: 'arxiv_rss',
    reply: ({ path }) => arxivRssReply(path, announcementDay(papers[0]!), papers),
  });
  await admin.api('PUT /daily/settings', { body: { categories: ['cs.CL'], embed_enabled: true } });
  await admin.api('POST /daily/refresh');
  await settled(embedding);
  const { id } = (await feed({ q: 'alpha' }, admin))[0]!;
  await admin.api('POST /daily/papers/:id/collect', {
    params: { id },
    body: { library_id: await newLibrary(admin, 'Misc') },
  });
  const [first, second, third] = await feed({}, admin);
  expect([first?.title, second?.title]).toEqual(['Alpha', 'Gamma']);
  expect(second?.likeness).toBeGreaterThan(third!.likeness);
});

test('a failure to embed does not fail the run', async () => {
  await lab.admin.api('PUT /daily/settings', { body: { categories: ['cs.CL'], embed_enabled: true } });
  expect(await refresh([paper()])).toMatchObject({ status: 'done' });
  expect((await lab.admin.api('GET /daily/status')).last_result?.embed_error).toBe('No embedding model is set.');
});

describe('my publications', () => {
  const titlesOf = async (as: Member, query = {}): Promise<string[]> =>
    (await as.api('GET /me/publications', { query })).items.map(({ title }) => title).sort();

  test('are offered by name and place, and a rejected one never returns', async () => {
    const me = await lab.addUser();
    await refresh([
      paper({ title: 'Mine', authors: [String.raw`Ana P\'erez (Lund University)`] }),
      paper({ title: 'Perhaps mine', authors: ['Bo Li', 'PEREZ Ana'] }),
      paper({ title: "A namesake's", authors: ['Ana Perez (Oslo University)'] }),
    ]);
    const body = {
      name_variants: ['Ana Pérez'],
      affiliations: ['Lund'],
      orcid: 'https://orcid.org/0000-0002-1825-0097',
    };
    expect(await me.api('PUT /me/author-profile', { body })).toMatchObject({
      orcid: '0000-0002-1825-0097',
      auto_sync: true,
    });
    expect(await titlesOf(me, { status: 'pending' })).toEqual(['Mine', 'Perhaps mine']);

    const idOf = async (q: string) => ({ id: (await feed({ q })).find(({ title }) => title === q)!.id });
    await me.api('POST /me/publications/:id/confirm', { params: await idOf('Mine') });
    await me.api('POST /me/publications/:id/reject', { params: await idOf('Perhaps mine') });
    await me.api('PUT /me/author-profile', { body });
    expect([await titlesOf(me), await titlesOf(me, { status: 'pending' })]).toEqual([['Mine'], []]);
  });

  test('are found under my ORCID iD, whatever the name, and an outage is told', async () => {
    const [me, orcid] = [await lab.addUser(), '0000-0002-1825-0097'];
    lab.sources.papers.push(
      paper({ title: 'Under an earlier name', authors: ['Bo Li', 'Eva Lind'], orcids: { 'Eva Lind': orcid } }),
      paper({ title: 'By another Eva Lind', authors: ['Eva Lind'] }),
    );
    const save = () => me.api('PUT /me/author-profile', { body: { name_variants: ['Eva Berg'], orcid } });
    lab.sources.rule({ source: 'openalex', reply: { status: 500 } });
    expect((await save()).orcid_error).toMatch(/OpenAlex.*out of service/);
    lab.sources.heal();
    expect((await save()).orcid_error).toBeNull();
    const { items } = await me.api('GET /me/publications');
    expect(items).toMatchObject([{ title: 'Under an earlier name', matched_name: 'Eva Lind', status: 'pending' }]);

    await me.api('POST /me/publications/:id/reject', { params: { id: items[0]!.id } });
    await save();
    expect(await titlesOf(me)).toEqual([]);
  });

  test('never come from a library that I cannot read', async () => {
    const [me, owner] = [await lab.addUser(), await lab.addUser()];
    const params = { id: await newLibrary(owner, 'Drafts') };
    await owner.api('POST /libraries/:id/import', {
      params,
      body: new File(['Title,Authors\nA secret draft,Uma Rao'], 'a.csv'),
    });
    await settled(lab);
    for (const person of [me, owner])
      await person.api('PUT /me/author-profile', { body: { name_variants: ['Uma Rao'] } });
    expect([await titlesOf(me), await titlesOf(owner)]).toEqual([[], ['A secret draft']]);
  });
});
