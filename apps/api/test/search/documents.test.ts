import { access } from 'node:fs/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import type { PaperDocument } from '#contract';
import { sql } from '#db';
import type { Host } from '#engine';
import { findDocument, unusedFiles } from '#literature';
import { makePdf, type Member, type PaperToPrint, useLab } from '#testkit';
import { addLibrary, addPapers, addPdf, marked } from './shelves.ts';

const lab = useLab({ worker: false });
let [owner, other] = [] as Member[] as [Member, Member];

const printed: PaperToPrint = {
  title: 'Dating Walls by Their Lichens',
  affiliations: ['Example University'],
  sections: [
    { heading: '1 Method', paragraphs: ['We measured the largest lichen on each wall with a pair of callipers.'] },
    { heading: '2 Results', paragraphs: ['A lichen on granite grows by one millimetre a year, whatever the wall.'] },
    { heading: '3 Limits', paragraphs: ['Soot from chimneys stops the growth on any wall for many years.'] },
  ],
  figures: ['Growth by year.'],
};

beforeAll(async () => {
  [owner, other] = await Promise.all([lab.addUser(), lab.addUser()]);
});

/** The status of every call that gives something of a document. */
function statusesOf({ api }: Member, { id, paper_id }: PaperDocument): Promise<unknown[]> {
  const calls = [
    api('GET /papers/:id/document', { params: { id: paper_id } }),
    api('GET /documents/:id/text', { params: { id } }),
    api('GET /documents/:id/figures/:number', { params: { id, number: '1' } }),
    api('GET /documents/:id/passages', { params: { id }, query: { q: 'lichen' } }),
    api('GET /documents/:id/file', { params: { id } }),
  ];
  return Promise.all(
    calls.map((call) =>
      call.then(
        () => 200,
        (error: { status: number }) => error.status,
      ),
    ),
  );
}

describe('a PDF from arXiv', () => {
  let document: PaperDocument;
  let library_id: string;

  beforeAll(async () => {
    library_id = await addLibrary(owner, 'Walls');
    const [id] = await addPapers(lab, library_id, [{ title: printed.title, arxiv_id: '2401.00001' }]);
    await Promise.all([1, 2].map(() => addPdf(lab, id!, null, printed)));
    document = await owner.api('GET /papers/:id/document', { params: { id: id! } });
  });

  it('gives its text, affiliations and figures, but is not served again', async () => {
    const { id } = document;
    expect(document).toMatchObject({
      library_id: null,
      page_count: 1,
      affiliations: ['Example University'],
      figures: [{ number: 1, label: 'Figure 1', caption: 'Growth by year.', page: 1 }],
    });
    expect((await owner.api('GET /documents/:id/text', { params: { id } })).text).toContain(
      '## 2 Results\n\nA lichen on granite',
    );
    const image = await owner.api('GET /documents/:id/figures/:number', { params: { id, number: '1' } });
    expect(image.headers.get('content-type')).toBe('image/png');
    expect(Buffer.from(await image.bytes()).readUInt32BE(16)).toBe(document.figures[0]!.width);
    await expect(
      owner.api('GET /documents/:id/figures/:number', { params: { id, number: '2' } }),
    ).rejects.toMatchObject({ code: 'FIGURE_NOT_FOUND' });
    expect(await statusesOf(owner, document)).toEqual([200, 200, 200, 200, 404]);
  });

  it('is closed to those who may read none of its libraries', async () => {
    expect(await statusesOf(other, document)).toEqual([404, 404, 404, 404, 404]);
  });

  it('answers a question with the passage that has its rarest words', async () => {
    const query = { q: 'What does soot do to a wall or a lichen?', library_id };
    const { items, vectors } = await owner.api('GET /documents/:id/passages', { params: { id: document.id }, query });
    expect(vectors).toBe('none');
    expect(items).toHaveLength(4);
    expect(items[0]).toMatchObject({ page: 1, section: '3 Limits' });
    expect(marked(items[0]!.snippet)).toContain('«Soot» from chimneys stops the growth on any «wall» for many years.');
  });

  it.each([
    ['"one millimetre"', ['2 Results']],
    ['"millimetre one"', []],
    ['callip', ['1 Method']],
    ['years -soot', ['2 Results']],
  ])('finds the passages for %s', async (q, sections) => {
    const { items } = await owner.api('GET /documents/:id/passages', { params: { id: document.id }, query: { q } });
    expect(items.map(({ section }) => section)).toEqual(sections);
  });
});

describe('an uploaded PDF', () => {
  let [paper_id, mine, theirs] = ['', '', ''];
  let pdf: Buffer;
  const open = (member: Member, library_id?: string): Promise<PaperDocument> =>
    member.api('GET /papers/:id/document', { params: { id: paper_id }, query: { library_id } });

  beforeAll(async () => {
    [mine, theirs] = await Promise.all([addLibrary(owner, 'Mine'), addLibrary(other, 'Theirs', 'public')]);
    for (const library_id of [mine, theirs])
      paper_id = (await addPapers(lab, library_id, [{ title: 'Moss / 苔藓', doi: '10.1234/moss' }]))[0]!;
    pdf = await makePdf({
      ...printed,
      sections: [
        { heading: '1 Draft', paragraphs: ['The unpublished liverwort counts are in this draft of the paper.'] },
      ],
    });
    await addPdf(lab, paper_id, mine, pdf);
  });

  it('can be downloaded in its library', async () => {
    const file = await owner.api('GET /documents/:id/file', { params: { id: (await open(owner, mine)).id } });
    expect(Buffer.from(await file.bytes()).equals(pdf)).toBe(true);
    expect(decodeURIComponent(file.headers.get('content-disposition')!)).toContain('Moss - 苔藓.pdf');
  });

  it('shows nowhere in another library that holds the same paper', async () => {
    const found = async (member: Member, library_id?: string): Promise<number> =>
      (await member.api('GET /search', { query: { q: 'liverwort', library_id } })).items.length;
    expect(await statusesOf(other, await open(owner))).toEqual([404, 404, 404, 404, 404]);
    await expect(open(owner, theirs)).rejects.toMatchObject({ code: 'DOCUMENT_NOT_FOUND' });
    expect(await findDocument(lab.db, paper_id, theirs)).toBeUndefined();
    expect([await found(owner, mine), await found(owner), await found(owner, theirs), await found(other)]).toEqual([
      1, 1, 0, 0,
    ]);
  });

  it("comes before arXiv's in its library, and is replaced by the next upload", async () => {
    await addPdf(lab, paper_id, null, printed);
    await addPdf(lab, paper_id, mine, { ...printed, affiliations: ['Institute of Examples'] });
    expect(await open(owner, mine)).toMatchObject({ library_id: mine, affiliations: ['Institute of Examples'] });
    expect(await open(owner, theirs)).toMatchObject({ library_id: null, affiliations: ['Example University'] });
    expect((await owner.api('GET /search', { query: { q: 'liverwort' } })).items).toEqual([]);
  });

  it('goes into the trash with its library', async () => {
    const document = await open(owner, mine);
    await lab.db.execute(sql`update libraries set trashed_at = now() where id = ${mine}`);
    expect((await statusesOf(owner, document)).slice(1)).toEqual([404, 404, 404, 404]);
  });

  it('is deleted from the disk a week after nothing names it', async () => {
    const sweep = (days: number): Promise<void> =>
      unusedFiles.run(lab as unknown as Host, new Date(Date.now() + days * 86_400_000), new AbortController().signal);
    const exists = (hash: string): Promise<boolean> =>
      access(lab.files.path(hash)).then(
        () => true,
        () => false,
      );
    const [upload] = await lab.db.rows<{ file_hash: string }>(
      sql`select file_hash from documents where library_id = ${mine}`,
    );
    const [figure] = await lab.db.rows<{ file_hash: string }>(sql`select file_hash from figures`);
    const replaced = await lab.files.put(pdf);
    const left = (): Promise<boolean[]> => Promise.all([replaced, upload!.file_hash, figure!.file_hash].map(exists));

    await sweep(6);
    expect(await left()).toEqual([true, true, true]);
    await sweep(8);
    expect(await left()).toEqual([false, true, true]);
    await lab.db.execute(sql`delete from libraries where id = ${mine}`);
    await sweep(8);
    expect(await left()).toEqual([false, false, true]);
  });
});
