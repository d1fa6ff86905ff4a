import { UNSPACED } from './characters.ts';
import { commonest, overlapX, union, widthOf } from './geometry.ts';
import type { Block, Line } from './page.ts';

/** The type of a document's running text. */
export interface BodyType {
  size: number;
  /** The distance between baselines, as a multiple of the size. */
  leading: number;
}

const NUMBER = String.raw`(?:[A-Z]\.?)?\d+(?:[.-]\d+)?|[IVX]+\b`;
const AFTER_LABEL = String.raw`(?:\s*[:：.|—–](?!\d)\s*|\s+(?=[\p{Lu}\p{Lo}])|\s*$)`;
const labelled = (names: string): RegExp => new RegExp(`^((?:${names})\\s*(?:${NUMBER}))${AFTER_LABEL}`, 'u');

export const FIGURE_LABEL = labelled(
  String.raw`(?:Supplementary |Extended Data )?(?:Figure|FIGURE|Fig\.?|FIG\.?)|图|圖|図`,
);
export const TABLE_LABEL = labelled(String.raw`(?:Supplementary |Extended Data )?(?:Table|TABLE)|表`);

export function bodyTypeOf(pages: Line[][]): BodyType {
  const lines = pages.flat().filter((line) => !line.embedded);
  const weight = (line: Line): number => (isProseLine(line) ? line.text.length : 1);
  // References and appendices are often set smaller, and can outweigh the paper itself.
  const early = pages
    .slice(0, 6)
    .flat()
    .filter((line) => !line.embedded);
  const size = commonest(early.length > 50 ? early : lines, (line) => line.size, weight) ?? 10;
  const steps = lines
    .map((line, i) => (sameSize(line.size, size) ? ((lines[i + 1]?.baseline ?? 0) - line.baseline) / size : 0))
    .filter((step) => step > 0.9 && step < 3);
  return { size, leading: commonest(steps, (step) => Math.round(step * 20) / 20) ?? 1.2 };
}

export const sameSize = (a: number, b: number): boolean => Math.abs(a - b) <= 0.06 * Math.max(a, b);

/** Stacks the lines of a page into blocks. A block ends at a gap, at a change of type and before a caption. */
export function blocksOf(lines: Line[], body: BodyType): Block[] {
  const stacks: Line[][] = [];
  let open: Line[][] = [];
  for (const line of lines.toSorted((a, b) => a.baseline - b.baseline || a.left - b.left)) {
    const reach = (Math.max(body.leading, 1.2) + 0.25) * line.largest;
    open = open.filter((stack) => line.baseline - stack.at(-1)!.baseline < 5 * body.size + reach);
    const above = open.filter((stack) => overlapX(stack.at(-1)!, line) > 0 && stack.at(-1)!.embedded === line.embedded);
    const stack = above.findLast((lines) => line.baseline - lines.at(-1)!.baseline <= reach && belongs(lines, line));
    if (stack) {
      stack.push(line);
    } else {
      stacks.push([line]);
      open = [...open.filter((other) => !above.includes(other) || isBeside(other, line)), stacks.at(-1)!];
    }
  }
  return stacks.map((stack) => ({
    ...union(stack),
    lines: stack,
    size: sizeOf(stack, body),
  }));
}

/** Code quoted in a paragraph is set smaller, and may fill most of it. */
function sizeOf(lines: Line[], body: BodyType): number {
  if (lines[0]!.size === body.size && isProseLine(lines[0]!)) return body.size;
  return commonest(
    lines,
    (line) => line.size,
    (line) => line.text.length,
  )!;
}

const isBeside = (stack: Line[], line: Line): boolean => line.baseline - stack.at(-1)!.baseline < 0.8 * line.size;

function belongs(stack: Line[], line: Line): boolean {
  const last = stack.at(-1)!;
  if (!sameSize(last.size, line.size) && !sameSize(last.largest, line.largest)) return false;
  const inCaption = hasLabel(stack[0]!);
  if (hasLabel(line) && (inCaption || !isProseLine(last))) return false;
  if (inCaption) return true;
  if (
    isSubsectionTitle(line) ||
    (stack.length === 1 && isSubsectionTitle(last) && last.right < line.right - 2 * line.size)
  )
    return false;
  // Bold words may open a paragraph and fill its first line; a bold line that stops short is a heading.
  if (last.bold && !line.bold)
    return last.right > line.right - line.size && !/^\d/.test(last.text) && isProseLine(line);
  return !(line.bold && !last.bold && !last.text.endsWith('-') && widthOf(line) < 0.9 * widthOf(last));
}

const isSubsectionTitle = ({ text }: Line): boolean =>
  /^\d+(?:\.\d+)+\s(?:\p{Lu}\p{L}[^\t.,]*|\p{sc=Han}[^\t，。；：]{1,15})$/u.test(text);

const hasLabel = (line: Line): boolean => FIGURE_LABEL.test(line.text) || TABLE_LABEL.test(line.text);

export const isCaption = (block: Block): boolean => hasLabel(block.lines[0]!);

function isProseLine({ text }: Line): boolean {
  if (cellsOf(text) > 2) return false;
  return UNSPACED.test(text) ? text.length > 12 : (text.match(/\p{L}{2,}/gu)?.length ?? 0) >= 5;
}

const cellsOf = (text: string): number => text.split('\t').length;

/** Whether it is mostly sentences, as against labels, numbers or formulas. */
export function isProse({ lines }: Block): boolean {
  return lines.filter(isProseLine).length >= lines.length / 2 && !isTabular(lines);
}

export function isTabular(lines: Line[]): boolean {
  return (
    lines.filter((line) => cellsOf(line.text) > 1).length > 0.6 * lines.length &&
    (lines.length > 1 || cellsOf(lines[0]!.text) > 2)
  );
}

const SECTION_NUMBER =
  /^(?:(?:\d{1,2}|[A-Z]|[IVX]+)(?:\.\d{1,2})*\.?\s+(?=[\p{Lu}\p{Lo}\d])|[一二三四五六七八九十]+、\s*|第[一二三四五六七八九十\d]+[章节]\s*)/u;
export const REFERENCES_HEADING =
  /^(?:[\dIVX]+\.?\s+)?(?:references|bibliography|literature cited|works cited|参\s*考\s*文\s*献)\s*[:：]?$/i;
const USUAL_HEADING =
  /^(?:abstract|introduction|conclusions?|acknowledge?ments?|appendix|appendices|摘\s*要|引\s*言|结\s*论|致\s*谢|附\s*录)$/i;

export function isHeading({ lines, size }: Block, body: BodyType): boolean {
  const text = lines.map((line) => line.text).join(' ');
  if (lines.length > 3 || text.length > 160 || lines[0]!.embedded || !/\p{L}{2}/u.test(text)) return false;
  if (REFERENCES_HEADING.test(text) || USUAL_HEADING.test(text)) return true;
  const number = SECTION_NUMBER.exec(text)?.[0];
  const words = text.slice(number?.length);
  if (/[\t@=]/.test(words) || /[,;]$/.test(words)) return false;
  if (size > 1.3 * body.size) return true;
  const bold = lines.every((line) => line.bold);
  const fullSize = lines[0]!.largest > 0.95 * body.size;
  const large = lines[0]!.largest > 1.12 * body.size;
  const inCapitals = /\p{Lu}{3}/u.test(words) && words === words.toUpperCase();
  if (!number) return (bold || (large && inCapitals)) && fullSize && /^[\p{L}\p{N}].*[^.:。：]$/u.test(text);
  if (bold && fullSize) return true;
  // Small capitals, italics and Chinese type: only the numbering tells.
  if (lines.length > 2) return false;
  if (UNSPACED.test(words)) return fullSize && words.length <= 25 && !/[，。；：]/.test(words);
  if (inCapitals && /\d/.test(number)) return true;
  if (/[.:]$/.test(words)) return false;
  if (inCapitals) return true;
  return fullSize && lines.length === 1 && /^(?:[A-Z]\.|\w+\.\d)/.test(number) && /^\p{Lu}\p{L}/u.test(words);
}
