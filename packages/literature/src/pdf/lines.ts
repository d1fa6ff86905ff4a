import { accented, mendCharacters, superscript, UNSPACED } from './characters.ts';
import { commonest } from './geometry.ts';
import type { Glyph, Line } from './page.ts';

// Distances are in multiples of the font size.
const SPACE_GAP = 0.17;
const CELL_GAP = 0.95;
const SAME_LINE_SHIFT = 0.65;

/** Characters that were drawn one after another with no wide gap. */
interface Run {
  glyphs: Glyph[];
  left: number;
  right: number;
  /** Its largest character, which sets the baseline. */
  anchor: Glyph;
}

/** Groups characters, given in the order of drawing, into lines. No line crosses from one column to the next. */
export function linesOf(glyphs: Glyph[], pageWidth: number): Line[] {
  const runs = withoutLineNumbers(runsOf(glyphs));
  const gutters = interleavedGutters(runs, pageWidth);
  const rows: Run[][] = [];
  for (const run of runs) {
    const last = rows.at(-1)?.at(-1);
    if (last && follows(last, run) && !gutters.some((x) => last.right <= x && x <= run.left)) rows.at(-1)!.push(run);
    else rows.push([run]);
  }
  return rows.map(lineOf).filter((line) => line.text !== '');
}

function runsOf(glyphs: Glyph[]): Run[] {
  const runs: Run[] = [];
  for (const glyph of glyphs) {
    const run = runs.at(-1);
    if (run && continues(run, glyph)) {
      run.glyphs.push(glyph);
      run.left = Math.min(run.left, glyph.left);
      run.right = Math.max(run.right, glyph.right);
      if (isPlain(glyph) && (glyph.size > run.anchor.size || !isPlain(run.anchor))) run.anchor = glyph;
    } else {
      runs.push({ glyphs: [glyph], left: glyph.left, right: glyph.right, anchor: glyph });
    }
  }
  return runs;
}

/** Large operators and brackets hang from their baseline, so only letters and digits show where a line is. */
const isPlain = (glyph: Glyph): boolean => /[\p{L}\p{N}]/u.test(glyph.char);

function continues({ anchor, right }: Run, glyph: Glyph): boolean {
  const size = Math.max(anchor.size, glyph.size);
  const gap = (glyph.left - right) / size;
  const shift = Math.abs(glyph.baseline - anchor.baseline) / size;
  if (gap > CELL_GAP || glyph.embedded !== anchor.embedded) return false;
  // A denominator or a second index steps back; a root sign sits high.
  return shift < SAME_LINE_SHIFT ? gap > -8 : shift < 1.2 && gap > -0.2;
}

function follows(before: Run, after: Run): boolean {
  const size = Math.max(before.anchor.size, after.anchor.size);
  // A heading beside a listing that the text flows round is no row of a table.
  const isBesideHeading =
    before.anchor.bold && after.anchor.size < 0.95 * size && !after.anchor.bold && after.left - before.right > 8 * size;
  return (
    !isBesideHeading &&
    after.left > before.right &&
    before.anchor.embedded === after.anchor.embedded &&
    Math.abs(before.anchor.baseline - after.anchor.baseline) < SAME_LINE_SHIFT * size
  );
}

/** Most files draw one column after the other. Some draw row by row, and their rows must be cut between the columns. */
function interleavedGutters(runs: Run[], pageWidth: number): number[] {
  const isLong = (run: Run): boolean => run.right - run.left > pageWidth / 5;
  const starts = runs.filter((run, i) => i > 0 && isLong(run) && isLong(runs[i - 1]!) && follows(runs[i - 1]!, run));
  return Map.groupBy(starts, (run) => Math.round(run.left))
    .entries()
    .filter(([, aligned]) => aligned.length >= 3)
    .map(([left]) => left - 1)
    .toArray();
}

/** A copy for review numbers its lines in the margins. */
function withoutLineNumbers(runs: Run[]): Run[] {
  const numberOf = (run: Run): number => Number(run.glyphs.map((glyph) => glyph.char).join(''));
  const [numbers, text] = [[] as Run[], [] as Run[]];
  for (const run of runs) (run.glyphs.length <= 4 && Number.isInteger(numberOf(run)) ? numbers : text).push(run);
  const left = text.reduce((x, run) => Math.min(x, run.left), Infinity);
  const right = text.reduce((x, run) => Math.max(x, run.right), -Infinity);
  const inMargin = numbers.filter((run) => run.right < left || run.left > right);
  const counting = inMargin.filter((run, i) => i > 0 && numberOf(run) === numberOf(inMargin[i - 1]!) + 1);
  if (counting.length < 20) return runs;
  const dropped = new Set(inMargin);
  return runs.filter((run) => !dropped.has(run));
}

function lineOf(runs: Run[]): Line {
  const glyphs = runs.flatMap((run) => run.glyphs);
  const plain = glyphs.filter(isPlain);
  const sample = plain.length > 0 ? plain : glyphs;
  const size = commonest(sample, (glyph) => glyph.size)!;
  const usual = sample.filter((glyph) => glyph.size === size);
  const baseline = commonest(usual, (glyph) => Math.round(glyph.baseline * 4) / 4)!;
  return {
    text: mendCharacters(runs.map((run) => textOf(run.glyphs, size, baseline)).join('\t')).trim(),
    left: runs[0]!.left,
    right: runs.at(-1)!.right,
    top: baseline - 0.75 * size,
    bottom: baseline + 0.2 * size,
    baseline,
    size,
    largest: sample.reduce((largest, glyph) => Math.max(largest, glyph.size), 0),
    bold: sample.filter((glyph) => glyph.bold).length > 0.9 * sample.length,
    embedded: glyphs[0]!.embedded,
  };
}

function textOf(glyphs: Glyph[], size: number, baseline: number): string {
  const parts: string[] = [];
  let previous: Glyph | undefined;
  for (const glyph of glyphs) {
    const gap = previous ? (glyph.left - previous.right) / size : 0;
    const letter = previous && gap < -0.15 ? accented(previous.char, glyph.char) : undefined;
    if (letter) {
      parts[parts.length - 1] = letter;
      previous = { ...glyph, char: letter, right: Math.max(glyph.right, previous!.right) };
      continue;
    }
    const unspaced = previous && gap < 0.6 && UNSPACED.test(glyph.char) && UNSPACED.test(previous.char);
    const afterDropCap = parts.length === 1 && previous!.size > 2 * size;
    if (previous && !unspaced && !afterDropCap && (gap > SPACE_GAP || (glyph.spaceBefore && gap > -0.1)))
      parts.push(' ');
    const raised = glyph.size < 0.9 * size && baseline - glyph.baseline > 0.2 * size;
    parts.push(raised ? superscript(glyph.char) : glyph.char);
    previous = glyph;
  }
  return parts.join('');
}
