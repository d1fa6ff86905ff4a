import { buffer } from 'node:stream/consumers';
import { range } from 'es-toolkit';
import { afterEach, describe, expect, test } from 'vitest';
import { ZipFile } from 'yazl';
import type { ExportFormat } from '#contract';
import { type PaperRecord, paperRecord, poolPapers } from '#literature';
import { makePdf, type Member, useLab } from '#testkit';
import { settled, startClockedLab } from './clocked-lab.ts';

const lab = useLab({ model: false });
afterEach(() => lab.sources.heal());

async function newLibrary(owner: Member = lab.admin): Promise<string> {
  return (await owner.api('POST /libraries', { body: { name: 'Reading/list', definition: { statement: 'Graphs' } } }))
    .id;
}

const upload = (id: string, name: string, content: string | Buffer, as: Member = lab.admin) =>
  as.api('POST /libraries/:id/import', { params: { id }, body: new File([content], name) });

async function imported(library: string, name: string, content: string | Buffer, as: Member = lab.admin) {
  const params = { id: (await upload(library, name, content, as)).id };
  await expect.poll(() => as.api('GET /voyages/:id', { params })).toMatchObject({ status: 'done' });
  const { items: entries } = await as.api('GET /imports/:id/entries', { params });
  return { ...(await as.api('GET /imports/:id', { params })), entries };
}

async function papersOf(id: string, as: Member = lab.admin) {
  const { items } = await as.api('GET /libraries/:id/papers', { params: { id }, query: { limit: 200 } });
  return items.toSorted((a, b) => a.title.localeCompare(b.title));
}

const exported = async (id: string, format: ExportFormat): Promise<string> =>
  (await lab.admin.api('GET /libraries/:id/export', { params: { id }, query: { format } })).text();

function zipOf(files: Record<string, string | Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) zip.addBuffer(Buffer.from(content), name);
  zip.end();
  return buffer(zip.outputStream);
}

function goOffline(): void {
  for (const source of ['arxiv_api', 'openalex', 's2', 'crossref'] as const)
    lab.sources.rule({ source, reply: 'drop' });
}

let unused = 0;
/** A paper that the sources know, and that no other test has brought into the pool. */
function knownPaper() {
  const number = String(++unused).padStart(5, '0');
  const paper = {
    arxiv_id: `2401.${number}`,
    doi: `10.1000/known.${number}`,
    title: `Sparse routing number ${number}`,
    abstract: 'What the source says.',
    authors: ['Ana Pérez'],
    categories: ['cs.LG'],
    published_at: '2024-01-10T00:00:00Z',
  };
  lab.sources.papers.push(paper);
  return paper;
}

const BIB = String.raw`@article{Li20, title = {Graphs \& more}, author = {Li, Bo}, year = 2020, journal = {Nets}, volume = 3, pages = {1--9}}
@misc{broken, title = {Never closed}
@misc{graphs, title = {GRAPHS & MORE!}, author = {Bo Li}}
@misc{li20, title = {图神经网络}, author = {王, 芳}}
@misc{, title = {=On trees}, author = {M\"uller, Jo}, year = 2021, doi = {10.1000/trees}}`;

test('lists added, present and unreadable entries, without a network', async () => {
  goOffline();
  const library = await newLibrary();
  const result = await imported(library, 'refs.bib', BIB);
  expect(result).toMatchObject({ added: 3, present: 1, unreadable: 1, pending: 0, warnings: 2, file_name: 'refs.bib' });
  expect(result.entries).toMatchObject([
    { line: 1, outcome: 'added', title: 'Graphs & more', cause: null },
    { line: 2, outcome: 'unreadable', cause: expect.stringContaining('never closed') },
    { line: 3, outcome: 'present', cause: expect.stringContaining('keeps its citation key "Li20"') },
    { line: 4, outcome: 'added', cause: expect.stringContaining('belongs to another paper') },
    { line: 5, outcome: 'added', cause: null },
  ]);
  expect(await papersOf(library)).toMatchObject([
    { title: '=On trees', authors: [{ name: 'Jo Müller' }], year: 2021, doi: '10.1000/trees', status: 'included' },
    { title: 'Graphs & more' },
    { title: '图神经网络', authors: [{ name: '王芳' }] },
  ]);
  expect(await imported(library, 'refs.bib', BIB)).toMatchObject({ added: 0, present: 4 });
});

test.each(['bibtex', 'ris', 'csv'] as const)(
  'an export as %s imports back to the same papers and keys',
  async (format) => {
    const [first, second] = [await newLibrary(), await newLibrary()];
    await imported(first, 'refs.bib', `${BIB}\n@misc{, eprint = {${knownPaper().arxiv_id}}}`);
    const file = await exported(first, format);
    expect(await imported(second, 'export', file)).toMatchObject({ added: 4, unreadable: 0, warnings: 0 });
    expect((await papersOf(second)).map(({ id }) => id)).toEqual((await papersOf(first)).map(({ id }) => id));
    expect(await exported(second, format)).toBe(file);
  },
);

test('citation keys are kept, and generated ones never change', async () => {
  const library = await newLibrary();
  const keys = async (): Promise<string[]> => (await exported(library, 'bibtex')).match(/(?<=^@\w+\{).*(?=,)/gm)!;
  await imported(
    library,
    'a.csv',
    'Title,Authors,Year,Citation key\nThe nets of old,Bo Li,2020,\nKept,Bo Li,2020,My:Key',
  );
  expect(await keys()).toEqual(['li2020nets', 'My:Key']);
  await imported(
    library,
    'b.csv',
    'Title,Authors,Year,Citation key\nNets anew,Bo Li,2020,\nThe nets of old,Bo Li,2020,late',
  );
  expect(await keys()).toEqual(['li2020nets', 'li2020nets_2', 'My:Key']);
  expect(await exported(library, 'bibtex')).toMatch(/\{li2020nets,\s+title = \{\{The nets of old/);
});

describe('a list of ids', () => {
  test('is completed from the sources', async () => {
    const [library, byId, byDoi] = [await newLibrary(), knownPaper(), knownPaper()];
    const result = await imported(
      library,
      'ids.txt',
      `${byId.arxiv_id}\nhttps://doi.org/${byDoi.doi}\n2401.99999\n${byId.doi}`,
    );
    expect(result).toMatchObject({ added: 2, present: 1, unreadable: 1 });
    expect(result.entries[2]).toMatchObject({ line: 3, cause: 'arXiv has no paper 2401.99999.' });
    expect(await papersOf(library)).toMatchObject(
      [byId, byDoi].map(({ title }) => ({ title, authors: [{ name: 'Ana Pérez' }], year: 2024 })),
    );
  });

  test('is added during an outage, and completed by importing it again', async () => {
    const [library, other, paper] = [await newLibrary(), await newLibrary(), knownPaper()];
    goOffline();
    expect(await imported(library, 'ids.txt', paper.arxiv_id)).toMatchObject({ added: 1, warnings: 1 });
    await imported(other, 'ids.txt', paper.arxiv_id);
    expect(await papersOf(library)).toMatchObject([{ title: `arXiv:${paper.arxiv_id}` }]);
    lab.sources.heal();
    await imported(library, 'ids.txt', paper.arxiv_id);
    expect(await papersOf(library)).toMatchObject([{ title: paper.title, year: 2024 }]);
  });
});

describe('other libraries show what they showed', () => {
  test("when a file misdescribes a source's paper", async () => {
    const [theirs, mine, paper] = [await newLibrary(), await newLibrary(), knownPaper()];
    await imported(theirs, 'ids.txt', paper.arxiv_id);
    const before = await papersOf(theirs);
    const { entries } = await imported(mine, 'a.csv', `Title,Year,arXiv id\nSomething else,1999,${paper.arxiv_id}`);
    expect(entries[0]?.cause).toBe(`Its arXiv id belongs to "${paper.title}". Check the entry.`);
    expect(await papersOf(theirs)).toEqual(before);
  });

  test('when two files describe one paper', async () => {
    const [theirs, mine, paper] = [await newLibrary(), await newLibrary(), knownPaper()];
    await imported(theirs, 'a.csv', `Title,Authors,Year,Abstract,DOI\nTheir draft,Xi Wu,2023,Private,${paper.doi}`);
    const before = await papersOf(theirs);
    await imported(mine, 'ids.txt', paper.doi);
    expect(await papersOf(theirs)).toEqual(before);
    expect(await papersOf(mine)).toMatchObject([{ title: paper.title }]);
    expect(await exported(mine, 'ris')).not.toMatch(/Private|Their draft|Wu/);
  });

  const HEADER = 'Title,Authors,Year,Abstract,arXiv id,DOI';
  const titlesOf = async (id: string): Promise<string[]> => (await papersOf(id)).map(({ title }) => title);
  const fromSource = (fields: Partial<PaperRecord>, library_id?: string): Promise<string[]> =>
    lab.db.transaction((tx) => poolPapers(tx, [paperRecord(fields)], { verified: true, library_id }));

  test.each([
    ['title', 'Quolls,Xi Wu,2023,A,2301.00001,', 'Quolls,Xi Wu,2023,A,,', { arxiv_id: '2301.00001' }],
    ['DOI', 'Emus,Xi Wu,2023,A,2301.00002,10.1000/e', 'Emus,Xi Wu,2023,A,,10.1000/e', { arxiv_id: '2301.00002' }],
    ['arXiv id', 'Keas,Xi Wu,2023,A,2301.00003,10.1000/k', 'Keas,Xi Wu,2023,A,2301.00003,', { doi: '10.1000/k' }],
  ])('when an earlier file gave the same %s with a wrong id', async (_, wrong, right, ids) => {
    const [careless, careful] = [await newLibrary(), await newLibrary()];
    await imported(careless, 'a.csv', `${HEADER}\n${wrong}`);
    await imported(careful, 'a.csv', `${HEADER}\n${right}`);
    const before = await papersOf(careful);
    await fromSource({ title: `Not ${wrong}`, ...ids });
    expect(await papersOf(careful)).toEqual(before);
  });

  test('when an earlier file took two papers for one', async () => {
    const [careless, careful] = [await newLibrary(), await newLibrary()];
    await imported(careless, 'a.csv', `${HEADER}\nAnts,Xi Wu,2023,A,2302.00001,10.1000/bees`);
    const file = `${HEADER}\nAnts,Xi Wu,2023,A,2302.00001,\nBees,Xi Wu,2023,A,,10.1000/bees`;
    await imported(careful, 'a.csv', file);
    expect(await titlesOf(careful)).toEqual(['Ants', 'Bees']);

    // Whichever of them a source's record replaces, a build or another import adds neither again.
    const ants = { title: 'Ants', arxiv_id: '2302.00001' };
    await fromSource(ants);
    expect(await fromSource(ants, careful)).toEqual([(await papersOf(careful))[0]!.id]);
    expect(await imported(careful, 'a.csv', file)).toMatchObject({ added: 0, present: 2 });
  });

  test("when a file took the DOI of a source's paper", async () => {
    const [careless, reader] = [await newLibrary(), await newLibrary()];
    await imported(careless, 'a.csv', `${HEADER}\nMoths,Xi Wu,2023,A,2303.00001,10.1000/wasps`);
    await fromSource({ title: 'Wasps', arxiv_id: '2303.00002', doi: '10.1000/wasps' });
    await imported(reader, 'ids.txt', '2303.00002');
    expect(await papersOf(reader)).toMatchObject([{ title: 'Wasps', doi: '10.1000/wasps' }]);
    expect(await titlesOf(careless)).toEqual(['Moths']);
  });
});

test("a Zotero zip's PDFs find their entries, and a bad PDF costs only itself", async () => {
  const sections = [{ heading: 'Introduction', paragraphs: ['Quokkas route their packets well. '.repeat(30)] }];
  const [library, other] = [await newLibrary(), await newLibrary()];
  const bib = `@misc{a, title = {Attached work}, file = {Full Text PDF:files/1/a b.pdf:application/pdf}}
@misc{b, title = {Scanned work}, file = {Full Text PDF:files/2/a b.pdf:application/pdf}}`;
  const zip = await zipOf({
    'Export/Export.bib': bib,
    'Export/files/1/a b.pdf': await makePdf({ title: 'Whatever the PDF says', sections }),
    'Export/files/2/a b.pdf': await makePdf({ title: 'Scan', scanned: true }),
    'loose.pdf': await makePdf({ title: 'Loose Paper on Marsupial Networks', sections }),
    'locked.pdf': await makePdf({ title: 'Locked', sections, password: 'secret' }),
    'broken.pdf': '%PDF-1.7 and no more',
    'notes.docx': 'x',
    '__MACOSX/._loose.pdf': 'x',
  });
  const { entries } = await imported(library, 'zotero.zip', zip);
  expect(entries).toMatchObject([
    { title: 'Attached work', outcome: 'added', cause: null },
    { title: 'Scanned work', outcome: 'added', cause: expect.stringContaining('scan') },
    { file: 'loose.pdf', outcome: 'added', title: 'Loose Paper on Marsupial Networks' },
    { file: 'locked.pdf', outcome: 'unreadable', cause: expect.stringContaining('password') },
    { file: 'broken.pdf', outcome: 'unreadable', cause: expect.stringContaining('damaged') },
    { file: 'notes.docx', outcome: 'unreadable' },
  ]);
  expect((await papersOf(library)).map(({ has_full_text }) => has_full_text)).toEqual([true, true, false]);
  await imported(other, 'refs.bib', bib);
  expect((await papersOf(other)).map(({ has_full_text }) => has_full_text)).toEqual([false, false]);
});

describe('an upload is refused by name', () => {
  /** Rewrites what the zip's directory says about its one file. */
  async function forgedZip(forge: (directory: Buffer) => void): Promise<Buffer> {
    const zip = await zipOf({ 'aa/b.bib': BIB });
    forge(zip.subarray(zip.indexOf('PK\x01\x02')));
    return zip;
  }

  test.each<[string, string, () => string | Promise<Buffer>, string]>([
    ['TOO_MANY_ENTRIES', 'ids.txt', () => '2401.00001\n'.repeat(100_001), '100,000'],
    ['ZIP_TOO_LARGE', 'a.zip', () => forgedZip((directory) => directory.writeUInt32LE(2 ** 30 + 1, 24)), '1 GB'],
    ['UNSAFE_ZIP_PATH', 'a.zip', () => forgedZip((directory) => directory.write('..', 46)), '../b.bib'],
    ['UNREADABLE_UPLOAD', 'a.zip', () => 'PK\x03\x04 cut short', 'damaged'],
    ['UNREADABLE_UPLOAD', 'a.xlsx', () => zipOf({ '[Content_Types].xml': '' }), 'CSV UTF-8'],
    ['UNREADABLE_UPLOAD', 'a.csv', () => 'Name,Age\nBo,3', 'No header row'],
    ['UNREADABLE_UPLOAD', 'a.bib', () => '', 'empty'],
  ])('%s: %s', async (code, name, content, words) => {
    await expect(upload(await newLibrary(), name, await content())).rejects.toMatchObject({
      code,
      message: expect.stringContaining(words),
    });
  });
});

test("only a library's managers import into it, and see the result", async () => {
  const [owner, stranger] = [await lab.addUser(), await lab.addUser()];
  const id = await newLibrary(owner);
  const { voyage_id } = await imported(id, 'refs.bib', BIB, owner);
  const hidden = { status: 404 };
  await expect(upload(id, 'refs.bib', BIB, stranger)).rejects.toMatchObject(hidden);
  await expect(stranger.api('GET /libraries/:id/export', { params: { id } })).rejects.toMatchObject(hidden);
  await expect(stranger.api('GET /imports/:id/entries', { params: { id: voyage_id } })).rejects.toMatchObject(hidden);
  await owner.api('PATCH /libraries/:id', { params: { id }, body: { visibility: 'public' } });
  await expect(upload(id, 'refs.bib', BIB, stranger)).rejects.toMatchObject({ status: 403 });
  const file = await stranger.api('GET /libraries/:id/export', { params: { id } });
  expect(file.headers.get('content-disposition')).toContain('Reading-list.bib');
});

test('an import that passes to other workers adds every entry once', async () => {
  await using own = await startClockedLab();
  const { api } = own.admin;
  const { id } = await api('POST /libraries', { body: { name: 'Long', definition: { statement: 'Graphs' } } });
  const rows = range(1600).map((number) => `Paper ${number},Bo Li,2020,About it,10.1000/long.${number}`);
  const body = new File([['Title,Authors,Year,Abstract,DOI', ...rows].join('\n')], 'long.csv');
  const params = { id: (await api('POST /libraries/:id/import', { params: { id }, body })).id };
  for (const count of ['pending', 'added'] as const) {
    await expect
      .poll(async () => api('GET /imports/:id', { params }).then((result) => result[count] + result.added), {
        interval: 5,
      })
      .toBeGreaterThan(0);
    await own.restartWorker();
  }
  await settled(own);
  expect(await api('GET /imports/:id', { params })).toMatchObject({ added: 1600, present: 0, pending: 0 });
  expect((await api('GET /libraries/:id', { params: { id } })).counts.included).toBe(1600);
});
