import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { LatexError, readLatex } from '../src/latex/index.ts';

const tex = String.raw;
const read = (main, others = {}) =>
  readLatex(
    Object.entries({ 'main.tex': main, ...others }).map(([path, text]) => ({ path, text })),
    'main.tex',
  );
const placed = (found, field) => found.map((one) => `${one[field]} ${one.file}:${one.line}`);

test('follows inputs and macros, and passes over comments and verbatim text', async () => {
  const paper = await read(
    tex`\documentclass[11pt]{article}
\usepackage[margin=2.5cm]{geometry}\graphicspath{{plots/}}
\newcommand{\figref}[1]{Figure~\ref{fig:#1}}\def\best{91.3}
\expandafter\def\csname result@loss\endcsname{0.25}\newcommand\result[1]{\csname result@#1\endcsname}
\title{R\&D on na\"ive caf\'es}
\begin{document}
\input{parts/one} % \cite{commented}
\include{absent}
\begin{verbatim}
\cite{shown} 12.5
\end{verbatim}
\iffalse \cite{off} \ifx\a\b \fi 13.5 \fi \verb|\ref{code}|
\bibliography{refs}
\end{document}
\cite{after}`,
    {
      'parts/one.tex': tex`\section{Results}\label{sec:results}
As Li et al.~\citep[see][p.~3]{a,
  b} found, it is \best\% (\url{http://x.org/a%20b/4.5}). Loss is $\result{loss}$, in \figref{curve}.
\vspace{-2.5mm}\includegraphics[width=0.5\linewidth]{curve}\includegraphics{gone}
\textcites[4]{c}{d} \citeauthor*{e} \cref{x,y}`.replaceAll('\n', '\r\n'),
      'plots/curve.pdf': null,
      'refs.bib': '% mine\n@article{a, title={One}, year=2020}\n@misc{b, title={Two} year=1}',
    },
  );
  expect(paper.title).toBe('R&D on naïve cafés');
  expect(placed(paper.citations, 'key')).toEqual(
    ['a', 'b', 'c', 'd', 'e'].map((key, at) => `${key} parts/one.tex:${at < 2 ? 2 : 5}`),
  );
  expect(paper.citations[0].sentence).toBe('As Li et al. [a, b] found, it is 91.3% (http://x.org/a%20b/4.5).');
  expect(placed(paper.numbers, 'text')).toEqual(['91.3% parts/one.tex:3', '0.25 parts/one.tex:3']);
  expect(placed(paper.labels, 'name')).toEqual(['sec:results parts/one.tex:1']);
  expect(paper.refs.map(({ name }) => name)).toEqual(['fig:curve', 'x', 'y']);
  expect(paper.figures.map(({ found }) => found)).toEqual(['plots/curve.pdf', null]);
  expect(placed(paper.missing, 'path')).toEqual(['absent main.tex:8']);
  expect(placed(paper.entries, 'key')).toEqual(['a refs.bib:2', 'b refs.bib:3']);
  expect(paper.entries[0].read().reference).toMatchObject({ title: 'One', year: 2020 });
  expect(paper.entries[1].read().cause).toMatch(/comma/);
});

test('finds a citation however it is written, and wherever it is printed', async () => {
  const { citations, missing } = await read(
    tex`\documentclass{article}\author{Ann\thanks{After \cite{a}.}}\NewDocumentCommand{\see}{O{} +m}{\cite[#1]{#2}}
\begin{document}\see{b} \see[p. 2]{c} \volcite{3}[12]{d} \textcquote[5]{e}{Words} \cite<e.g.,>[p. 3]{f} \bibentry{g}
\begin{theorem}[\citealp{h}]\end{theorem} \InputIfFileExists{more}{}{} \IfFileExists{gone}{\input{gone}}{\cite{j}}`,
    { 'more.tex': tex`\cite{i}` },
  );
  expect([citations.map(({ key }) => key).join(''), missing]).toEqual(['abcdefghij', []]);
});

test('gives a number of a table its row, column and caption', async () => {
  const { numbers } = await read(tex`\begin{table}[t]\resizebox{0.9\linewidth}{!}{\begin{tabular}{lp{2.5cm}c}\toprule
 & \multicolumn{2}{c}{Test} \\ \cmidrule(lr){2-3}
Method & Top-1 & \makecell{Mean\\loss} \\[2pt] \midrule
ResNet-50 & $\mathbf{76.1}_{\pm 0.2}$ & 1{,}024.5 \\
\end{tabular}}\caption{Scores.}\end{table}`);
  expect(numbers.map(({ value, line, cell }) => [value, line, cell])).toEqual([
    [76.1, 4, { row: 'ResNet-50', column: 'Test Top-1', caption: 'Scores.' }],
    [0.2, 4, { row: 'ResNet-50', column: 'Test Top-1', caption: 'Scores.' }],
    [1024.5, 4, { row: 'ResNet-50', column: 'Test Mean loss', caption: 'Scores.' }],
  ]);
});

test('reads numbers as papers write them, and none in names', async () => {
  const { numbers } = await read(
    tex`GPT-4, F1, Recall@10, v1.2.3, $x_1^{-2}$: $-0.50$, 3--5, $3\times 10^{-4}$, 2.5e3, .75, 12\,\%, 准确率为91.3。`,
  );
  expect(numbers.map(({ value, decimals }) => [value, decimals])).toEqual([
    [-0.5, 2],
    [3, 0],
    [5, 0],
    [0.0003, 4],
    [2500, -2],
    [0.75, 2],
    [12, 0],
    [91.3, 1],
  ]);
});

test('tells a named result from a bare number', async () => {
  const paper = await read(tex`\providecommand{\result}[2]{#2}$\result{ours.top_1}{0.873}$ or \unverified{0.9}`);
  expect(paper.numbers.map(({ result }) => result)).toEqual(['ours.top_1', null]);
  expect([...paper.results, ...paper.unverified].map(({ text }) => text)).toEqual(['0.873', '0.9']);
});

test('reads a written-out bibliography', async () => {
  const { entries, numbers } = await read(tex`\begin{thebibliography}{9}
\bibitem[He(2016)]{he} K.~He and J.~Sun. \newblock Deep residual learning. \newblock In {\em CVPR}, pages 1990--1999, 2016.
\bibitem{li} B. Li, ${'``'}A quoted title here,'' arXiv:2101.00001, 2021.
\bibitem{wu} Wu, A. B. (2019). A plain title. Nature, 5. doi:10.1000/xyz.
\end{thebibliography}`);
  expect(numbers).toEqual([]);
  expect(entries.map((entry) => entry.read().reference)).toMatchObject([
    { title: 'Deep residual learning', year: 2016 },
    { title: 'A quoted title here', year: 2021, arxiv_id: '2101.00001' },
    { title: 'A plain title', year: 2019, doi: '10.1000/xyz' },
  ]);
});

test('takes the branches that TeX would, and shorthands from a package, and leaves loops alone', async () => {
  const paper = await read(
    tex`\documentclass{article}\usepackage{ours}\newif\iflong\newif\ifblind\longtrue\newcites{web}{Links}
\def\each#1{\ifx\each#1\else\expandafter\each\fi}\each ABC\each
\begin{document}\def\ping{\pong}\def\pong{\ping}\ping
\iflong \ifpdf\cite{a}\else\cite{b}\fi \else \cite{short} \fi \ifblind \cite{blind} \else \bert \fi Done.`,
    { 'ours.sty': tex`\newcommand{\bert}{BERT~\citep{c}}\AtBeginDocument{\cite{never}}` },
  );
  expect(paper.citations.map(({ key }) => key)).toEqual(['a', 'b', 'c']);
  expect(paper.passages).toMatchObject([{ text: '[a][b] BERT [c] Done.' }]);
});

test('refuses sources that never end', async () => {
  await expect(read(tex`${'word '.repeat(5000)}\input{main}`)).rejects.toThrow(LatexError);
  await expect(read(tex`\footnote{\input{main}}`)).rejects.toThrow(/main.tex, line 1/);
});

test('finds each citation on its line, whatever stands around it', async () => {
  const noise = fc.constantFrom(
    ...tex`word|50\%|% \cite{no}|\verb+\cite{no}%+|$x^{2}$|{\bf a}|\url{a%b}|\begin{comment}\cite{no}\end{comment}|\\|\section{S}|\[ a \]|\begin{tabular}{l}1 & 2\end{tabular}|`.split(
      '|',
    ),
  );
  const lines = fc.array(fc.tuple(fc.boolean(), fc.array(noise, { maxLength: 4 })), { maxLength: 12 });
  const property = fc.asyncProperty(lines, fc.constantFrom('\n', '\r\n'), async (made, end) => {
    const text = made.map(([cites, rest], at) => `${cites ? tex`\cite{k${at + 1}}` : ''} ${rest.join(' ')}`).join(end);
    const wanted = made.flatMap(([cites], at) => (cites ? `k${at + 1} main.tex:${at + 1}` : []));
    expect(placed((await read(text)).citations, 'key')).toEqual(wanted);
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test('reads any jumble to its end', async () => {
  const parts = tex`{ } [ ] $ $$ & \\ % #1 1.5 a \ \' \cite \cites \ref \caption \section \footnote \newcommand \let \csname \iffalse \iftrue \else \fi \def \verb \multicolumn \makecell \bibitem \newblock \item \[ \] \begin \end {tabular} {table} {document} {thebibliography} {equation} {abstract} {verbatim}`;
  const jumble = fc.array(fc.constantFrom(...parts.split(' '), ' ', '\n', '\n\n'), { maxLength: 40, size: 'max' });
  const property = fc.asyncProperty(jumble, async (made) => {
    const { passages, numbers, entries } = await read(made.join(''));
    for (const entry of entries) entry.read();
    for (const { line } of [...passages, ...numbers])
      expect(line).toBeLessThanOrEqual(made.join('').split('\n').length);
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
