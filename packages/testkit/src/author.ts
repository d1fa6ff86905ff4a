import { upperFirst } from 'es-toolkit';
import { taggedText } from './librarian.ts';
import type { ModelCall, ModelServer } from './model-server.ts';

const words = (name: string): string => name.replaceAll('_', ' ');
const escaped = (text: string): string => text.replaceAll(/[\\{}$^~]/g, '').replaceAll(/[%&_#]/g, '\\$&');
const listed = (call: ModelCall, tag: string, pattern: RegExp): string[][] =>
  Array.from(taggedText(call, tag).matchAll(pattern), (found) => found.slice(1));

/** The section that a call asks for, if it asks for one. */
export const sectionAskedFor = (call: ModelCall): string => (call.schema_name ? '' : taggedText(call, 'section'));

/** Writes a paper's sections from the prompt, by rule and without understanding. */
export function playAuthor(model: ModelServer): void {
  model.onSchema('paper_writing', (call) => ({
    queries: [taggedText(call, 'already_known').split('\n')[0] || taggedText(call, 'title')].map((title) =>
      title.slice(0, 200),
    ),
  }));
  model.script((call) => (sectionAskedFor(call) ? sectionFor(call) : undefined));
}

function findings(call: ModelCall): { headline: string; table: string } {
  const names = listed(call, 'results', /^- (\S+) = /gm).map(([name]) => name!);
  const means = names.filter((name) => name.endsWith('.mean')).map((name) => name.split('.') as [string, string]);
  const [conditions, metrics] = [0, 1].map((at) => [...new Set(means.map((mean) => mean[at]!))]) as [
    string[],
    string[],
  ];
  if (means.length === 0) return { headline: 'The experiments have not been run yet.', table: '' };
  const quote = (name: string): string => (names.includes(name) ? `\\result{${name}}` : '');
  const cell = (stem: string): string =>
    `$${[quote(`${stem}.mean`), quote(`${stem}.std`)].filter(Boolean).join(' \\pm ')}$`;
  const rows = conditions.map((name) =>
    [words(name), ...metrics.map((metric) => cell(`${name}.${metric}`))].join(' & '),
  );
  const reached = means
    .filter(([, metric]) => metric === metrics[0])
    .map(([name, metric]) => `${quote(`${name}.${metric}.mean`)} with the ${words(name)} condition`);
  return {
    headline: `The mean ${words(metrics[0]!)} is ${reached.join(' and ')}.`,
    table: String.raw`Table~\ref{tab:results} gives every condition with its spread over the seeds.
\begin{table}[t]
\centering\small
\caption{Mean and standard deviation of each metric.}
\label{tab:results}
\begin{tabular}{l${'r'.repeat(metrics.length)}}
\toprule
${['Condition', ...metrics.map(words)].join(' & ')} \\
\midrule
${rows.join(' \\\\\n')} \\
\bottomrule
\end{tabular}
\end{table}`,
  };
}

function figures(call: ModelCall): string[] {
  return listed(call, 'figures', /^- (\S+): (.*)/gm)
    .slice(0, 2)
    .map(
      ([path, caption], at) => String.raw`Figure~\ref{fig:shown${at}} draws the recorded values.
\begin{figure}[t]
\centering
\includegraphics[width=\linewidth,height=6cm,keepaspectratio]{${path}}
\caption{${escaped(upperFirst(caption!))}}
\label{fig:shown${at}}
\end{figure}`,
    );
}

function sectionFor(call: ModelCall): string {
  const papers = listed(call, 'papers', /^- (\S+): (.*) \(.*\)$/gm);
  const cite = (count: number): string =>
    papers.length > 0
      ? `~\\citep{${papers
          .slice(0, count)
          .map(([key]) => key)
          .join(',')}}`
      : '';
  const { headline, table } = findings(call);
  const verdicts = listed(call, 'hypotheses', /^- .* \((\w+)\)$/gm).map(
    ([verdict], at) => `Hypothesis H${at + 1} is ${verdict}.`,
  );
  const studied = ([key, title]: string[]): string => `\\citet{${key}} study \`\`${escaped(title!)}''.`;
  const sections: Record<string, string[]> = {
    abstract: [
      `We ask whether a change of method improves on its baseline when both are run under one protocol. ${headline} We report the spread over seeds, and say what the evidence leaves open.`,
    ],
    introduction: [
      `Methods in this field are often compared under differing conditions${cite(2)}.\nA gain that is reported in one paper is therefore hard to tell from the noise of a single run.\nWe compare a method with its baseline under one protocol, and repeat each run.`,
      `${headline}\nThe rest of the paper gives the method, the protocol and the evidence for each hypothesis.`,
    ],
    related_work: [
      `${papers.slice(-6).map(studied).join('\n')}\nOur work differs in repeating every condition under one protocol.`,
    ],
    method: [
      String.raw`Let $f_\theta$ be a model with parameters $\theta$, and let $\ell$ be its loss on an example $(x, y)$.
Each condition minimises the mean loss over the $n$ training examples,
\begin{equation}
  \mathcal{L}(\theta) = \frac{1}{n} \sum_{i=1}^{n} \ell\bigl(f_\theta(x_i), y_i\bigr),
\end{equation}
and the conditions differ only in the form of $f_\theta$.`,
    ],
    experimental_setup: [
      '\\paragraph{Conditions.}\nEvery condition sees the same data, and one of them is the baseline.',
      '\\paragraph{Protocol.}\nThe best round was chosen by the primary metric, and then run again on fresh seeds.',
    ],
    results: [[headline, table, ...figures(call)].join('\n'), verdicts.join('\n')],
    conclusion: [`${headline}\nThe evidence rests on few seeds and on one task, so it should be repeated on others.`],
  };
  return sections[sectionAskedFor(call)]!.filter(Boolean).join('\n\n');
}
