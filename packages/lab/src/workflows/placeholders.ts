import { sumBy, uniq } from 'es-toolkit';
import { PLACEHOLDER } from '#contract';

/** What its author most likely meant as a name: not JSON, a format string or the argument of a TeX command. */
const LIKELY_NAME = /(?<![\\}$^_{]|\\[a-zA-Z]{1,30}\*?)\{(\p{L}[\p{L}\p{N}_.-]{0,199})\}/gu;

/** Steps that each repeat an artifact would otherwise double it without end. */
const MAX_FILLED_CHARS = 2_000_000;

const namesMatching = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, name]) => name!);

export const allNames = (text: string): string[] => uniq(namesMatching(text, PLACEHOLDER));

export const likelyNames = (text: string): string[] => uniq(namesMatching(text, LIKELY_NAME));

/** Fills each `{NAME}` that has a value, in one pass: braces within a value are never read. */
export function fillIn(text: string, values: ReadonlyMap<string, string>): string {
  const names = namesMatching(text, PLACEHOLDER);
  if (text.length + sumBy(names, (name) => values.get(name)?.length ?? 0) > MAX_FILLED_CHARS) {
    throw new Error(`Filled in, the text would pass the limit of ${MAX_FILLED_CHARS.toLocaleString('en')} characters.`);
  }
  return text.replace(PLACEHOLDER, (braces, name: string) => values.get(name) ?? braces);
}
