import { sortBy, uniq } from 'es-toolkit';
import type { ManuscriptTrace, ResultFact, TracedNumber } from '#contract';
import type { Viewer } from '#db';
import type { LatexDocument } from '../latex/index.ts';
import { quotesTruly } from './agreement.ts';
import { loadFacts, visibleManuscript } from './read.ts';
import { readDocument } from './revise.ts';
import { loadSource, type Stores } from './versions.ts';

export function traceNumbers({ results, numbers }: LatexDocument, recorded: ResultFact[]): TracedNumber[] {
  const facts = new Map(recorded.map((fact) => [fact.name, fact]));
  const sentenceOf = (number: LatexDocument['numbers'][number]): string =>
    `${number.before}${number.text}${number.after}`;
  const written = Map.groupBy(numbers, ({ file, line, result }) => `${file}:${line}:${result}`);
  const quoted = results.map(({ name, text, file, line }): TracedNumber => {
    const [fact, number] = [facts.get(name), written.get(`${file}:${line}:${name}`)?.shift()];
    const status = fact ? (number && quotesTruly(number, fact) ? 'recorded' : 'altered') : 'unknown';
    return { file, line, text, name, status, sentence: number ? sentenceOf(number) : '' };
  });
  const typed = numbers
    .filter(({ result, decimals, percent }) => !result && (decimals > 0 || percent))
    .map((number): TracedNumber => {
      const { file, line, text } = number;
      return { file, line, text, name: null, status: 'typed', sentence: sentenceOf(number) };
    });
  const files = uniq([...numbers, ...results].map(({ file }) => file));
  return sortBy([...quoted, ...typed], [({ file }) => files.indexOf(file), 'line']);
}

export async function traceManuscript(stores: Stores, viewer: Viewer, id: string): Promise<ManuscriptTrace> {
  const { version } = await visibleManuscript(stores.db, viewer, id);
  const facts = await loadFacts(stores.db, id);
  const document = await readDocument(await loadSource(stores, id, version));
  return {
    version,
    facts,
    numbers: traceNumbers(document, facts.results),
    unverified: document.unverified,
    citation_keys: uniq(document.entries.map(({ key }) => key)),
    labels: uniq(document.labels.map(({ name }) => name)),
  };
}
