// PostgreSQL stems and indexes words; what counts as a word is decided here, alike for texts and for queries.
import { foldText } from '../sources/identifiers.ts';

/** Scripts that are written without spaces. Their text is indexed as overlapping pairs of characters. */
const UNSPACED = String.raw`[[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}ー]&&[\p{L}\p{N}]]`;
const SPACED = String.raw`[[\p{L}\p{N}\p{M}]--${UNSPACED}]`;

const UNSPACED_RUN = new RegExp(`${UNSPACED}+`, 'gv');
export const SPACED_WORD = new RegExp(`${SPACED}+`, 'gv');
const RUN = new RegExp(`${UNSPACED}+|${SPACED}+`, 'gv');

export const isUnspaced = (run: string): boolean => run.charCodeAt(0) > 0xff && run.search(UNSPACED_RUN) === 0;

/** LLMs, GNNs, GPUs: the stemmer leaves the plural of a word without vowels alone. */
const ACRONYM_PLURAL = /\b([b-df-hj-np-tv-xz]{1,5}[b-df-hj-np-rtv-xz]u?)s\b/g;

/** Without case, accents, ligatures and full-width forms. */
export const fold = (text: string): string =>
  foldText(text).replaceAll('\u00ad', '').replace(ACRONYM_PLURAL, '$1').normalize('NFC');

/** The words of a text, and its stretches of unspaced script. */
export const runsOf = (text: string): string[] => fold(text).match(RUN) ?? [];

/** Each character with the next one. The last stands alone, so that every character begins a term. */
export const pairsOf = (run: string): string[] =>
  Array.from(run).map((character, index, all) => character + (all[index + 1] ?? ''));

export const termsOf = (text: string): string[] =>
  runsOf(text).flatMap((run) => (isUnspaced(run) ? pairsOf(run) : run));
