import { isProse, sameSize } from './blocks.ts';
import type { PdfBlock } from './content.ts';
import type { JoinLines } from './hyphens.ts';
import type { Block, Line } from './page.ts';

const SENTENCE_END = /[.!?:。！？：][)\]"'”’⁰¹²³⁴-⁹]*$/u;
const BULLET = /^[•◦▪●■∙]/;
const NOTE_MARK = /^[†‡*∗]/;
const REFERENCE_NUMBER = /^\[\d+\]\s/;

/** A block of a page, with the part that it plays. */
export interface Piece {
  kind: PdfBlock['kind'] | 'table';
  block: Block;
  page: number;
}

/** A paragraph, and the block in which it has ended so far. */
interface Ending {
  paragraph: PdfBlock;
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
  let scraps: PdfBlock | undefined;
  let latest: Ending | undefined;
  // A table in body type, or a boxed example, may come between the two halves of a sentence.
  let unfinished: Ending | undefined;
  for (const { kind, block, page } of pieces) {
    if (kind === 'table' || (kind === 'aside' && !isProse(block))) {
      const rows = block.lines.map((line) => line.text.replaceAll('\t', ' | ')).join('\n');
      // The rows of a table and the scraps of a formula stay together.
      if (scraps && scraps === result.at(-1)) scraps.text += `\n${rows}`;
      else result.push((scraps = { kind: 'aside', text: rows, page }));
    } else if (kind === 'paragraph' || kind === 'reference') {
      const waiting = unfinished?.paragraph;
      for (const [index, lines] of splitParagraphs(block, kind === 'reference').entries()) {
        const text = textOf(lines, join);
        const resumed = unfinished && resumes(unfinished, block, page) ? unfinished : undefined;
        const continued =
          index === 0 ? (resumed ?? (latest && runsOn(latest.block, block) ? latest : undefined)) : undefined;
        if (continued?.paragraph.kind === kind) {
          continued.paragraph.text = join(continued.paragraph.text, text);
          if (continued.paragraph === unfinished?.paragraph) unfinished = undefined;
          latest = { paragraph: continued.paragraph, block, page };
        } else {
          result.push({ kind, text, page });
          latest = { paragraph: result.at(-1)!, block, page };
        }
      }
      if (isProse(block) && (block.lines.length > 1 || waiting === latest?.paragraph)) {
        if (!SENTENCE_END.test(block.lines.at(-1)!.text)) unfinished = latest;
        // The note under a table at the top of a page does not end the sentence from the page before.
        else if (!NOTE_MARK.test(block.lines[0]!.text)) unfinished = undefined;
      }
    } else {
      const parts = kind === 'aside' ? splitParagraphs(block, false) : [block.lines];
      for (const lines of parts) result.push({ kind, text: textOf(lines, join), page });
      if (kind === 'heading') latest = undefined;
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
      if (!previous || BULLET.test(line.text) || (hanging && REFERENCE_NUMBER.test(line.text))) return true;
      if (hangs) return !isIndented(line) && !block.lines.some(({ text }) => REFERENCE_NUMBER.test(text));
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

function resumes(unfinished: Ending, block: Block, page: number): boolean {
  const inNextColumn =
    page === unfinished.page + 1 || (page === unfinished.page && block.left > unfinished.block.right);
  return (
    inNextColumn &&
    isProse(block) &&
    /^(?!where\b)\p{Ll}{2}/u.test(block.lines[0]!.text) &&
    runsOn(unfinished.block, block)
  );
}

function runsOn(before: Block, after: Block): boolean {
  const [last, first] = [before.lines.at(-1)!, after.lines[0]!];
  if (!sameSize(before.size, after.size) || BULLET.test(first.text) || REFERENCE_NUMBER.test(first.text)) return false;
  if (/\p{L}-$/u.test(last.text)) return /^\p{L}/u.test(first.text);
  const isFull =
    before.right - last.right < 2 * last.size && last.right - last.left > 15 * last.size && !last.text.includes('\t');
  if (SENTENCE_END.test(last.text)) return isFull && /^\p{Ll}/u.test(first.text);
  if (/^\p{Ll}{2}/u.test(first.text)) return isFull || /\p{Ll}{2},?$/u.test(last.text);
  return isFull && (before.lines.length > 1 || after.top < before.top) && !first.bold && !first.text.includes('\t');
}
