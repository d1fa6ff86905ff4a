// The last resort for a slide that is too full, which needs no model and loses no word.
import { maxBy } from 'es-toolkit';
import { get, set } from 'es-toolkit/compat';
import type { Draft } from './content.ts';
import { WORDS } from './credits.ts';
import { type Deck, layOut } from './layout.ts';
import { widthOf, wordsOf } from './measure.ts';

type Texts = string | Texts[];

const ELLIPSIS = '…';
/** In ems. A longer word may be an address or a formula, and is cut like any text. */
const LONGEST_WORD = 8;
/** With these few left, entries are cut rather than dropped. */
const FEW_ENTRIES = 3;

const breadth = (text: string): number => widthOf(text, { size: 1 });

/** Takes a word from the end, so that a number is never cut into another. */
function shorten(text: string): string {
  const words = wordsOf(text.replace(/…$/, ''));
  const last = words.pop()!;
  if (words.length === 0 || breadth(last) > LONGEST_WORD) {
    words.push(
      Array.from(last)
        .slice(0, -1)
        .join('')
        .replace(/[\d.,]+$/, ''),
    );
  }
  return words.join('').trimEnd() + ELLIPSIS;
}

const pathsIn = (texts: Texts, path: string): string[] =>
  typeof texts === 'string' ? [path] : texts.flatMap((inner, at) => pathsIn(inner, `${path}.${at}`));

const asLines = (texts: Texts): string[] => [texts].flat().map((entry) => [entry].flat().join(' | '));

/** Drops or cuts what does not fit, and puts it into the notes in full. */
export function trimToFit(original: Draft, deck: Deck): Draft {
  const draft = structuredClone(original);
  const read = (path: string): Texts => get(draft, path) as Texts;
  const keepsEntries = draft.type === 'agenda' || draft.type === 'references';
  const fields = new Set<string>();
  for (let overflow; (overflow = layOut(draft, deck).overflows[0]);) {
    const { field } = overflow;
    const involved = field === 'rows' ? ['columns', field] : [field];
    for (const name of involved) fields.add(name);
    const texts = read(field);
    const longest = maxBy(
      involved.flatMap((name) => pathsIn(read(name), name)),
      (path) => breadth(read(path) as string),
    )!;
    if (Array.isArray(texts) && texts.length > FEW_ENTRIES && !keepsEntries) texts.pop();
    else set(draft, longest, shorten(read(longest) as string));
  }
  const lost = [...fields].flatMap((field) => {
    const kept = asLines(read(field));
    return asLines(get(original, field) as Texts).filter((line) => !kept.includes(line));
  });
  if (lost.length > 0) draft.notes = [`${draft.notes}\n`, WORDS[deck.language].left_out, ...lost].join('\n').trim();
  return draft;
}
