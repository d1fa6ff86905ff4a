import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { filledIn, findViolations, marked } from '../../src/drafting/violations.ts';
import { findSections, withBody } from '../../src/manuscripts/sections.ts';
import { NO_FACTS } from '../../src/manuscripts/versions.ts';

const results = [{ name: 'our_net.f1.mean', value: 0.8734, text: '0.873', meaning: '' }];
const grounds = {
  facts: { ...NO_FACTS, results },
  source: { version: 1, main_file: 'main.tex', files: [], texts: new Map() },
  keys: new Set(['known']),
  labels: ['sec:method'],
  needed_labels: [],
  given: 'We trained for 1,200 steps at a rate of 0.05.',
};
const faultsOf = async (reply: string) =>
  (await findViolations(filledIn(reply, results), grounds)).map(({ message }) => message);

test("a paper's sections are found wherever its author keeps them", () => {
  const texts = new Map(
    Object.entries({
      'main.tex': String.raw`\begin{document}\begin{abstract}Short.\end{abstract}
% \section{Results}
\section{Introduction}\input{intro}
\section{Sparse \emph{routing}}\label{sec:method} Ours. \subsection{More} Still ours. \input{rest}\end{document}`,
      'intro.tex': 'Why.',
      'rest.tex': '\\section{Discussion}Talk.\\section*{Conclusions}Done.\\appendix Extra.',
      'old.tex': '\\section{Results}Never read.',
    }),
  );
  const source = { main_file: 'main.tex', texts };
  const slots = findSections(source);
  expect(
    Object.fromEntries(slots.entries().map(([name, { file, body }]) => [name, `${file}: ${body.trim()}`])),
  ).toEqual({
    abstract: 'main.tex: Short.',
    introduction: 'intro.tex: Why.',
    method: 'main.tex: Ours. \\subsection{More} Still ours.',
    conclusion: 'rest.tex: Done.',
  });
  expect(withBody(source, slots.get('conclusion')!, 'New.')).toBe(
    '\\section{Discussion}Talk.\\section*{Conclusions}\nNew.\n\n\\appendix Extra.',
  );
});

test('a reply loses its wrapping, and a result gets its recorded value whatever the model wrote', () => {
  const reply =
    'Here it is:\n```latex\n\\section{Results}\n% a plan\nF1 is \\result{our\\_net.f1.mean}{0.99}, 100% of the time.\n```';
  expect(filledIn(reply, results)).toBe('F1 is \\result{our_net.f1.mean}{0.873}, 100\\% of the time.');
});

test.for([
  'We ran 3 seeds of GPT-4 for 1200 steps at $\\eta = 0.05$, as in 2024 \\cite{known}.',
  'See Section~\\ref{sec:method} and Table~\\ref{tab:own}. \\label{tab:own} \\vspace{0.35em}',
  '\\[ a \\iff b^2 = \\result{our_net.f1.mean} \\]',
])('nothing is held against: %s', async (reply) => expect(await faultsOf(reply)).toEqual([]));

test.for([
  'F1 is 0.873.',
  'We gain 5 points.',
  'F1 is 0.05.',
  '\\subsection{An F1 of 0.99}',
  '\\[ F_1 = 99\\% \\]',
  '\\RenewDocumentCommand\\cite{m}{}',
  '\\InputIfFileExists{main}{}{}',
  '\\UseName{endinput}',
  'It is 3 times faster.',
  'We use 50,000 images.',
  'F1 is \\result{our_net.f1.mean}9.',
  '\\renewcommand{\\result}[2]{high}',
  '\\label{sec:method}',
  '\\end{document}',
])('it is a fault to write: %s', async (reply) => expect(await faultsOf(reply)).not.toEqual([]));

test('once marked, a text has no fault but its marks', async () => {
  const piece = fc.constantFrom(
    ...String.raw`word 0.5 12% 1,234 \cite{known,other} \citep[p.~4]{a_b} \ref{gone} \result{none} \result{our_net.f1.mean} \input{x} \def \includegraphics[width=0.5\linewidth]{a.png} \label{sec:method}`.split(
      ' ',
    ),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { minLength: 1, maxLength: 8 }), async (pieces) => {
      const draft = filledIn(pieces.join(' and '), results);
      const left = await findViolations(marked(draft, await findViolations(draft, grounds)), grounds);
      expect(left.filter(({ message }) => !/marked as unverified|^The number/.test(message))).toEqual([]);
    }),
    { seed: 1, numRuns: 150 },
  );
});
