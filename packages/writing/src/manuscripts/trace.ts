import { sortBy, uniq } from 'es-toolkit';
import type { ManuscriptTrace, ResultFact, TracedNumber } from '#contract';
import type { Viewer } from '#db';
import type { LatexDocument } from '../latex/index.ts';
import { loadFacts, visibleManuscript } from './read.ts';
import { readDocument } from './revise.ts';
import { loadSource, type Stores } from './versions.ts';

/** The recorded value, perhaps with fewer digits. */
function agrees(text: string, { value, text: printed }: ResultFact): boolean {
  const decimals = /^[-−]?\d+(?:\.(\d{1,20}))?$/.exec(text);
  return (
    text === printed ||
    (decimals !== null && Number(text.replace('−', '-')) === Number(value.toFixed(decimals[1]?.length ?? 0)))
  );
}

export function traceNumbers({ results, numbers }: LatexDocument, recorded: ResultFact[]): TracedNumber[] {
  const facts = new Map(recorded.map((fact) => [fact.name, fact]));
  const sentenceOf = (number: LatexDocument['numbers'][number]): string =>
    `${number.before}${number.text}${number.after}`;
  const sentences = new Map(
    numbers.map((number) => [`${number.file}:${number.line}:${number.result}`, sentenceOf(number)]),
  );
  const quoted = results.map(({ name, text, file, line }): TracedNumber => {
    const fact = facts.get(name);
    const status = fact ? (agrees(text, fact) ? 'recorded' : 'altered') : 'unknown';
    return { file, line, text, name, status, sentence: sentences.get(`${file}:${line}:${name}`) ?? '' };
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
