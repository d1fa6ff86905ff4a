import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { EditorState, type Extension } from '@codemirror/state';
import { Decoration, hoverTooltip, MatchDecorator, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import type { ManuscriptTrace } from '#contract';

const RESULT = /\\result\{([^{}]*)\}\{[^{}]*\}/g;

export interface Known {
  trace: ManuscriptTrace | undefined;
  paths: string[];
}

function optionsFor(command: string, { trace, paths }: Known): Completion[] {
  if (/^(?:input|include)$/.test(command))
    return paths.filter((path) => path.endsWith('.tex')).map((path) => ({ label: path.slice(0, -4) }));
  if (command === 'includegraphics')
    return paths.filter((path) => /\.(?:pdf|png|jpe?g)$/i.test(path)).map((label) => ({ label }));
  if (!trace) return [];
  if (command.endsWith('ref')) return trace.labels.map((label) => ({ label }));
  if (/cite/i.test(command)) {
    const titles = new Map(trace.facts.papers.map(({ key, title }) => [key, title]));
    return trace.citation_keys.map((label) => ({ label, info: titles.get(label) }));
  }
  if (command !== 'result') return [];
  return trace.facts.results.map(({ name, text, meaning }) => ({
    label: name,
    detail: text,
    info: meaning,
    apply(view, _, from, to) {
      const insert = `${name}}{${text}}`;
      const closing = /^\}(?:\{[^{}]*\})?/.exec(view.state.sliceDoc(to, to + 60))?.[0] ?? '';
      view.dispatch({
        changes: { from, to: to + closing.length, insert },
        selection: { anchor: from + insert.length },
      });
    },
  }));
}

const results = new MatchDecorator({ regexp: RESULT, decoration: Decoration.mark({ class: 'cm-result' }) });

/** Completes results, citations, labels and files, and tells where a result comes from. */
export function texHelp(known: () => Known): Extension {
  function autocomplete(context: CompletionContext): CompletionResult | null {
    const call = context.matchBefore(/\\[a-zA-Z]+\*?(?:\[[^\]]*\])*\{[^{}]*/);
    if (!call) return null;
    const options = optionsFor(/[a-zA-Z]+/.exec(call.text)![0], known());
    return { from: context.matchBefore(/[^{},\s]*/)!.from, options, validFor: /^[^{},\s]*$/ };
  }
  const source = hoverTooltip(({ state }, position) => {
    const { from, text } = state.doc.lineAt(position);
    const found = [...text.matchAll(RESULT)].find(
      ({ 0: whole, index }) => position - from >= index && position - from <= index + whole.length,
    );
    const fact = known().trace?.facts.results.find(({ name }) => name === found?.[1]);
    if (!found || !fact) return null;
    const dom = Object.assign(document.createElement('div'), {
      className: 'cm-source',
      textContent: `${fact.text}: ${fact.meaning}`,
    });
    return { pos: from + found.index, end: from + found.index + found[0].length, create: () => ({ dom }) };
  });
  const marks = ViewPlugin.define(
    (view) => ({
      found: results.createDeco(view),
      update(update: ViewUpdate) {
        this.found = results.updateDeco(update, this.found);
      },
    }),
    { decorations: ({ found }) => found },
  );
  const data = [{ autocomplete }];
  return [EditorState.languageData.of(() => data), source, marks];
}
