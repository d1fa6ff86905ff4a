import { execFile } from 'node:child_process';
import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { findProgram } from '#testkit';
import { toEntry } from '../src/bibliography/reference.ts';
import { bibtexEntry } from '../src/bibliography/write.ts';

const TITLES = [
  String.raw`100% of R&D costs $5, in C# or a_b ~ x^2 < y {and \input{missing} more`,
  String.raw`$\mathcal{O}(n\log n)$ in $\mathbb{R}^d_+$, and $\undefined{x}$`,
  String.raw`Broken $a^b^c$, $x_$, $\frac$ and $\text{a_b}$`,
  'β-VAE with ε ≤ 0.1 — “quoted” … at −3 °C ± 2 × $α$',
];
const AUTHORS = ['Émile Leí', 'Østen Çelik', 'Jean-Étienne van Ørsted', 'Łukasz Pérez Jr.', 'R&D Team'];
const TYPES = ['article', 'inproceedings', 'book', 'phdthesis', 'techreport'];

const references = AUTHORS.map((author, place) => {
  const title = TITLES[place % TITLES.length];
  const doi = '10.1002/(sici)1_2%3<4::aid>3.0.co;2-#';
  const fields = { title, authors: [author], year: '2026', doi, volume: 'A_1', pages: '1-9', type: TYPES[place] };
  return toEntry({ ...fields, citation_key: `DBLP:conf/a_${place}`, venue: 'Q&A', publisher: 'Smith & Sons' })
    .reference;
});

// Between them, these print initials, labels of three letters, DOIs and addresses.
test.skipIf(!findProgram('bibtex')).each(['abbrvnat', 'alpha'])(
  'exported BibTeX compiles in the style %s',
  async (style) => {
    await using folder = await mkdtempDisposable(join(tmpdir(), 'astrolabe-bibtex-'));
    const run = (program: string, ...args: string[]) =>
      promisify(execFile)(program, args, { cwd: folder.path }).catch(({ stdout }) => expect.fail(stdout));
    const packages = `amsmath,amssymb,lmodern,url${style.endsWith('nat') ? ',natbib' : ''}`;
    const main = String.raw`\documentclass{article}\usepackage[T1]{fontenc}\usepackage{${packages}}
    \begin{document}\nocite{*}\bibliographystyle{${style}}\bibliography{library}\end{document}`;
    await writeFile(join(folder.path, 'main.tex'), main);
    await writeFile(join(folder.path, 'library.bib'), references.map(bibtexEntry).join(''));

    await run('pdflatex', '-interaction=nonstopmode', '-draftmode', 'main');
    await run('bibtex', 'main');
    await run('pdflatex', '-interaction=nonstopmode', 'main');
    expect((await readFile(join(folder.path, 'main.bbl'), 'utf8')).match(/\\bibitem/g)).toHaveLength(AUTHORS.length);
    const text = (await run('pdftotext', 'main.pdf', '-')).stdout.normalize().replaceAll(/\s+/g, ' ');
    for (const words of ['100% of R&D costs $5, in C#', 'β-VAE', 'Leí', 'Çelik', 'Ørsted'])
      expect(text).toContain(words);
  },
);
