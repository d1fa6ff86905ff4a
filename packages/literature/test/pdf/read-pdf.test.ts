import * as fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { generatedCorpus, generatePdf, makePdf, type PaperToPrint } from '#testkit';
import { PDF_LIMITS, PdfError, readPdf } from '../../src/pdf/index.ts';

const paragraph = (number: number): string =>
  `Paragraph ${number} opens here. ${'Lichens on northern walls grow slowly and record the damp of each year. '.repeat(6)}It closes as number ${number}.`;

const sections = [1, 2, 3, 4].map((section) => ({
  heading: `${section} Part ${'ABCD'[section - 1]} of the Survey`,
  paragraphs: [1, 2, 3, 4, 5].map((index) => paragraph(10 * section + index)),
}));

const paper: PaperToPrint = {
  title: 'Dating Walls by Their Lichens',
  affiliations: ['Example University', 'Institute of Examples'],
  arxiv_id: '2401.00001',
  doi: '10.1234/Lichen.7',
  header: 'Journal of Examples, volume seven',
  sections,
  figures: ['Growth by year.', 'Growth by the side of the wall.'],
};

const reasonOf = (bytes: Uint8Array): Promise<unknown> =>
  readPdf(bytes).then(
    () => 'read',
    (error: unknown) => (error instanceof PdfError ? error.reason : error),
  );

describe('a paper', () => {
  it.each([1, 2] as const)('in %i columns is read in order, without headers and page numbers', async (columns) => {
    const { text, page_count } = await readPdf(await makePdf({ ...paper, columns }));
    const body = sections.flatMap(({ heading, paragraphs }) => [`## ${heading}`, ...paragraphs]);
    const captions = ['Figure 1: Growth by year.', 'Figure 2: Growth by the side of the wall.'];
    expect(page_count).toBeGreaterThan(2);
    expect(text.slice(text.indexOf('## 1 ')).split('\n\n')).toEqual([...body, ...captions]);
  });

  it('gives its title, affiliations and identifiers', async () => {
    expect(await readPdf(await makePdf(paper))).toMatchObject({
      title: paper.title,
      affiliations: paper.affiliations,
      arxiv_id: '2401.00001',
      doi: '10.1234/lichen.7',
    });
  });

  it('gives each figure as an image of the chart alone, with its caption', async () => {
    const { figures } = await readPdf(await makePdf({ ...paper, columns: 2 }));
    expect(figures.map(({ label, caption }) => [label, caption])).toEqual([
      ['Figure 1', 'Growth by year.'],
      ['Figure 2', 'Growth by the side of the wall.'],
    ]);
    for (const { png, width, height } of figures) {
      const header = Buffer.from(png);
      expect([header.toString('latin1', 1, 4), header.readUInt32BE(16), header.readUInt32BE(20)]).toEqual([
        'PNG',
        width,
        height,
      ]);
      expect(width / height).toBeCloseTo(200 / 110, 1);
    }
  });

  it('keeps the last words of a paragraph out of the figure below them', async () => {
    const { figures, text } = await readPdf(await generatePdf(generatedCorpus()[0]!));
    expect(figures[0]!.width / figures[0]!.height).toBeCloseTo(200 / 110, 1);
    expect(text).toContain('study with users.');
  });

  it('in Chinese is read without spaces, with its headings, affiliations, figures and references', async () => {
    const paragraphs = ['甲', '乙', '丙', '丁'].map(
      (mark) => `${mark}段开始。${'北墙上的地衣生长缓慢，记录着每一年的湿度。'.repeat(15)}${mark}段结束。`,
    );
    const content = await readPdf(
      await makePdf({
        title: '用地衣测定古墙的年代',
        authors: ['作者甲', '作者乙'],
        affiliations: ['（1. 示例大学地理系，北京 100084；2. 示例研究所，南京 210008）'],
        columns: 2,
        sections: [
          { heading: '1　引言', paragraphs },
          { heading: '二、方法', paragraphs: ['我们在２０２４年用ＧＰＳ测量了每一面墙的位置与朝向。'] },
          { heading: '参考文献：', paragraphs: ['[1] 作者丙，地衣的生长速度与环境湿度的关系。'] },
        ],
        figures: ['地衣逐年的生长'],
      }),
    );
    expect(content).toMatchObject({
      title: '用地衣测定古墙的年代',
      affiliations: ['示例大学地理系，北京', '示例研究所，南京'],
      figures: [{ label: '图 1', caption: '地衣逐年的生长' }],
    });
    expect(content.text).toContain(['## 1 引言', ...paragraphs, '## 二、方法', '我们在2024年用GPS测量了'].join('\n\n'));
    expect(content.blocks.filter(({ kind }) => kind === 'reference')).toHaveLength(1);
  });

  it('is read alike with a preamble or padding around it', async () => {
    const pdf = await makePdf(paper);
    const wrapped = Buffer.concat([Buffer.from('\uFEFF\r\n'), pdf, Buffer.alloc(5000)]);
    expect((await readPdf(wrapped)).text).toBe((await readPdf(pdf)).text);
  });
});

describe('a file that cannot be read names its cause', () => {
  it.each<[string, string, () => Promise<Uint8Array> | Uint8Array]>([
    ['a scan', 'scanned', () => makePdf({ ...paper, scanned: true })],
    ['a file with a password', 'encrypted', () => makePdf({ ...paper, password: 'lichen' })],
    ['an empty file', 'broken', () => new Uint8Array()],
    ['a web page', 'broken', () => Buffer.from('<!doctype html><title>Sign in</title>')],
    ['a download that broke off', 'broken', async () => (await makePdf(paper)).subarray(0, -700)],
    ['a file past 100 MB', 'too_large', () => new Uint8Array(PDF_LIMITS.bytes + 1)],
    ['2,001 pages', 'too_many_pages', () => makePdf({ title: 'Long', blank_pages: PDF_LIMITS.pages })],
  ])('%s: %s', async (_, reason, make) => {
    expect(await reasonOf(await make())).toBe(reason);
  });

  it('a file that takes more than 60 s: too_slow', async () => {
    const pdf = await makePdf(paper);
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(AbortSignal.timeout(0));
    onTestFinished(() => timeout.mockRestore());
    expect(await reasonOf(pdf)).toBe('too_slow');
    expect(timeout).toHaveBeenLastCalledWith(60_000);
  });

  it('whatever bytes of it are damaged, and the next file is unharmed', async () => {
    const pdf = await makePdf({ ...paper, sections: sections.slice(0, 1) });
    const damage = fc.array(fc.tuple(fc.nat(pdf.length - 1), fc.nat(255)), { minLength: 1, maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(damage, async (changes) => {
        const damaged = Buffer.from(pdf);
        for (const [index, byte] of changes) damaged[index] = byte;
        expect(['read', 'broken', 'scanned']).toContain(await reasonOf(damaged));
      }),
      { seed: 7, numRuns: 40 },
    );
    expect((await readPdf(pdf)).title).toBe(paper.title);
  });
});

describe('reading', () => {
  it('is cancelled at once, whether it runs or waits its turn', async () => {
    const long = await makePdf({ ...paper, sections: Array.from({ length: 30 }, () => sections).flat() });
    const cancel = new AbortController();
    const readings = Promise.allSettled([1, 2, 3, 4].map(() => readPdf(long, { signal: cancel.signal })));
    // A timer fires only if the event loop is free meanwhile.
    setTimeout(() => cancel.abort('cancelled'), 20);
    expect(await readings).toEqual(Array.from({ length: 4 }, () => ({ status: 'rejected', reason: 'cancelled' })));
    expect((await readPdf(await makePdf(paper))).title).toBe(paper.title);
  });

  it('gives its threads back when there is nothing to read', async () => {
    const threads = (): number => (process.report.getReport() as { workers: unknown[] }).workers.length;
    await readPdf(await makePdf(paper));
    expect(threads()).toBeGreaterThan(0);
    await expect.poll(threads, { interval: 500 }).toBe(0);
  });
});
