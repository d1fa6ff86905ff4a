import { deburr } from 'es-toolkit';
import { foldText } from '../sources/identifiers.ts';

const UNSPACED = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}\s,，·・]+$/u;

/** Words that any institution may bear, and that therefore tell none from another. */
const COMMON_WORDS = new Set(
  `and at center centre college dept department de der di faculty for fur in inc institut institute lab laboratory labs ltd
  of school the univ universidad universita universitat universite university`.split(/\s+/),
);

const wordsOf = (text: string): string[] => deburr(foldText(text)).match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/**
 * Names are equal when they share a key: they may differ in case, accents, punctuation and the order of their words.
 * A hyphen or apostrophe may stand for a space or for nothing, as in Xiao-Ming, Xiao Ming and Xiaoming.
 */
export function nameKeys(name: string): string[] {
  if (UNSPACED.test(name)) {
    const words = wordsOf(name);
    return [words.join(''), words.toReversed().join('')];
  }
  const spellings = /[-‐‑'’]/.test(name) ? [name, name.replace(/[-‐‑'’]/g, '')] : [name];
  return spellings.map((spelling) => wordsOf(spelling).sort().join(' '));
}

/** Rules out nearly every name that has none of these keys, at little cost: a plain one must have the same letters. */
export function quickTest(keys: Iterable<string>): (name: string) => boolean {
  function letterSum(text: string): number {
    let sum = 0;
    for (const letter of text.toLowerCase()) if (letter >= 'a' && letter <= 'z') sum += letter.charCodeAt(0) ** 3;
    return sum;
  }
  const sums = new Set(Array.from(keys, letterSum));
  return (name) => !/^[a-z .,'-]*$/i.test(name) || sums.has(letterSum(name));
}

/** Where both sides name affiliations, one of them must be the same place, however fully it is spelled. */
export function affiliationsAgree(ours: string[], theirs: string[]): boolean {
  if (ours.length === 0 || theirs.length === 0) return true;
  return ours.some((a) => theirs.some((b) => isPartOf(a, b) || isPartOf(b, a)));
}

function isPartOf(short: string, long: string): boolean {
  const telling = wordsOf(short).filter((word) => !COMMON_WORDS.has(word));
  const words = wordsOf(long);
  if (telling.length === 0) return false;
  if (telling.every((word) => words.includes(word))) return true;
  if (telling.length > 1) return false;
  const initials = words.filter((word) => !/^(?:of|and|for|the|at|de)$/.test(word)).map((word) => word[0]);
  const isAcronym = /^\p{Lu}{3,}$/u.test(short.trim()) && initials.join('').includes(telling[0]!);
  return isAcronym || (UNSPACED.test(short) && words.some((word) => word.includes(telling[0]!)));
}
