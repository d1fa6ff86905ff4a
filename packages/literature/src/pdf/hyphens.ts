import { UNSPACED } from './characters.ts';

const WORD = /\p{L}+(?:-\p{L}+)*/gu;
/** Endings that are words in their own right, yet rarely follow a real hyphen. */
const SUFFIX =
  /^(?:able|ability|ally|age|ages|ant|ate|ing|ion|ions|less|ness|ment|ments|out|over|the|ting|tion|tions|ward|wards|work|works)$/;

export type JoinLines = (before: string, after: string) => string;

/**
 * Makes a function that joins a line to the text before it. Whether a hyphen at the end of a line belongs to
 * the word ("fine-tuning") or not ("re-trieval") is decided by how the rest of the document spells it.
 */
export function lineJoiner(lines: Iterable<string>): JoinLines {
  const spellings = new Map<string, number>();
  const count = (word: string): void => void spellings.set(word, (spellings.get(word) ?? 0) + 1);
  let broken = false;
  for (const line of lines) {
    const words = line.toLowerCase().match(WORD) ?? [];
    const breaks = /\p{L}-$/u.test(line);
    for (const word of words.slice(broken ? 1 : 0, breaks ? -1 : undefined)) {
      word.split('-').forEach((part, i, parts) => {
        count(part);
        if (i > 0) count(`${parts[i - 1]}-${part}`);
      });
    }
    broken = breaks;
  }

  const keepsHyphen = (head: string, tail: string): boolean => {
    const [first, second] = [head.toLowerCase(), tail.toLowerCase()];
    const [closed, hyphenated] = [spellings.get(first + second) ?? 0, spellings.get(`${first}-${second}`) ?? 0];
    if (closed + hyphenated > 0) return hyphenated > closed;
    if (/^\p{Lu}/u.test(tail) !== /\p{Lu}$/u.test(head)) return true;
    return (
      first.length > 2 && second.length > 2 && spellings.has(first) && spellings.has(second) && !SUFFIX.test(second)
    );
  };

  return (before, after) => {
    const end = before.slice(-80);
    const head = /(\p{L}+)-$/u.exec(end)?.[1];
    const tail = /^\p{L}+/u.exec(after)?.[0];
    if (head && /^(?:and|or)\s/.test(after) && !spellings.has(`${head}${tail}`.toLowerCase()))
      return `${before} ${after}`;
    if (head && tail && !/https?:\S*$/.test(end))
      return (keepsHyphen(head, tail) ? before : before.slice(0, -1)) + after;
    const closed =
      /\S[-–—]$|https?:$|(?:https?:|www\.)\S*[/._]$/.test(end) && !(end.endsWith('.') && /^[^a-z\d]/.test(after));
    return closed || UNSPACED.test(end.at(-1) ?? '') || UNSPACED.test(after[0] ?? '')
      ? before + after
      : `${before} ${after}`;
  };
}
