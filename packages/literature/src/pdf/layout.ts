import {
  blocksOf,
  bodyTypeOf,
  FIGURE_LABEL,
  isCaption,
  isHeading,
  isProse,
  isTabular,
  REFERENCES_HEADING,
  sameSize,
  type BodyType,
} from './blocks.ts';
import type { PdfBlock, PdfFigure } from './content.ts';
import { figureRegions } from './figures.ts';
import { ABSTRACT } from './front-matter.ts';
import { holdsCentre, overlapX, type Box } from './geometry.ts';
import { lineJoiner, type JoinLines } from './hyphens.ts';
import { withoutRunningLines } from './margins.ts';
import type { Block, Page } from './page.ts';
import { paragraphsOf, textOf, type Piece } from './paragraphs.ts';
import { readingOrder } from './reading-order.ts';

export type FigureRegion = Pick<PdfFigure, 'label' | 'caption' | 'page'> & { box: Box };

/** From lines with positions to text in reading order, and the places of the figures. */
export function layOut(scanned: Page[]): { blocks: PdfBlock[]; regions: FigureRegion[] } {
  const pages = withoutRunningLines(scanned);
  const body = bodyTypeOf(pages.map((page) => page.lines));
  const join = lineJoiner(pages.flatMap((page) => page.lines.map((line) => line.text)));
  const laidOut = pages.map((page) => layOutPage(page, body, join));
  const pieces = withReferences(withoutBylineHeadings(laidOut.flatMap((page) => page.pieces)));
  return { blocks: paragraphsOf(pieces, join), regions: laidOut.flatMap((page) => page.regions) };
}

const isEmbedded = (block: Block): boolean => block.lines[0]!.embedded;
const opening = (block: Block): string => block.lines[0]!.text;

function layOutPage(page: Page, body: BodyType, join: JoinLines): { pieces: Piece[]; regions: FigureRegion[] } {
  const blocks = blocksOf(page.lines, body);
  const labelled = blocks.filter((block) => FIGURE_LABEL.test(opening(block)) && !isEmbedded(block));
  // Chinese journals repeat a caption in English, right below it.
  const captions = labelled.filter(
    (block) =>
      !labelled.some(
        (above) =>
          above !== block && overlapX(above, block) > 0 && Math.abs(block.top - above.bottom) < 1.5 * block.size,
      ),
  );
  const figures = figureRegions(page, blocks, captions, body);
  const inFigure = (block: Block): boolean => figures.values().some((box) => holdsCentre(box, block));

  // Labels in drawings mean nothing as text. What is typeset in a figure, such as a prompt or a listing, does.
  const isText = (block: Block): boolean =>
    inFigure(block)
      ? !isEmbedded(block) && (isProse(block) || block.lines.length > 4)
      : !isEmbedded(block) || isProse(block) || isTabular(block.lines);
  const ordered = readingOrder(blocks.filter(isText));

  return {
    pieces: ordered.map((block) => ({
      kind: inFigure(block) ? 'aside' : kindOf(block, page, body),
      block,
      page: page.number,
    })),
    regions: ordered.flatMap((block) => {
      const box = figures.get(block);
      if (!box) return [];
      const [prefix, label] = FIGURE_LABEL.exec(opening(block))!;
      return {
        label: label!.replace('\t', ' '),
        caption: textOf(block.lines, join).slice(prefix.length).trim(),
        page: page.number,
        box,
      };
    }),
  };
}

function kindOf(block: Block, page: Page, body: BodyType): Piece['kind'] {
  if (isCaption(block)) return 'caption';
  if (isHeading(block, body)) return 'heading';
  if (isTabular(block.lines)) return 'table';
  if (isEmbedded(block)) return 'aside';
  if (block.size > body.size || sameSize(block.size, body.size)) return 'paragraph';
  // An abstract is often set as small as a footnote.
  return page.number === 1 && block.top < page.height / 2 && isProse(block) ? 'paragraph' : 'aside';
}

/** Authors' names are often bold. Between the title and the abstract there are no headings. */
function withoutBylineHeadings(pieces: Piece[]): Piece[] {
  const title = pieces.findIndex(({ kind }) => kind === 'heading');
  const abstract = pieces.findIndex(({ block, page }) => page === 1 && ABSTRACT.test(opening(block)));
  return pieces.map((piece, i) =>
    piece.kind === 'heading' && i > title && i < abstract ? { ...piece, kind: 'paragraph' } : piece,
  );
}

function withReferences(pieces: Piece[]): Piece[] {
  let inReferences = false;
  let entrySize: number | undefined;
  return pieces.map((piece) => {
    const { kind, block } = piece;
    if (kind === 'heading') [inReferences, entrySize] = [REFERENCES_HEADING.test(opening(block)), undefined];
    const isEntry = kind === 'table' ? /^\[?\d+[\].]\s/.test(opening(block)) : kind === 'paragraph' || kind === 'aside';
    if (!inReferences || !isEntry) return piece;
    // Tables may follow the references without a heading, but not in the same type.
    entrySize ??= block.size;
    return Math.abs(block.size - entrySize) < 0.15 * entrySize ? { ...piece, kind: 'reference' } : piece;
  });
}
