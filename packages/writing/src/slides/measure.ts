// How much room a text takes at most, whichever program shows the deck.
import { sum, sumBy } from 'es-toolkit';
import { LineBreaker } from 'linebreak';

export interface Font {
  size: number;
  bold?: boolean;
}

/** From the space to the tilde, in hundredths of an em: the wider of Arial and DejaVu Sans, which stands in for it. */
const REGULAR = [
  32, 41, 46, 84, 64, 96, 78, 28, 40, 40, 50, 84, 32, 37, 32, 34, 64, 64, 64, 64, 64, 64, 64, 64, 64, 64, 34, 34, 84,
  84, 84, 56, 102, 69, 69, 73, 78, 67, 62, 78, 76, 30, 50, 67, 56, 87, 75, 79, 67, 79, 73, 67, 62, 74, 69, 99, 69, 67,
  69, 40, 34, 40, 84, 56, 50, 62, 64, 55, 64, 62, 36, 64, 64, 28, 28, 58, 28, 98, 64, 62, 64, 64, 42, 53, 40, 64, 60,
  82, 60, 60, 53, 64, 34, 64, 84,
];
const BOLD = [
  35, 46, 53, 84, 70, 101, 88, 31, 46, 46, 53, 84, 38, 42, 38, 37, 70, 70, 70, 70, 70, 70, 70, 70, 70, 70, 40, 40, 84,
  84, 84, 62, 100, 78, 77, 74, 84, 69, 69, 83, 84, 38, 56, 78, 64, 100, 84, 86, 74, 86, 78, 73, 69, 82, 78, 111, 78, 73,
  73, 46, 37, 46, 84, 56, 50, 68, 72, 60, 72, 68, 44, 72, 72, 35, 35, 67, 35, 105, 72, 69, 72, 72, 50, 60, 48, 72, 66,
  93, 65, 66, 59, 72, 37, 72, 84,
];
const CJK = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uFF00-\uFFEF]/u;
/** LibreOffice sets these a little apart. */
const CHANGES_OF_SCRIPT = /(?<=\p{sc=Han})(?=[!-~])|(?<=[!-~])(?=\p{sc=Han})/gu;
const SCRIPT_GAP = 25;
/** In ems. Fonts for Chinese are taller. */
const LINE_HEIGHT = { latin: 1.2, cjk: 1.45 };

function advanceOf(character: string, { bold }: Font): number {
  const unaccented = character.normalize('NFD').codePointAt(0)!;
  const known = (bold ? BOLD : REGULAR)[unaccented - 32];
  if (known) return known;
  if (/\p{M}/u.test(character)) return 0;
  if (/\p{Emoji_Presentation}/u.test(character)) return 130;
  return /[\p{Ll}\p{Lm}\p{No}]/u.test(character) ? 80 : 100;
}

export function widthOf(text: string, font: Font): number {
  const gaps = SCRIPT_GAP * (text.match(CHANGES_OF_SCRIPT)?.length ?? 0);
  return (font.size * (gaps + sum(Array.from(text, (character) => advanceOf(character, font))))) / 100;
}

/** The pieces between which a line may end, each with the spaces after it. */
export const wordsOf = (text: string): string[] => Array.from(new LineBreaker(text), ({ substring }) => substring);

export function countLines(text: string, width: number, font: Font): number {
  let [lines, line] = [1, ''];
  for (const word of wordsOf(text)) {
    const isTooLong = widthOf(word.trimEnd(), font) > width;
    if (isTooLong && line) [lines, line] = [lines + 1, ''];
    for (const piece of isTooLong ? word : [word]) {
      if (line && widthOf((line + piece).trimEnd(), font) > width) [lines, line] = [lines + 1, ''];
      line += piece;
    }
  }
  return lines;
}

export function heightOf(paragraphs: string[], width: number, font: Font, gap = 0): number {
  const lineHeight = (text: string): number => font.size * LINE_HEIGHT[CJK.test(text) ? 'cjk' : 'latin'];
  return sumBy(paragraphs, (text) => countLines(text, width, font) * lineHeight(text) + gap) - gap;
}
