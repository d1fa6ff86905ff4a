import { commonest, heightOf, holdsCentre, intersection, union, widthOf, type Box } from './geometry.ts';
import type { Glyph, Page } from './page.ts';
import type { PdfDocument } from './pdfium.ts';

const TEXT_OBJECT = 1;
const FORM_OBJECT = 5;
/** PDFium reports a hyphen at the end of a line with this code. */
const LINE_END_HYPHEN = 2;
const BOLD_FONT =
  /bold|black|heavy|demi|-medi(?!um)|^(?:cm|sf|ec)(?:ss)?bx|^cmb\d|libertine[a-z]?[BZ]|biolinum[a-z]?B|\.B$/i;
const SKEWED = -1;

interface Style {
  size: number;
  bold: boolean;
  /** The direction of writing in quarter turns, or SKEWED. */
  turns: number;
  embedded: boolean;
}

/** A character in PDF coordinates, whose y axis points up. */
interface Character {
  char: string;
  box: Box;
  x: number;
  y: number;
  style: Style;
  spaceBefore: boolean;
}

/** Takes the characters and the outlines of graphics from a page, and turns them upright. */
export function scanPage(document: PdfDocument, number: number): Omit<Page, 'lines'> & { glyphs: Glyph[] } {
  return document.withPage(number, (page) => {
    document.api.FPDF_GetPageBoundingBox(page, document.scratch);
    const frame = scratchBox(document);
    const { graphics, ownText } = scanObjects(document, page, frame);
    const characters = scanCharacters(document, page, ownText).filter(({ box }) => holdsCentre(frame, box));
    const own = characters.filter(({ style }) => !style.embedded);
    const turns = Math.max(0, commonest(own.length > 100 ? own : characters, ({ style }) => style.turns) ?? 0);
    const upright = (box: Box): Box => turn(box, frame, turns);

    const glyphs: Glyph[] = [];
    let sidewaysText = '';
    for (const { char, box, x, y, style, spaceBefore } of characters) {
      if (style.turns === turns) {
        const { left, right } = upright(box);
        const baseline = upright({ left: x, right: x, top: y, bottom: y }).top;
        const { size, bold, embedded } = style;
        glyphs.push({ char, left, right, baseline, size, bold, embedded, spaceBefore });
      } else {
        sidewaysText += spaceBefore ? ` ${char}` : char;
      }
    }
    const { right: width, bottom: height } = upright(frame);
    return { number, width, height, turns, glyphs, sidewaysText, graphics: graphics.map(upright) };
  });
}

/** From PDF coordinates, where `top` is the smaller y, to those of the upright page. */
function turn({ left, top, right, bottom }: Box, frame: Box, turns: number): Box {
  const [x0, x1, y0, y1] = [left - frame.left, right - frame.left, top - frame.top, bottom - frame.top];
  const [width, height] = [widthOf(frame), heightOf(frame)];
  if (turns === 1) return { left: y0, right: y1, top: x0, bottom: x1 };
  if (turns === 2) return { left: width - x1, right: width - x0, top: y0, bottom: y1 };
  if (turns === 3) return { left: height - y1, right: height - y0, top: width - x1, bottom: width - x0 };
  return { left: x0, right: x1, top: height - y1, bottom: height - y0 };
}

/** The rectangle whose two corners PDFium has just written. */
function scratchBox(document: PdfDocument): Box {
  const [y0, y1] = [document.scratchFloat(1), document.scratchFloat(3)];
  const [x0, x1] = [document.scratchFloat(0), document.scratchFloat(2)];
  return { left: Math.min(x0, x1), right: Math.max(x0, x1), top: Math.min(y0, y1), bottom: Math.max(y0, y1) };
}

function scanObjects(document: PdfDocument, page: number, frame: Box): { graphics: Box[]; ownText: Set<number> } {
  const { api, scratch } = document;
  const graphics: Box[] = [];
  const ownText = new Set<number>();
  const objects = Array.from({ length: api.FPDFPage_CountObjects(page) }, (_, i) => api.FPDFPage_GetObject(page, i));
  for (const object of objects) if (api.FPDFPageObj_GetType(object) === TEXT_OBJECT) ownText.add(object);

  // Tools that stamp or merge PDFs wrap each original page in one form. Its content is the page's own.
  const mayBeWrapped = ownText.size < 10;
  const visit = (object: number, place: (box: Box) => Box): void => {
    const type = api.FPDFPageObj_GetType(object);
    if (type === TEXT_OBJECT) return void ownText.add(object);
    if (!api.FPDFPageObj_GetBounds(object, scratch, scratch + 4, scratch + 8, scratch + 12)) return;
    const box = intersection(place(clipped(document, object, scratchBox(document))), frame);
    if (widthOf(box) < 0 || heightOf(box) < 0) return;
    const share = (widthOf(box) * heightOf(box)) / (widthOf(frame) * heightOf(frame));
    if (type === FORM_OBJECT && mayBeWrapped && share > 0.45 && !hasCaptionBelow(box)) {
      api.FPDFPageObj_GetMatrix(object, scratch);
      const matrix = [0, 1, 2, 3, 4, 5].map((i) => document.scratchFloat(i));
      for (let i = 0, count = api.FPDFFormObj_CountObjects(object); i < count; i++) {
        visit(api.FPDFFormObj_GetObject(object, i), (inner) => place(transformed(inner, matrix)));
      }
    } else if (share < 0.9) {
      graphics.push(box);
    }
  };
  const hasCaptionBelow = (form: Box): boolean =>
    ownText.values().some((text) => {
      api.FPDFPageObj_GetBounds(text, scratch, scratch + 4, scratch + 8, scratch + 12);
      const box = scratchBox(document);
      return box.top > frame.top + 60 && box.bottom < form.top + 2 && widthOf(box) > 60;
    });
  for (const object of objects) visit(object, (box) => box);
  return { graphics, ownText };
}

function transformed(box: Box, [a = 1, b = 0, c = 0, d = 1, e = 0, f = 0]: number[]): Box {
  const corner = (x: number, y: number): Box => point(a * x + c * y + e, b * x + d * y + f);
  return union([corner(box.left, box.top), corner(box.right, box.bottom)]);
}

const point = (x: number, y: number): Box => ({ left: x, right: x, top: y, bottom: y });

/** A cropped picture reports the bounds that it had before cropping. */
function clipped(document: PdfDocument, object: number, bounds: Box): Box {
  if (widthOf(bounds) < 30 && heightOf(bounds) < 30) return bounds;
  const { api, scratch } = document;
  const clip = api.FPDFPageObj_GetClipPath(object);
  let box = bounds;
  for (let path = 0, paths = api.FPDFClipPath_CountPaths(clip); path < paths; path++) {
    const corners = Array.from({ length: api.FPDFClipPath_CountPathSegments(clip, path) }, (_, segment) => {
      api.FPDFPathSegment_GetPoint(api.FPDFClipPath_GetPathSegment(clip, path, segment), scratch, scratch + 4);
      return point(document.scratchFloat(0), document.scratchFloat(1));
    });
    box = intersection(box, union(corners));
  }
  return box;
}

function scanCharacters(document: PdfDocument, page: number, ownText: Set<number>): Character[] {
  const { api, scratch } = document;
  const text = api.FPDFText_LoadPage(page);
  const styles = new Map<number, Style>();
  const boldFonts = new Map<number, boolean>();
  const characters: Character[] = [];
  let spaceBefore = false;

  const styleAt = (index: number, object: number, box: Box): Style => {
    const bold = boldFonts.getOrInsertComputed(api.FPDFTextObj_GetFont(object), (font) => isBold(document, font));
    api.FPDFText_GetMatrix(text, index, scratch);
    const quarters = Math.atan2(document.scratchFloat(1), document.scratchFloat(0)) / (Math.PI / 2);
    const turns = Math.abs(quarters - Math.round(quarters)) > 0.05 ? SKEWED : (Math.round(quarters) + 4) % 4;
    const scale = Math.hypot(document.scratchFloat(2), document.scratchFloat(3));
    const stated = Math.abs(api.FPDFText_GetFontSize(text, index)) * scale;
    // Bitmap fonts state their size in units of their own.
    const size = stated < 1.5 ? Math.max(heightOf(box), widthOf(box), 1) : stated;
    return { size: Math.round(size * 10) / 10, bold, turns, embedded: !ownText.has(object) };
  };

  for (let index = 0, count = api.FPDFText_CountChars(text); index < count; index++) {
    const code = api.FPDFText_GetUnicode(text, index);
    if (code === 32 || code === 0xa0) spaceBefore = true;
    if ((code <= 32 && code !== LINE_END_HYPHEN) || code === 0xa0 || code > 0x10ffff) continue;
    const object = api.FPDFText_GetTextObject(text, index);
    if (!object || !api.FPDFText_GetLooseCharBox(text, index, scratch)) continue;
    const box = scratchBox(document);
    const style = styles.get(object) ?? styleAt(index, object, box);
    styles.set(object, style);
    api.FPDFText_GetCharOrigin(text, index, scratch, scratch + 8);
    const [x, y] = [document.heap.getFloat64(scratch, true), document.heap.getFloat64(scratch + 8, true)];
    const char = code === LINE_END_HYPHEN ? '-' : String.fromCodePoint(code);
    characters.push({ char, box, x, y, style, spaceBefore });
    spaceBefore = false;
  }
  api.FPDFText_ClosePage(text);
  return characters;
}

function isBold({ api, scratch }: PdfDocument, font: number): boolean {
  const room = 200;
  const length = api.FPDFFont_GetBaseFontName(font, scratch, room);
  const name: string = length > 0 && length <= room ? api.pdfium.UTF8ToString(scratch) : '';
  return BOLD_FONT.test(name.replace(/^[A-Z]{6}\+/, ''));
}
