import { sameSize } from './blocks.ts';
import type { PdfBlock } from './content.ts';
import type { JoinLines } from './hyphens.ts';
import type { Block, Line } from './page.ts';

const SENTENCE_END = /[.!?:。！？：][)\]"'”’⁰¹²³⁴-⁹]*$/u;
const LIST_ITEM = /^(?:[•◦▪●■∙]|\[\d+\]\s)/;

/** A block of a page, with the part that it plays. */
export interface Piece {
  kind: PdfBlock['kind'] | 'table';
  block: Block;
  page: number;
}

export function textOf(lines: Line[], join: JoinLines): string {
  return lines.map((line) => line.text.replaceAll('\t', ' ')).reduce(join);
}

/**
 * Turns pieces, given in reading order, into paragraphs. A paragraph that a column, a page or a float interrupts is
 * made whole again, and the float follows it.
 */
export function paragraphsOf(pieces: Piece[], join: JoinLines): PdfBlock[] {
  const result: PdfBlock[] = [];
  let open: { paragraph: PdfBlock; block: Block } | undefined;
  for (const { kind, block, page } of pieces) {
    if (kind === 'table') {
      const rows = block.lines.map((line) => line.text.replaceAll('\t', ' | ')).join('\n');
      const last = result.at(-1);
      if (last?.kind === 'aside' && last.page === page && last.text.includes(' | ')) last.text += `\n${rows}`;
      else result.push({ kind: 'aside', text: rows, page });
    } else if (kind === 'paragraph' || kind === 'reference') {
      splitParagraphs(block, kind === 'reference').forEach((lines, index) => {
        const text = textOf(lines, join);
        if (index === 0 && open?.paragraph.kind === kind && runsOn(open.block, block)) {
          open.paragraph.text = join(open.paragraph.text, text);
        } else {
          result.push({ kind, text, page });
          open = { paragraph: result.at(-1)!, block };
        }
        open.block = block;
      });
    } else {
      const parts = kind === 'aside' ? splitParagraphs(block, false) : [block.lines];
      for (const lines of parts) result.push({ kind, text: textOf(lines, join), page });
      if (kind === 'heading') open = undefined;
    }
  }
  return result;
}

function splitParagraphs(block: Block, hanging: boolean): Line[][] {
  const isIndented = (line: Line): boolean => line.left - block.left > 0.6 * block.size;
  const hangs = hanging && block.lines.some(isIndented);
  const paragraphs: Line[][] = [];
  block.lines.forEach((line, index) => {
    const [previous, next] = [block.lines[index - 1], block.lines[index + 1]];
    const starts = (): boolean => {
      if (!previous || LIST_ITEM.test(line.text)) return true;
      if (hangs) return !isIndented(line) && !/^\[\d+\]/.test(block.lines[0]!.text);
      if (!SENTENCE_END.test(previous.text) || /^\p{Ll}/u.test(line.text)) return false;
      const indent = 0.6 * block.size;
      const standsIn = line.left - previous.left > indent && (!next || line.left - next.left > indent);
      return (
        standsIn ||
        hadRoomFor(
          previous,
          line,
          Math.min(block.right, Math.max(line.right, next?.right ?? 0, block.lines[index - 2]?.right ?? 0)),
        )
      );
    };
    if (starts()) paragraphs.push([line]);
    else paragraphs.at(-1)!.push(line);
  });
  return paragraphs;
}

/** A line that stops although the next word would have fitted is the last of its paragraph. */
function hadRoomFor(line: Line, next: Line, margin: number): boolean {
  const letters = Math.min(12, next.text.search(/\s|$/)) + 2;
  return margin - line.right > (letters * (next.right - next.left)) / next.text.length;
}

function runsOn(before: Block, after: Block): boolean {
  const [last, first] = [before.lines.at(-1)!, after.lines[0]!];
  if (!sameSize(before.size, after.size) || LIST_ITEM.test(first.text)) return false;
  if (/\p{L}-$/u.test(last.text)) return /^\p{L}/u.test(first.text);
  const isFull =
    before.right - last.right < 2 * last.size && last.right - last.left > 15 * last.size && !last.text.includes('\t');
  if (SENTENCE_END.test(last.text)) return isFull && /^\p{Ll}/u.test(first.text);
  if (/^\p{Ll}{2}/u.test(first.text)) return isFull || /\p{Ll}{2},?$/u.test(last.text);
  return isFull && (before.lines.length > 1 || after.top < before.top) && !first.bold && !first.text.includes('\t');
}
