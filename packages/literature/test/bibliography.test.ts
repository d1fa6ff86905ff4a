import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { compact } from 'es-toolkit';
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { piecesOf } from '../src/bibliography/read-text.ts';
import { readPiece, type Reference, toEntry } from '../src/bibliography/reference.ts';
import { WRITERS } from '../src/bibliography/write.ts';

const SAMPLES = process.env.ASTROLABE_SAMPLES_DIR;

const read = (name: string, content: string | Buffer) =>
  compact([...piecesOf(name, Buffer.from(content))]).map((piece) => ({ line: piece.line, ...readPiece(piece) }));

const referencesIn = (name: string, content: string | Buffer): Reference[] =>
  read(name, content).flatMap(({ reference }) => reference ?? []);

const essentials = ({ title, authors, year, doi, arxiv_id }: Reference) => ({
  title,
  authors: authors.map(({ name }) => name),
  year,
  doi,
  arxiv_id,
});

const PAPERS = [
  { title: 'Über graphs, again', authors: ['Ana Pérez', 'Bo van Li'], year: 2020, doi: '10.1000/a_b', arxiv_id: null },
  { title: 'Second $n^2$ one', authors: ['Xi Wu'], year: 2021, doi: null, arxiv_id: '2101.00010' },
];

const FILES = {
  'a.bib': String.raw`@string{second = "Second"}
@Article{perez20,
  title = {{\"U}ber graphs, {again}},
  author = {P\'erez, Ana and van Li, Bo},
  year = 2020, DOI = {10.1000/A\_B}
}
% @misc{old, title = {Commented out}}
@misc{wu21, title = second # " $n^2$ one", author = "Xi Wu", date = {2021-01-04},
  journal = {arXiv preprint arXiv:2101.00010v2}}
`,
  'a.ris': `TY  - JOUR
TI  - Über graphs,
  again
AU  - Pérez, Ana
AU  - van Li, Bo
PY  - 2020///
DO  - https://doi.org/10.1000/A_B
ER  -
TY  - GEN
T1  - Second $n^2$ one
A1  - Wu, Xi
DA  - 2021/01/04
UR  - https://arxiv.org/pdf/2101.00010v2.pdf
ER  -
`,
  'a.json': `[
{"title": "Über graphs, <i>again</i>", "DOI": "10.1000/A_B", "issued": {"date-parts": [[2020, 5]]},
 "author": [{"given": "Ana", "family": "Pérez"}, {"given": "Bo", "non-dropping-particle": "van", "family": "Li"}]},
{"title": ["Second $n^2$ one"], "author": [{"literal": "Xi Wu"}], "issued": {"raw": "2021"}, "number": "arXiv:2101.00010"}
]
`,
  'a.csv': `Title,Authors,Year,DOI,arXiv id
"Über graphs, again",Ana Pérez and Bo van Li,2020,10.1000/A_B,
Second $n^2$ one,"Wu, Xi",2021,,2101.00010
`,
};

test("a spreadsheet's row of totals is no paper", () => {
  expect(read('a.csv', 'Title,Authors,Cited\nTotal,Bo Li,3\nTotal,,3')).toMatchObject([
    { reference: { title: 'Total' } },
    { line: 3, cause: 'The row is a total, and names no paper.' },
  ]);
});

describe.each(Object.entries(FILES))('%s', (name, clean) => {
  test.each<[string, string, string]>([
    ['as written', name, clean],
    ['with Windows line ends and a byte order mark', name, `\uFEFF${clean.replaceAll('\n', '\r\n')}`],
    ['with old Mac line ends', name, clean.replaceAll('\n', '\r')],
    ['without a last line end', name, clean.trimEnd()],
    ['in a code fence', name, `\`\`\`text\n${clean}\`\`\`\n`],
    ['saved as text', 'Saved.TXT', clean],
  ])('is read %s', (_, savedAs, content) => {
    expect(read(savedAs, content).map(({ reference, cause }) => cause ?? essentials(reference!))).toEqual(PAPERS);
  });

  test('says so when it is not UTF-8', () => {
    expect(read(name, Buffer.from(`\uFEFF${clean}`, 'utf16le'))).toEqual([
      { line: 0, cause: expect.stringContaining('UTF-8') },
    ]);
  });

  test('gives a paper or a cause, however it is damaged', async () => {
    const damage = fc.array(fc.tuple(fc.nat(clean.length), fc.nat(9), fc.string({ maxLength: 3 })), { maxLength: 5 });
    const property = fc.property(damage, (edits) => {
      const text = edits.reduce((all, [at, cut, put]) => all.slice(0, at) + put + all.slice(at + cut), clean);
      for (const { reference, cause } of read(name, text)) expect(reference ?? cause).toBeTruthy();
    });
    await fc.assert(property, { seed: 7, numRuns: 200 });
  });
});

describe('a spreadsheet', () => {
  test.each([';', '\t', '|'])('may be separated by %j, below a title and among empty rows', (separator) => {
    const rows = [
      ['My reading list'],
      [],
      [' YEAR ', 'article_title', 'Author', 'doi', 'arXiv'],
      ['2020.0', 'Über graphs, again', 'Ana Pérez, Bo van Li', 'doi:10.1000/a_b', 'N/A'],
      ['', '', '', '', ''],
      ['2021', 'Second $n^2$ one', 'Xi Wu', '', 'arXiv:2101.00010'],
    ];
    expect(referencesIn('a.csv', rows.map((row) => row.join(separator)).join('\n')).map(essentials)).toEqual(PAPERS);
  });

  test('that rounded an arXiv id gets a warning, and no other paper', () => {
    const [entry] = read('a.csv', 'Title,arXiv id\nSecond,2101.0001');
    expect(entry?.reference).toMatchObject({ title: 'Second', arxiv_id: null });
    expect(entry?.cause).toContain('treated it as a number');
  });
});

test.each([
  ['a.bib', '@misc{a, title={A}}\n@misc{b, title={B}\n@misc{c, title={C}}', 2, 'never closed'],
  ['a.bib', '@misc{a, title={A}}\n@misc{b,\n title={B}\n year=1}\n@misc{c, title={C}}', 2, 'near line 4'],
  ['a.ris', 'TY  - JOUR\nTI  - A\nER  -\nTY  - JOUR\nPY  - 2020\nER  -\nTY  - JOUR\nTI  - C', 4, 'no title'],
  ['a.json', '[{"title": "A"},\n{"title": B},\n{"title": "C"}]', 2, 'not valid JSON'],
  ['a.csv', 'Title,Year\nA,2020\n"B,2020\nC,2021', 3, 'quotation mark'],
  ['a.csv', 'Title,Year\nA,2020\nB, or not,2020\nC,2021', 3, 'has 3 cells'],
])('a fault in %s costs one entry: %j', (name, content, line, cause) => {
  expect(read(name, content)).toMatchObject([
    { reference: { title: 'A' } },
    { line, cause: expect.stringContaining(cause) },
    { reference: { title: 'C' } },
  ]);
});

test('an entry inherits from the one that it cross-references, and comments hide only what they enclose', () => {
  const bib = `@comment{ @misc{old, title = {Hidden}} }
@comment{ never closed
@inproceedings{a, title = {A}, crossref = {Conf}}
@proceedings{conf, title = {The Conference}, year = 2019}`;
  expect(referencesIn('a.bib', bib)).toMatchObject([
    { title: 'A', venue: 'The Conference', year: 2019 },
    { title: 'The Conference' },
  ]);
});

test('JSON from a script of your own may use the plain names of fields', () => {
  expect(referencesIn('a.json', JSON.stringify(PAPERS)).map(essentials)).toEqual(PAPERS);
});

test('a list takes ids and addresses as people paste them', () => {
  const list = `# To read
1706.03762, arXiv:1810.04805v2
- [A paper](https://arxiv.org/abs/hep-th/9901001)
https://dl.acm.org/doi/10.1145/123.456
10.1016/S0140-6736(20)30183-5.
and more`;
  expect(read('ids.txt', list).map(({ reference, cause }) => cause ?? reference?.arxiv_id ?? reference?.doi)).toEqual([
    '1706.03762',
    '1810.04805',
    'hep-th/9901001',
    '10.1145/123.456',
    '10.1016/s0140-6736(20)30183-5',
    '"and more" is not an arXiv id or a DOI.',
  ]);
});

describe.each([
  ['bibtex', 'a.bib'],
  ['ris', 'a.ris'],
  ['csv', 'a.csv'],
] as const)('an export as %s', (format, name) => {
  const write = (references: Reference[]): string =>
    WRITERS[format].head + references.map(WRITERS[format].entry).join('');
  const AWKWARD =
    String.raw`\ { } $ $x^2$ $\alpha$ \input{x} % & # _ ~ ^ -- '' " , ; = + - @ @misc{ < > α ≤ − $a^b^c$ é 图 😀 and ER`.split(
      ' ',
    );
  const words = fc.array(fc.oneof(fc.constantFrom(...AWKWARD, ' ', ' '), fc.string({ maxLength: 6 })), {
    maxLength: 12,
  });
  const text = words.map((parts) => parts.join(''));
  const NAME_PARTS =
    "Ana Bo Émile Østen Leí Đỗ J. J.-P. Pérez O'Neil van de LI Jr. III 李明 and Team OpenAI R&D, X".split(' ');
  const author = fc
    .array(fc.constantFrom(...NAME_PARTS), { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join(' '));
  const reference = fc
    .record({
      title: text.map((rest) => `${rest}T`),
      abstract: text.map((rest) => `${rest}T`),
      venue: text.map((rest) => `V${rest}`),
      authors: fc.array(author, { maxLength: 4 }),
      year: fc.constantFrom('', '1905', '2026'),
      doi: fc.constantFrom('', '10.1000/a_b%c', '10.1002/(sici)1-2<3::aid>3.0.co;2-#'),
      arxiv_id: fc.constantFrom('', '1706.03760', 'hep-th/9901001'),
      citation_key: fc.constantFrom('li2020', 'DBLP:conf/iclr/0001B17', '-x', '李2020'),
      type: fc.constantFrom('article', 'inproceedings', 'book', 'phdthesis', 'techreport', 'misc'),
      pages: fc.constantFrom('', '7', '1-9'),
      volume: fc.constantFrom('', '12', 'A_1'),
      publisher: fc.constantFrom('', 'Smith & Sons'),
      url: fc.constant('https://example.org/a_b?c=1&d=%20'),
    })
    .map((fields) => toEntry(fields).reference);

  test('imports back to the same papers', async () => {
    const property = fc.property(fc.array(reference, { minLength: 1, maxLength: 3 }), (references) => {
      expect(referencesIn(name, write(references))).toEqual(references);
    });
    await fc.assert(property, { seed: 11, numRuns: 400 });
  });

  test.skipIf(!SAMPLES)('imports back to the same papers, for every recorded export', async () => {
    for (const [file] of RECORDED) {
      const references = referencesIn(file, await sample(file)).map((each) => ({ ...each, citation_key: 'key' }));
      expect(referencesIn(name, write(references)).map(essentials)).toEqual(references.map(essentials));
    }
  });
});

test('exported cells cannot act as formulas, nor exported TeX run', () => {
  const { reference } = toEntry({
    title: '=cmd|x',
    authors: ['@Ana'],
    venue: '+1',
    abstract: String.raw`-2 $\input{x}$`,
  });
  expect(WRITERS.csv.entry(reference)).toMatch(/^"'=cmd\|x","'@Ana","","'\+1",.*"'-2 /);
  expect(WRITERS.bibtex.entry(reference)).not.toContain(String.raw`\input`);
});

const sample = (file: string): Promise<Buffer> => readFile(join(SAMPLES!, 'bibliography', file));

/** Each file's entries, how many of them have a DOI and an arXiv id, and its first author and year. */
const RECORDED = [
  ['acl-anthology-mixed.bib', 18, 5, 2, 'Mikel Artetxe', 2018],
  ['arxiv-1706.03762.bib', 1, 0, 1, 'Ashish Vaswani', 2023],
  ['crossref-transform.bib', 1, 1, 0, 'Michael D. Skarlinski', 2015],
  ['dblp-iclr2017.bib', 199, 0, 0, 'Thomas Laurent', 2017],
  ['endnote.ris', 10, 10, 0, 'C. Boisvert', 2024],
  ['googlescholar.csv', 10, 0, 0, 'Paul M Barrett', 2001],
  ['googlescholar.ris', 10, 0, 0, 'Paul M Barrett', 2001],
  ['mendeley.bib', 26, 1, 24, 'Ziang Yan', 2018],
  ['mendeley.ris', 10, 10, 0, 'C Boisvert', 2024],
  ['mixed-nlp.bib', 193, 3, 48, 'Ruiqi Guo', 2020],
  ['openalex.ris', 9, 9, 0, 'Alba Vicente', 2024],
  ['pubmed.csv', 10, 10, 0, 'DK Griffin', 2020],
  ['refworks.ris', 10, 10, 0, 'C. Boisvert', 2024],
  ['scopus.bib', 3, 3, 0, 'W. Li', 2020],
  ['scopus.csv', 10, 10, 0, 'Lauren N. Wilson', 2024],
  ['scopus.ris', 10, 10, 0, 'L.N. Wilson', 2024],
  ['webofscience.ris', 10, 10, 0, 'SD Sampson', 2010],
  ['zotero.bib', 10, 3, 5, 'John Pavlopoulos', 2017],
  ['zotero.csv', 10, 10, 0, 'Z. Yang', 2024],
  ['zotero.ris', 10, 10, 0, 'Z. Yang', 2024],
] as const;

test.skipIf(!SAMPLES).each(RECORDED)('the recorded export %s is read', async (file, count, dois, ids, author, year) => {
  const entries = read(file, await sample(file));
  const references = entries.flatMap(({ reference }) => reference ?? []);
  // One entry of that file names a journal's issue, and has no title.
  expect(entries.filter(({ cause }) => cause).map(({ line }) => line)).toEqual(file === 'mixed-nlp.bib' ? [1538] : []);
  expect(references).toHaveLength(count);
  expect(references.filter(({ doi }) => doi)).toHaveLength(dois);
  expect(references.filter(({ arxiv_id }) => arxiv_id)).toHaveLength(ids);
  expect([references[0]?.authors[0]?.name, references[0]?.year]).toEqual([author, year]);
  for (const { title, authors } of references) {
    expect(title).toMatch(/^[^\\{}<]+$/);
    for (const { name } of authors) expect(name).toMatch(/^[^\\{},\d]+$/);
  }
});
