// How much room a text takes at most, whichever program shows the deck.
import { sum, sumBy } from 'es-toolkit';
import { LineBreaker } from 'linebreak';
import { LRUCache } from 'lru-cache';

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
const CHANGE_OF_SCRIPT = /\p{sc=Han}[!-~]|[!-~]\p{sc=Han}/u;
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

interface Word {
  text: string;
  /** Of each character, in hundredths of an em, without the spaces after the word. */
  advances: number[];
  width: number;
  /** What lies between it and the next word of its line. */
  space: number;
}

/** Fitting tries one text in many sizes. */
const measured = new LRUCache<string, Word[]>({ max: 500 });

/** The pieces between which a line may end. */
export function wordsOf(text: string, font: Font): Word[] {
  const key = `${Number(!!font.bold)}${text}`;
  const words =
    measured.get(key) ??
    Array.from(new LineBreaker(text), ({ substring, position }): Word => {
      const visible = substring.trimEnd();
      const advances = Array.from(visible, (character) => advanceOf(character, font));
      const gap = CHANGE_OF_SCRIPT.test(text.slice(position - 1, position + 1)) ? SCRIPT_GAP : 0;
      const space = gap + (substring.length - visible.length) * advanceOf(' ', font);
      return { text: substring, advances, width: sum(advances), space };
    });
  measured.set(key, words);
  return words;
}

export const widthOf = (text: string, font: Font): number =>
  (font.size * sumBy(wordsOf(text, font), ({ width, space }) => width + space)) / 100;

export const widestWord = (text: string, font: Font): number =>
  (font.size * Math.max(0, ...wordsOf(text, font).map(({ width }) => width))) / 100;

export function countLines(text: string, line_width: number, font: Font): number {
  const room = (100 * line_width) / font.size;
  let [lines, used] = [1, 0];
  for (const { advances, width, space } of wordsOf(text, font)) {
    if (used > 0 && used + width > room) [lines, used] = [lines + 1, 0];
    // A word that is longer than a line is broken anywhere.
    for (const advance of width > room ? advances : [width]) {
      if (used > 0 && used + advance > room) [lines, used] = [lines + 1, 0];
      used += advance;
    }
    used += space;
  }
  return lines;
}

export function heightOf(paragraphs: string[], width: number, font: Font, gap = 0): number {
  const lineHeight = (text: string): number => font.size * LINE_HEIGHT[CJK.test(text) ? 'cjk' : 'latin'];
  return sumBy(paragraphs, (text) => countLines(text, width, font) * lineHeight(text) + gap) - gap;
}
