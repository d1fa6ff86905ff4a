// A manuscript without faults, the works that it cites, and twenty faults to plant in it.
import { readFile } from 'node:fs/promises';
import { expect } from 'vitest';
import { makePdf, type StandInPaper } from '#testkit';

function work(title: string, author: string, year: number, more: Partial<StandInPaper> = {}): StandInPaper {
  return {
    title,
    authors: [author],
    abstract: `${title}.`,
    categories: [],
    published_at: `${year}-06-01T00:00:00Z`,
    ...more,
  };
}

export const WORKS = [
  work('Dense Passage Retrieval for Questions of Every Kind', 'Ada Okafor', 2020, { doi: '10.9999/dense' }),
  work('What Readers Overlook in the Middle of a Long Context', 'Inés Muñoz', 2023, { arxiv_id: '2307.00001' }),
  work('On the calibration of readers: confidence and its uses', 'Rei Tanaka', 2020, { doi: '10.9999/calibration' }),
  work('Sparse Retrieval with Expanded Queries', 'Omar Haddad', 2022, { doi: '10.9999/sparse' }),
  work('Rare Entities Make Hard Questions', 'Ilya Petrov', 2022, { arxiv_id: '2212.00002' }),
  work('A Survey of Retrieval for Hard Questions', 'Awa Diallo', 2024, { doi: '10.9999/survey' }),
  work('Distilled Readers Answer Faster', 'Eva Novak', 2019, { doi: '10.9999/distilled' }),
  work('Reranking Passages Helps Small Readers', 'Mira Singh', 2018, { doi: '10.9999/rerank' }),
  work('Soil Moisture in Alpine Meadows', 'Urs Keller', 2015, { doi: '10.9999/soil', arxiv_id: '1506.00003' }),
  work('Perfect Retrieval Without an Index', 'Max Roth', 2021, { doi: '10.9999/perfect', retracted: true }),
  work('Readers That Never Make Mistakes', 'Zoe Adler', 2022, { doi: '10.9999/never', retracted: true }),
];

const result = (name: string, value: number) => ({ name, value, text: value.toFixed(3), meaning: name });
export const RESULTS = [
  result('baseline.accuracy.mean', 0.8417),
  result('baseline.accuracy.std', 0.0061),
  result('baseline.loss.mean', 0.5184),
  result('gated.accuracy.mean', 0.8729),
  result('gated.accuracy.std', 0.0038),
  result('gated.loss.mean', 0.4121),
];

export type Files = Record<string, string | Buffer>;

export async function cleanPaper(): Promise<Files> {
  const figure = await makePdf(WORKS[0]!);
  const files: Files = { 'figures/curve.pdf': figure, 'figures/gate.pdf': figure };
  for (const path of ['main.tex', 'references.bib', 'sections/introduction.tex', 'sections/results.tex']) {
    files[path] = await readFile(new URL(`paper/${path}`, import.meta.url), 'utf8');
  }
  return files;
}

const [MAIN, BIB, INTRODUCTION, RESULTS_TEX] = [
  'main.tex',
  'references.bib',
  'sections/introduction.tex',
  'sections/results.tex',
];
const entry = (key: string, title: string, author: string, year: number, more = '') =>
  `@article{${key}, title = {${title}}, author = {${author}}, year = ${year}, journal = {J}, ${more}}\n`;

/** What the review must say, and where; then what is replaced by what, and the entry that comes with it. */
export const FAULTS: [string, string, string, string, string?][] = [
  [
    'fabricated id_of_nothing ghost',
    INTRODUCTION,
    '{dense}',
    '{dense,ghost}',
    entry('ghost', 'Gates for All Retrievers', 'Ann Lee', 2023, 'doi = {10.9999/ghost}'),
  ],
  [
    'fabricated id_of_nothing phantom',
    INTRODUCTION,
    '{distilled}',
    '{distilled,phantom}',
    entry('phantom', 'Tiny Readers Beat Large Ones', 'Bo Chen', 2024, 'eprint = {2403.99999}'),
  ],
  [
    'fabricated id_of_other_work borrowed',
    INTRODUCTION,
    '{rerank}',
    '{rerank,borrowed}',
    entry('borrowed', 'Confidence Gates in Practice', 'Cy Dunn', 2015, 'doi = {10.9999/soil}'),
  ],
  ['fabricated id_of_other_work rare', BIB, '2212.00002', '1506.00003'],
  [
    'not_found invented',
    INTRODUCTION,
    '{calibration}',
    '{calibration,invented}',
    entry('invented', 'Sparse Retrieval with Gated Queries', 'Di Evans', 2022),
  ],
  ['not_found no_entry absent', INTRODUCTION, '{rare,survey}', '{rare,survey,absent}'],
  [
    'retracted perfect',
    INTRODUCTION,
    '{middle}',
    '{middle,perfect}',
    entry('perfect', 'Perfect Retrieval Without an Index', 'Max Roth', 2021, 'doi = {10.9999/perfect}'),
  ],
  [
    'retracted never',
    INTRODUCTION,
    'benchmark~\\cite{sparse}',
    'benchmark~\\cite{sparse,never}',
    entry('never', 'Readers That Never Make Mistakes', 'Zoe Adler', 2022),
  ],
  ['minor wrong_year distilled', BIB, '{2019}', '{2016}'],
  ['minor wrong_year survey', BIB, '{2024}', '{2014}'],
  ['wrong 88.3% main.tex:18', MAIN, '87.3\\%', '88.3\\%'],
  ['wrong 0.878 sections/results.tex:4', RESULTS_TEX, '{0.873}', '{0.878}'],
  ['wrong 4.1 sections/results.tex:4', RESULTS_TEX, '3.1 points', '4.1 points'],
  ['wrong 0.58 sections/results.tex:5', RESULTS_TEX, 'against 0.52', 'against 0.58'],
  // The other condition's value, in the wrong row.
  ['wrong 0.412 sections/results.tex:16', RESULTS_TEX, '& 0.518', '& 0.412'],
  ['wrong 0.2 sections/results.tex:17', RESULTS_TEX, '\\pm 0.4', '\\pm 0.2'],
  ['missing_figure curves sections/results.tex:23', RESULTS_TEX, '{curve}', '{curves}'],
  ['missing_figure figures/gate.png sections/results.tex:28', RESULTS_TEX, 'gate.pdf', 'gate.png'],
  ['undefined_label tab:main sections/results.tex:3', RESULTS_TEX, '\\label{tab:main}', ''],
  ['undefined_label fig:gates sections/results.tex:6', RESULTS_TEX, '\\figref{fig:gate}', '\\figref{fig:gates}'],
];

export async function faultyPaper(faults = FAULTS): Promise<Files> {
  const files = (await cleanPaper()) as Record<string, string>;
  for (const [, path, clean, faulty, added = ''] of faults) {
    expect(files[path]).toContain(clean);
    files[path] = files[path]!.replace(clean, () => faulty);
    files[BIB] += added;
  }
  return files;
}
