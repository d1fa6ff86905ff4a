import { readFile } from 'node:fs/promises';
import type { PdfContent, PdfFigure } from './content.ts';
import { frontMatter } from './front-matter.ts';
import { layOut } from './layout.ts';
import { linesOf } from './lines.ts';
import { PDF_LIMITS, PdfError, type PdfErrorReason } from './pdf-error.ts';
import { withDocument, type PdfDocument } from './pdfium.ts';
import { renderRegion } from './render.ts';
import { scanPage } from './scan-page.ts';

const MAX_FIGURES = 40;
const MAX_FIGURE_BYTES_IN_ALL = 24 * 1024 * 1024;
/** Print stays legible, at about a megapixel a page. */
const PAGE_SIDE_PIXELS = 1200;
/** A scan may still carry a stamp or a page number as text. */
const MIN_LETTERS_PER_PAGE = 20;

export interface PdfRequest {
  source: Uint8Array | string;
  figures: boolean;
  page_images: number;
}

/** An error loses its class on the way out of a thread, so a refusal travels as a value. */
export type PdfReply = PdfContent | { refused: PdfErrorReason };

export default async function read({ source, ...wanted }: PdfRequest): Promise<PdfReply> {
  const bytes = typeof source === 'string' ? await readFile(source) : source;
  try {
    return await withDocument(bytes, (document) => readDocument(document, wanted));
  } catch (error) {
    if (error instanceof PdfError) return { refused: error.reason };
    throw error;
  }
}

function readDocument(document: PdfDocument, wanted: Omit<PdfRequest, 'source'>): PdfContent {
  if (document.pageCount > PDF_LIMITS.pages) throw new PdfError('too_many_pages');
  const pages = Array.from({ length: document.pageCount }, (_, index) => {
    const { glyphs, ...page } = scanPage(document, index + 1);
    return { ...page, lines: linesOf(glyphs, page.width) };
  });
  const { blocks, regions } = layOut(pages);
  const text = blocks.map((block) => (block.kind === 'heading' ? `## ${block.text}` : block.text)).join('\n\n');
  if (text.replace(/\P{L}+/gu, '').length < MIN_LETTERS_PER_PAGE * pages.length) throw new PdfError('scanned');

  const figures: PdfFigure[] = [];
  let figureBytes = 0;
  for (const { box, ...figure } of wanted.figures ? regions.slice(0, MAX_FIGURES) : []) {
    const image = renderRegion(document, pages[figure.page - 1]!, box);
    if (!image) continue;
    figureBytes += image.png.length;
    if (figureBytes > MAX_FIGURE_BYTES_IN_ALL) break;
    figures.push({ ...figure, ...image });
  }
  const page_images = pages.slice(0, wanted.page_images).flatMap((page) => {
    const whole = { left: 0, top: 0, right: page.width, bottom: page.height };
    return renderRegion(document, page, whole, PAGE_SIDE_PIXELS)?.png ?? [];
  });
  return { page_images, page_count: pages.length, text, blocks, ...frontMatter(pages[0]!), figures };
}
