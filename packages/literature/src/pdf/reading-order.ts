import { isProse } from './blocks.ts';
import { overlapY, union, type Box } from './geometry.ts';
import type { Block } from './page.ts';

const MIN_GUTTER = 5;
/** Wider than the space between paragraphs. */
const SECTION_GAP = 14;

/** Orders the blocks of a page: from top to bottom, and column by column wherever columns stand side by side. */
export function readingOrder(boxes: Block[]): Block[] {
  if (boxes.length < 2) return boxes;
  return sectionsOf(boxes).flatMap((section) => {
    const gutter = gutterOf(section);
    if (gutter === undefined) return section;
    const left = section.filter((box) => box.right <= gutter);
    const right = section.filter((box) => box.right > gutter);
    return overlapY(union(left), union(right)) > 0 ? [...readingOrder(left), ...readingOrder(right)] : section;
  });
}

/** Cuts across the page, but not between rows that the same gutter runs through. */
function sectionsOf(boxes: Block[]): Block[][] {
  const sections: Block[][] = [];
  for (const row of rowsOf(boxes)) {
    let section = row;
    // More than once where one column starts higher than the other: its first rows showed no gutter yet.
    while (sections.length > 0 && sharesColumns(sections.at(-1)!, section)) section = [...sections.pop()!, ...section];
    sections.push(section);
  }
  return sections;
}

function sharesColumns(above: Block[], below: Block[]): boolean {
  // Authors' names side by side are not the top of the columns below them.
  const setApart = union(below).top - union(above).bottom > SECTION_GAP;
  if (setApart && !above.some((block) => block.lines.length > 1 && isProse(block))) return false;
  return gutterOf([...above, ...below]) !== undefined;
}

function rowsOf(boxes: Block[]): Block[][] {
  const rows: Block[][] = [];
  let bottom = -Infinity;
  for (const box of boxes.toSorted((a, b) => a.top - b.top || a.left - b.left)) {
    if (box.top >= bottom) rows.push([]);
    rows.at(-1)!.push(box);
    bottom = Math.max(bottom, box.bottom);
  }
  return rows;
}

/** Where the empty upright strip nearest to the centre begins. */
function gutterOf(boxes: Box[]): number | undefined {
  const { left, right } = union(boxes);
  const offCentre = (x: number): number => Math.abs(2 * x - left - right);
  let gutter: number | undefined;
  let reached: number | undefined;
  for (const box of boxes.toSorted((a, b) => a.left - b.left)) {
    const isGap = reached !== undefined && box.left - reached >= MIN_GUTTER;
    if (isGap && (gutter === undefined || offCentre(reached!) < offCentre(gutter))) gutter = reached;
    reached = Math.max(reached ?? box.right, box.right);
  }
  return gutter;
}
