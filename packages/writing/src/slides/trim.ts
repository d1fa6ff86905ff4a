// The last resort for a slide that is too full, which needs no model and loses no word.
import { maxBy } from 'es-toolkit';
import { get, set } from 'es-toolkit/compat';
import type { Draft } from './content.ts';
import { WORDS } from './credits.ts';
import { type Deck, layOut } from './layout.ts';
import { widthOf, wordsOf } from './measure.ts';

type Texts = string | Texts[];

const ELLIPSIS = '…';
const EM = { size: 1 };
/** In ems. A longer word may be an address or a formula, and is cut like any text. */
const LONGEST_WORD = 8;
/** With these few left, entries are cut rather than dropped. */
const FEW_ENTRIES = 3;
/** Of a text at each cut, so that the entries of a list are cut in turn. */
const LEAST_KEPT = 0.75;

const piecesOf = (word: string): string[] => word.match(/\d[\d.,%⚠]*|./gu) ?? [];
const breadth = (text: string): number => widthOf(text, EM);

/** Keeps about `share` of a text, and never all. It cuts between words if it can, and never one number into another. */
function shorten(text: string, share: number): string {
  const whole = text.replace(/…$/, '');
  const pieces = wordsOf(whole, EM).flatMap(({ text: word }) => (breadth(word) > LONGEST_WORD ? piecesOf(word) : word));
  const cuttable = pieces.length > 1 ? pieces : piecesOf(whole);
  return (
    cuttable
      .slice(0, Math.floor(cuttable.length * share))
      .join('')
      .replace(/[\s.,;:，。；：、-]+$/, '') + ELLIPSIS
  );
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
    const { field, share } = overflow;
    const involved = field === 'rows' ? ['columns', field] : [field];
    for (const name of involved) fields.add(name);
    const texts = read(field);
    const longest = maxBy(
      involved.flatMap((name) => pathsIn(read(name), name)),
      (path) => breadth(read(path) as string),
    )!;
    if (Array.isArray(texts) && texts.length > FEW_ENTRIES && !keepsEntries) texts.pop();
    else set(draft, longest, shorten(read(longest) as string, Math.max(share, LEAST_KEPT)));
  }
  const lost = [...fields].flatMap((field) => {
    const kept = asLines(read(field));
    return asLines(get(original, field) as Texts).filter((line) => !kept.includes(line));
  });
  if (lost.length > 0) draft.notes = [`${draft.notes}\n`, WORDS[deck.language].left_out, ...lost].join('\n').trim();
  return draft;
}
