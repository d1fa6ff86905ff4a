import { heightOf, intersection, union, widthOf, type Box } from './geometry.ts';
import type { PdfDocument } from './pdfium.ts';

const TEXT_OBJECT = 1;
const FORM_OBJECT = 5;
/** A form with so few objects only wraps a picture, often to crop it. */
const WRAPPER_OBJECTS = 8;
/** Smaller shapes are not worth the time that it takes to look at their clipping. */
const SMALL_SHAPE = 30;

export interface PageObjects {
  /** In PDF coordinates. */
  graphics: Box[];
  /** The text objects of the page itself, as against those inside a drawing that was placed on it. */
  ownText: Set<number>;
}

export function scanObjects(document: PdfDocument, page: number, frame: Box): PageObjects {
  const { api } = document;
  const objects = Array.from({ length: api.FPDFPage_CountObjects(page) }, (_, i) => api.FPDFPage_GetObject(page, i));
  const texts = objects.filter((object) => api.FPDFPageObj_GetType(object) === TEXT_OBJECT);
  const found: PageObjects = { graphics: [], ownText: new Set() };

  // Tools that stamp or merge PDFs wrap each original page in one form. A large figure, in contrast, has its caption.
  const isWrappedPage = (form: Box): boolean =>
    texts.length < 10 &&
    areaOf(form) > 0.45 * areaOf(frame) &&
    !texts.map((text) => boundsOf(document, text)).some((box) => box.top > frame.top + 60 && box.bottom < form.top + 2);

  const visit = (object: number, place: (box: Box) => Box): void => {
    const type = api.FPDFPageObj_GetType(object);
    if (type === TEXT_OBJECT) return void found.ownText.add(object);
    const box = intersection(place(visibleBounds(document, object)), frame);
    if (!(widthOf(box) >= 0 && heightOf(box) >= 0)) return;
    if (type === FORM_OBJECT && isWrappedPage(box)) {
      const toPage = transformOf(document, object);
      for (const child of childrenOf(document, object)) visit(child, (inner) => place(toPage(inner)));
    } else if (areaOf(box) < 0.9 * areaOf(frame)) {
      found.graphics.push(box);
    }
  };
  for (const object of objects) visit(object, (box) => box);
  return found;
}

const areaOf = (box: Box): number => widthOf(box) * heightOf(box);
const point = (x: number, y: number): Box => ({ left: x, right: x, top: y, bottom: y });

function childrenOf({ api }: PdfDocument, form: number): number[] {
  return Array.from({ length: api.FPDFFormObj_CountObjects(form) }, (_, i) => api.FPDFFormObj_GetObject(form, i));
}

function transformOf(document: PdfDocument, form: number): (box: Box) => Box {
  document.api.FPDFPageObj_GetMatrix(form, document.scratch);
  const [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0] = [0, 1, 2, 3, 4, 5].map((i) => document.scratchFloat(i));
  const moved = (x: number, y: number): Box => point(a * x + c * y + e, b * x + d * y + f);
  return (box) => union([moved(box.left, box.top), moved(box.right, box.bottom)]);
}

function boundsOf(document: PdfDocument, object: number): Box {
  const { api, scratch } = document;
  api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12);
  return document.scratchBox();
}

/** PDFium reports the bounds that a picture had before it was cropped. */
function visibleBounds(document: PdfDocument, object: number): Box {
  const { api, scratch } = document;
  let box = boundsOf(document, object);
  if (widthOf(box) < SMALL_SHAPE && heightOf(box) < SMALL_SHAPE) return box;

  if (api.FPDFPageObj_GetType(object) === FORM_OBJECT && api.FPDFFormObj_CountObjects(object) <= WRAPPER_OBJECTS) {
    const parts = childrenOf(document, object).map((child) => visibleBounds(document, child));
    const shown = parts.filter((part) => widthOf(part) >= 0 && heightOf(part) >= 0);
    if (shown.length > 0) box = transformOf(document, object)(union(shown));
  }
  const clip = api.FPDFPageObj_GetClipPath(object);
  for (let path = 0, paths = api.FPDFClipPath_CountPaths(clip); path < paths; path++) {
    const corners = Array.from({ length: api.FPDFClipPath_CountPathSegments(clip, path) }, (_, segment) => {
      api.FPDFPathSegment_GetPoint(api.FPDFClipPath_GetPathSegment(clip, path, segment), scratch, scratch + 4);
      return point(document.scratchFloat(0), document.scratchFloat(1));
    });
    box = intersection(box, union(corners));
  }
  return box;
}
