import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { bubblewrapFault, confined, SYSTEM_PATH } from '#experiments';
import { findProgram } from '#testkit';
import { readDiagnostics } from '../../src/tex/diagnostics.ts';
import { engineFor } from '../../src/tex/engine.ts';
import { checkTex, compileTex, findTex } from '../../src/tex/index.ts';
import { supervise } from '../../src/tex/supervise.ts';

const hasTex = Boolean(findProgram('latexmk'));
const hasSandbox = (await bubblewrapFault()) === null;
const outside = await mkdtemp(join(tmpdir(), 'astrolabe-outside-'));
const [secret, trace] = [join(outside, 'secret.tex'), join(outside, 'trace')];
await writeFile(secret, 'PLANTEDWORD\n');
afterAll(() => rm(outside, { recursive: true }));

const document = (body: string, preamble = '') =>
  `\\documentclass{article}\\pdfcompresslevel=0 ${preamble}\n\\begin{document}\n${body}\n\\end{document}\n`;

async function compile(driver: 'latexmk' | 'pdflatex', sources: Record<string, string>, more = {}) {
  const texts = new Map(Object.entries(sources));
  const files = new Map([...texts].map(([path, text]) => [path, Buffer.from(text)]));
  return compileTex({
    main_file: Object.keys(sources)[0]!,
    files,
    texts,
    tex: { ...(await findTex()), driver },
    ...more,
  });
}

for (const [driver, how, works] of [
  ['latexmk', 'in bubblewrap', hasTex && hasSandbox],
  ['pdflatex', 'without bubblewrap', hasTex],
] as const) {
  describe.skipIf(!works)(`TeX ${how}`, () => {
    test('resolves references and citations, with a main file of any name in any folder', async () => {
      const { pdf, pages, diagnostics } = await compile(driver, {
        'my paper/$(R&D) 100%.tex': document(
          '\\section{A}\\label{a} \\ref{a} \\cite{x} \\input{shared/part}\n\\bibliographystyle{plain}\\bibliography{refs}',
        ),
        'shared/part.tex': 'Fine.\n\n\\ref{nowhere}\n\n\\hbox to 10pt{far too wide}\n',
        'my paper/refs.bib': '@misc{x, title={Found}, author={A. Writer}, year=2020}',
      });
      expect([pdf?.subarray(0, 4).toString(), pages]).toEqual(['%PDF', 1]);
      expect(diagnostics).toMatchObject([
        { severity: 'warning', file: 'shared/part.tex', line: 3, message: expect.stringContaining('nowhere') },
        { severity: 'layout', file: 'shared/part.tex', line: 5 },
      ]);
    });

    test('finds errors in a trial, and makes no PDF of it', async () => {
      const trial = (body: string) => compile(driver, { 'main.tex': document(body) }, { trial: true });
      expect(await trial('Fine.')).toMatchObject({ pdf: null, diagnostics: [] });
      expect((await trial('\\unheardof')).diagnostics).toMatchObject([
        { severity: 'error', file: 'main.tex', line: 3 },
      ]);
    });

    test('runs no command, and reads no settings of the upload', async () => {
      const { pdf, log } = await compile(driver, {
        'main.tex': document(
          `\\typeout{ESCAPE=\\the\\pdfshellescape}\\immediate\\write18{touch ${trace} made.tex}
          \\IfFileExists{made.tex}{\\typeout{IT RAN}}{}\\ref{again}`,
        ),
        latexmkrc: `system("touch ${trace} made.tex");`,
        '.latexmkrc': `system("touch ${trace} made.tex");`,
      });
      expect(pdf).not.toBeNull();
      expect(log).toContain('ESCAPE=0');
      expect(log).not.toContain('IT RAN');
      expect(existsSync(trace)).toBe(false);
    });

    test.for([
      ['\\input', `\\input{${secret}}`],
      ['a path upwards', `\\input{../${secret.slice(tmpdir().length + 1)}}`],
      ['an embedded file', `a\\immediate\\pdfobj stream file {${secret}}\\pdfrefobj\\pdflastobj`],
      ['a write', `a\\immediate\\openout3=${secret}\\immediate\\write3{gone}`],
    ])('reaches no file outside its folder by %s', async ([, body]) => {
      const compiled = await compile(driver, { 'main.tex': document(body!) });
      expect(compiled).toMatchObject({
        pdf: null,
        diagnostics: expect.arrayContaining([expect.objectContaining({ severity: 'error' })]),
      });
      expect(JSON.stringify(compiled)).not.toContain('PLANTEDWORD');
      expect(await readFile(secret, 'utf8')).toBe('PLANTEDWORD\n');
    });

    test('is stopped when it loops for ever, and when its task is cancelled', async () => {
      const endless = { 'main.tex': document('\\def\\a{\\a}\\a') };
      const { pdf, diagnostics } = await compile(driver, endless, { seconds: 0.5 });
      expect([pdf, diagnostics[0]!.message]).toEqual([null, expect.stringContaining('stopped after 0.5 seconds')]);
      const signal = AbortSignal.timeout(300);
      await expect(compile(driver, endless, { signal })).rejects.toSatisfy((error) => error === signal.reason);
    });
  });
}

test.skipIf(!hasTex).for(['', '\\usepackage[latin2]{inputenc}'])(
  'a file that is not UTF-8 compiles under "%s"',
  async (preamble) => {
    const measured = '\\setbox0\\hbox{ö}\\setbox2\\hbox{\\"o}\\ifdim\\wd0=\\wd2 \\typeout{ONE LETTER}\\fi a';
    const texts = new Map(Object.entries({ 'main.tex': document('\\input{part}', preamble), 'part.tex': measured }));
    const files = new Map([...texts].map(([path, text]) => [path, Buffer.from(text, 'latin1')]));
    const { diagnostics, log } = await compileTex({ main_file: 'main.tex', files, texts, trial: true });
    expect([diagnostics, log]).toEqual([[], expect.stringContaining('ONE LETTER')]);
  },
);

test.skipIf(!hasSandbox)('a kill while the sandbox starts reaches what runs in it', async () => {
  // Its group's leader is outside the sandbox, and so has no number in there.
  const command = ['sh', '-c', 'cut -d " " -f 5 /proc/self/stat >&2'];
  const args = confined({ folder: outside, detached: true }, command);
  const supervision = {
    folder: outside,
    cwd: outside,
    env: { PATH: SYSTEM_PATH },
    signal: new AbortController().signal,
  };
  expect((await supervise(['bwrap', ...args], supervision)).output).toBe('0');
});

describe.skipIf(!hasTex)('the root error comes first, with its file and line', () => {
  test.for([
    ['an unknown command', 'Fine.\nSo \\nosuch{} here, & then\n$x^', 2, 'Undefined control sequence \\nosuch.'],
    ['an open brace', 'Fine.\nSo \\textbf{this is never closed\nand goes on.\n', 2, 'A brace may not be closed'],
    ['a missing figure', '\n\n\\includegraphics{plots/gone}\n', 3, 'plots/gone is not in the manuscript'],
    ['a missing input', '\\input{gone}\n\nMore.\n', 1, 'gone.tex is not in the manuscript'],
  ] as const)('for %s', async ([, text, line, message]) => {
    const main = document('(An open bracket.\n\\input{parts/one}', '\\usepackage{graphicx}');
    const { diagnostics } = await compile('pdflatex', { 'main.tex': main, 'parts/one.tex': text });
    expect(diagnostics[0]).toEqual({
      severity: 'error',
      file: 'parts/one.tex',
      line,
      message: expect.stringContaining(message),
    });
  });

  test('for a missing package, and for a broken bibliography', async () => {
    const lacking = await compile('pdflatex', { 'main.tex': document('a', '\n\\usepackage{nosuchpackage}\n\n') });
    expect(lacking.diagnostics).toMatchObject([
      { file: 'main.tex', line: 2, message: expect.stringMatching(/^nosuchpackage.sty is neither/) },
    ]);
    const broken = await compile(hasSandbox ? 'latexmk' : 'pdflatex', {
      'main.tex': document('\\cite{x}\\bibliographystyle{plain}\\bibliography{refs}'),
      'refs.bib': '@misc{x,\n title={No comma}\n year=2020}',
    });
    expect(broken.diagnostics[0]).toMatchObject({ severity: 'error', file: 'refs.bib', line: 3 });
  });
});

test('where there is no TeX, the answer names what to install', async () => {
  vi.stubEnv('PATH', outside);
  const checked = await checkTex().finally(() => vi.unstubAllEnvs());
  expect(checked).toMatchObject({ ok: false, fix: expect.stringContaining('latexmk texlive-latex-recommended') });
});

test.for([
  ['% \\usepackage{fontspec}', 'pdflatex'],
  ['\\usepackage[no-math]{fontspec}', 'xelatex'],
  ['\\documentclass[UTF8]{ctexart}', 'xelatex'],
  ['\\ifPDFTeX\\else\\usepackage{unicode-math}\\fi', 'pdflatex'],
  ['% !TeX program = LuaLaTeX', 'lualatex'],
])('%s is compiled by %s', ([main, engine]) => expect(engineFor(main!)).toBe(engine));

test('any log gives diagnostics that point only into the manuscript', async () => {
  const piece = fc.constantFrom(
    '(./a.tex',
    '(/usr/b.sty',
    ')',
    '\n',
    '! ',
    './a.tex:3: ',
    '/usr/b.sty:9: ',
    'l.7 ',
    'x',
    '[',
    "File `(' not found",
    'Runaway argument?\n',
    'LaTeX Warning: ',
    ' on input line 4.',
    'Overfull \\hbox (9.0pt too wide)',
  );
  const origins = {
    texts: new Map([['a.tex', 'x']]),
    own: (name: string) => (name === './a.tex' ? 'a.tex' : undefined),
  };
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 40 }), async (pieces) => {
      for (const { file } of readDiagnostics({ tex: pieces.join(''), bibtex: '' }, origins))
        expect([null, 'a.tex']).toContain(file);
    }),
    { seed: 1, numRuns: 300 },
  );
});
