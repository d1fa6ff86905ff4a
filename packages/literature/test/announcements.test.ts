import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { arxivRssReply } from '#testkit';
import { readBatch, UnknownCategory } from '../src/daily/announcements.ts';
import { affiliationsAgree, nameKeys } from '../src/publications/names.ts';

const SAMPLES = process.env.ASTROLABE_SAMPLES_DIR;

const PAPER = {
  arxiv_id: '2608.00001',
  title: 'A title',
  abstract: 'An abstract.',
  authors: ['Bo Li'],
  categories: ['cs.CL'],
  published_at: '2026-08-12T15:00:00Z',
};
const feed = (paper: Partial<typeof PAPER> = {}): string =>
  String(arxivRssReply('cs.CL', '2026-08-13', [{ ...PAPER, ...paper }]).body);
const announced = (paper: Partial<typeof PAPER>) => readBatch(feed(paper)).announcements[0]?.paper;

test.each([
  [String.raw`Ana P\'erez, Bo Li`, ['Ana Pérez', 'Bo Li'], []],
  [String.raw`Jo Stra{\ss}, Jr., Tu\u{g}\c{c}e K{\i}z and Bo Li`, ['Jo Straß Jr.', 'Tuğçe Kız', 'Bo Li'], []],
  ['Ana Ng (Arts and Sciences (AS), Lima), Bo Li (2)', ['Ana Ng', 'Bo Li'], ['Arts and Sciences (AS), Lima']],
])('the authors of %s are told apart', (line, names, affiliations) => {
  expect(announced({ authors: [line] })).toMatchObject({ authors: names.map((name) => ({ name })), affiliations });
});

test('stray TeX is decoded, while formulas and plain signs stay', () => {
  const abstract = String.raw`\textbf{G\"odel} gains ~5\% on {a, b} -- see $\tau \% <1$.`;
  expect(announced({ abstract })?.abstract).toBe(String.raw`Gödel gains ~5% on {a, b} -- see $\tau \% <1$.`);
});

test('a cross-listed paper keeps the year of its id', () => {
  expect(announced({ arxiv_id: 'hep-th/9901001', categories: ['hep-th', 'cs.CL'] })).toMatchObject({
    year: 1999,
    published_at: null,
  });
});

test('a category that arXiv does not have is no empty day', () => {
  expect(() => readBatch(String(arxivRssReply('nlp', '2026-08-13', []).body))).toThrow(UnknownCategory);
});

test('a feed that is cut short is never taken for a whole one', async () => {
  const whole = feed();
  const property = fc.property(fc.nat(whole.length - 1), (length) => {
    expect(() => readBatch(whole.slice(0, length))).toThrow('cut short');
  });
  await fc.assert(property, { seed: 3 });
});

describe.skipIf(!SAMPLES)('the recorded sample', () => {
  test.each([
    ['cs.AI-2025-08-20.atom.xml', '2025-08-20', 86, 'Nikola Pižurica'],
    ['cs.CL-2026-08.rss.xml', '2026-08-13', 92, 'Bernal Jiménez Gutiérrez'],
  ])('%s gives its new and cross-listed papers', async (file, day, count, author) => {
    const { announced_on, announcements } = readBatch(await readFile(join(SAMPLES!, 'arxiv-rss', file), 'utf8'));
    const names = announcements.flatMap(({ paper }) => paper.authors.map(({ name }) => name));
    expect([announced_on, announcements.length]).toEqual([day, count]);
    expect(names).toContain(author);
    expect(names.filter((name) => /[\\{},]/.test(name))).toEqual([]);
    for (const { paper } of announcements) {
      expect(paper.arxiv_id).toMatch(/^\d{4}\.\d{5}$/);
      expect(paper.abstract).toMatch(/^(?!arXiv:|Abstract:).{100}/);
      expect(paper.categories).toContain(file.slice(0, 5));
    }
  });

  test('of a Sunday has no batch', async () => {
    const xml = await readFile(join(SAMPLES!, 'arxiv-rss', 'cs.GL-2024-06-23-empty-sunday.rss.xml'), 'utf8');
    expect(readBatch(xml)).toEqual({ built_for: '2024-06-23', announced_on: null, announcements: [] });
  });
});

test.each([
  ['Ana Pérez', 'PEREZ, Ana', true],
  ['Xiao-Ming Li', 'Li Xiaoming', true],
  ['Xiao-Ming Li', 'Xiao Ming Li', true],
  ['Søren O’Neil', 'Soren ONeil', true],
  ['李明', '明 李', true],
  ['李明', '李朋', false],
  ['A. Pérez', 'Ana Pérez', false],
  ['Bo Li', 'Bo Lin', false],
])('%s and %s are one name: %s', (a, b, same) => {
  expect(nameKeys(a).some((key) => nameKeys(b).includes(key))).toBe(same);
});

test.each([
  [['Zhejiang University'], ['College of Computer Science, Zhejiang Univ., China'], true],
  [['MIT'], ['Massachusetts Institute of Technology, USA'], true],
  [['浙江大学'], ['浙江大学计算机学院'], true],
  [['Zhejiang University'], [], true],
  [['Zhejiang University'], ['Peking University'], false],
  [['MIT'], ['Smith College'], false],
])('the affiliations %j and %j agree: %s', (ours, theirs, agree) => {
  expect(affiliationsAgree(ours, theirs)).toBe(agree);
});
