import type { PdfFigure } from './content.ts';
import { heightOf, widthOf, type Box } from './geometry.ts';
import type { Page } from './page.ts';
import type { PdfDocument } from './pdfium.ts';

/** 180 dots an inch: the small labels of a plot stay legible. */
const PIXELS_PER_POINT = 2.5;
const MAX_SIDE_PIXELS = 1600;
const MIN_SIDE_PIXELS = 24;
const MARGIN_PIXELS = 4;
const WHITE = 0xffffffff;
const RGBA_BYTE_ORDER = 0x10;
const ZLIB_LEVEL = 3;

type Image = Pick<PdfFigure, 'png' | 'width' | 'height'>;

/** Draws one part of a page and trims its white margins. Gives nothing for a part that is blank. */
export function renderRegion(
  document: PdfDocument,
  page: Page,
  region: Box,
  maxSide = MAX_SIDE_PIXELS,
): Image | undefined {
  const { api, scratch } = document;
  const scale = Math.min(PIXELS_PER_POINT, maxSide / Math.max(widthOf(region), heightOf(region)));
  const pixels = (points: number): number => Math.round(points * scale);
  const [columns, rows] = [pixels(widthOf(region)), pixels(heightOf(region))];
  if (Math.min(columns, rows) < MIN_SIDE_PIXELS) return undefined;

  const bitmap = api.FPDFBitmap_Create(columns, rows, 1);
  api.FPDFBitmap_FillRect(bitmap, 0, 0, columns, rows, WHITE);
  document.withPage(page.number, (handle) => {
    api.FPDFPage_SetRotation(handle, page.turns);
    const [x, y] = [-pixels(region.left), -pixels(region.top)];
    api.FPDF_RenderPageBitmap(bitmap, handle, x, y, pixels(page.width), pixels(page.height), 0, RGBA_BYTE_ORDER);
  });

  const address = api.FPDFBitmap_GetBuffer(bitmap);
  const ink = inkedPart(new Uint32Array(document.heap.buffer, address, columns * rows), columns, rows);
  const [width, height] = [widthOf(ink), heightOf(ink)];
  let image: Image | undefined;
  if (Math.min(width, height) >= MIN_SIDE_PIXELS) {
    const corner = address + (ink.top * columns + ink.left) * 4;
    const size = api.EPDF_PNG_EncodeRGBA(corner, width, height, columns * 4, ZLIB_LEVEL, scratch);
    const encoded = document.heap.getUint32(scratch, true);
    if (size > 0) image = { png: new Uint8Array(document.heap.buffer, encoded, size).slice(), width, height };
    api.pdfium.wasmExports.free(encoded);
  }
  api.FPDFBitmap_Destroy(bitmap);
  return image;
}

function inkedPart(pixels: Uint32Array, columns: number, rows: number): Box {
  let [left, top, right, bottom] = [columns, rows, 0, 0];
  for (let y = 0; y < rows; y++) {
    const start = y * columns;
    let first = 0;
    while (first < columns && pixels[start + first] === WHITE) first++;
    if (first === columns) continue;
    let end = columns;
    while (pixels[start + end - 1] === WHITE) end--;
    [left, top, right, bottom] = [Math.min(left, first), Math.min(top, y), Math.max(right, end), y + 1];
  }
  return {
    left: Math.max(0, left - MARGIN_PIXELS),
    top: Math.max(0, top - MARGIN_PIXELS),
    right: Math.min(columns, right + MARGIN_PIXELS),
    bottom: Math.min(rows, bottom + MARGIN_PIXELS),
  };
}
