import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { memoize, range } from 'es-toolkit';
import { describe, expect, it } from 'vitest';
import { readPdf } from '../../src/pdf/index.ts';
import { titleKey } from '../../src/sources/identifiers.ts';

interface Sample {
  id: string;
  pages: number;
  title: string;
  abstract: string;
}

const samples = process.env.ASTROLABE_SAMPLES_DIR;
const index = samples ? (JSON.parse(readFileSync(join(samples, 'pdf/index.json'), 'utf8')) as Sample[]) : [];
const read = memoize((id: string) => readPdf(join(samples!, 'pdf', `${id}.pdf`)));

/** The number of figures and the first affiliation. Model-labelled, from images of the figures and from the text. */
const EXPECTED: Record<string, [number, string]> = {
  '1503.02531': [0, 'Google Inc'],
  '1512.03385': [7, 'Microsoft Research'],
  '1706.03762': [5, 'Google Brain'],
  '1810.04805': [5, 'Google AI Language'],
  '2002.08909': [4, 'Google Research'],
  '2004.04906': [1, 'Facebook AI'],
  '2005.11401': [4, 'Facebook AI Research'],
  '2203.14465': [5, 'Stanford University'],
  '2305.06983': [5, 'Carnegie Mellon University'],
  '2307.03172': [16, 'Stanford University'],
  '2309.15217': [0, 'Exploding Gradients'],
  '2310.11511': [5, 'University of Washington'],
  '2312.10997': [6, 'Tongji University'],
  '2401.01313': [1, 'Islamic University of Technology'],
  '2401.15391': [3, 'Hong Kong University of Science and Technology'],
  '2402.13178': [9, 'of Virginia'],
  '2405.20139': [5, 'University of Minnesota'],
  '2408.08921': [6, 'Peking University'],
  '2409.10102': [4, 'Tsinghua University'],
  '2501.10120': [3, 'ByteDance Research'],
};

const triplesOf = (text: string): Set<string> =>
  new Set((text.toLowerCase().match(/[a-z]+/g) ?? []).map((_, at, words) => words.slice(at, at + 3).join(' ')));

describe.skipIf(!samples)('sample PDFs (need ASTROLABE_SAMPLES_DIR)', () => {
  it.concurrent.for(Object.entries(EXPECTED))('%s', async ([id, [figureCount, affiliation]], { expect }) => {
    const sample = index.find((entry) => entry.id === id)!;
    const { title, text, blocks, figures, affiliations, ...content } = await read(id);
    expect(content).toMatchObject({ arxiv_id: id, page_count: sample.pages });
    expect(titleKey(sample.title).startsWith(titleKey(title!))).toBe(true);
    expect(affiliations[0]).toContain(affiliation);
    expect(figures.map(({ label }) => Number(label.replace(/\D+/, '')))).toEqual(range(1, figureCount + 1));

    // The recorded abstract may be that of another version.
    const abstract = triplesOf(sample.abstract);
    expect(abstract.intersection(triplesOf(text)).size / abstract.size).toBeGreaterThan(0.75);

    const sections = blocks.flatMap((block) => (block.kind === 'heading' && /^(\d+)\.? /.exec(block.text)?.[1]) || []);
    expect(sections.map(Number)).toEqual(range(1, sections.length + 1));
    expect(blocks.filter(({ kind }) => kind === 'reference').length).toBeGreaterThan(8);
  });

  it.each([
    ['past a footnote and a figure, into a quotation in smaller type', '2002.08909', 'is able to correctly predict'],
    ['past a table and its note', '2312.10997', 'both parameterized and non-parameterized'],
    ['past the tables at the top of a column', '1512.03385', 'We have shown that parameter-free'],
    ['with a heading beside a listing', '2203.14465', '## 3.2 Rationalization\n'],
    ['with a heading in small capitals', '2310.11511', '## ETHICAL CONCERNS\n'],
  ])('the text goes on %s', async (_, id, words) => {
    expect((await read(id)).text).toContain(words);
  });

  it('a table after the references is no reference', async () => {
    const { blocks } = await read('2401.01313');
    expect(blocks.findLast(({ kind }) => kind === 'reference')?.page).toBe(13);
  });
});
