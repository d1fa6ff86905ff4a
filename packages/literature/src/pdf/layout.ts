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
import { holdsCentre, type Box } from './geometry.ts';
import { lineJoiner } from './hyphens.ts';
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
  const pieces: Piece[] = [];
  const regions: FigureRegion[] = [];
  let inReferences = false;

  for (const page of pages) {
    const blocks = blocksOf(page.lines, body);
    const captions = blocks.filter((block) => FIGURE_LABEL.test(block.lines[0]!.text) && !block.lines[0]!.embedded);
    const figures = figureRegions(page, blocks, captions, body);
    const boxes = [...figures.values()];
    const inFigure = (block: Block): boolean => boxes.some((box) => holdsCentre(box, block));
    const kept = blocks.filter((block) =>
      inFigure(block)
        ? !block.lines[0]!.embedded && isProse(block)
        : !block.lines[0]!.embedded || isProse(block) || isTabular(block.lines),
    );

    for (const block of readingOrder(kept)) {
      let kind = inFigure(block) ? 'aside' : kindOf(block, body);
      if (kind === 'heading') inReferences = REFERENCES_HEADING.test(textOf(block.lines, join));
      else if (
        inReferences &&
        kind !== 'caption' &&
        !inFigure(block) &&
        (kind !== 'table' || /^\[?\d+[\].]\s/.test(block.lines[0]!.text))
      )
        kind = 'reference';
      pieces.push({ kind, block, page: page.number });

      const box = figures.get(block);
      if (!box) continue;
      const text = textOf(block.lines, join);
      const [prefix = '', label = ''] = FIGURE_LABEL.exec(text) ?? FIGURE_LABEL.exec(block.lines[0]!.text)!;
      regions.push({ label, caption: text.slice(prefix.length).trim(), page: page.number, box });
    }
  }
  return { blocks: paragraphsOf(withoutBylineHeadings(pieces), join), regions };
}

/** Authors' names are often bold. Between the title and the abstract there are no headings. */
function withoutBylineHeadings(pieces: Piece[]): Piece[] {
  const title = pieces.findIndex(({ kind }) => kind === 'heading');
  const abstract = pieces.findIndex(({ block, page }) => page === 1 && ABSTRACT.test(block.lines[0]!.text));
  return pieces.map((piece, i) =>
    piece.kind === 'heading' && i > title && i < abstract ? { ...piece, kind: 'paragraph' } : piece,
  );
}

function kindOf(block: Block, body: BodyType): Piece['kind'] {
  if (isCaption(block)) return 'caption';
  if (isHeading(block, body)) return 'heading';
  if (isTabular(block.lines)) return 'table';
  const isSmall = block.size < body.size && !sameSize(block.size, body.size);
  return isSmall || block.lines[0]!.embedded ? 'aside' : 'paragraph';
}
