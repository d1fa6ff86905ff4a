import { symbolsOf } from './characters.ts';
import { commonest, heightOf, holdsCentre, widthOf, type Box } from './geometry.ts';
import type { Glyph, Page } from './page.ts';
import type { PdfDocument } from './pdfium.ts';
import { scanObjects } from './scan-objects.ts';

/** PDFium reports a hyphen at the end of a line with this code. */
const LINE_END_HYPHEN = 2;
const BOLD_FONT =
  /bold|simhei|heiti|black|heavy|demi|-medi(?!um)|^(?:cm|sf|ec)(?:ss)?bx|^cmb\d|libertine[a-z]?[BZ]|biolinum[a-z]?B|\.B$/i;
const SPACES = new Set([0x20, 0xa0, 0x3000]);
const SKEWED = -1;

interface Style {
  size: number;
  bold: boolean;
  symbols: Map<string, string> | undefined;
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
    const frame = document.scratchBox();
    const { graphics, ownText } = scanObjects(document, page, frame);
    const characters = scanCharacters(document, page, ownText).filter(({ box }) => holdsCentre(frame, box));
    const own = characters.filter(({ style }) => !style.embedded);
    const turns = Math.max(0, commonest(own.length > 100 ? own : characters, ({ style }) => style.turns) ?? 0);
    const upright = (box: Box): Box => turn(box, frame, turns);

    const glyphs: Glyph[] = [];
    let sidewaysText = '';
    const sidewaysBoxes: Box[] = [];
    for (const { char, box, x, y, style, spaceBefore } of characters) {
      if (style.turns === turns) {
        const { left, right } = upright(box);
        const baseline = upright({ left: x, right: x, top: y, bottom: y }).top;
        const { size, bold, embedded } = style;
        glyphs.push({ char, left, right, baseline, size, bold, embedded, spaceBefore });
      } else {
        sidewaysText += spaceBefore ? ` ${char}` : char;
        if (!style.embedded) sidewaysBoxes.push(upright(box));
      }
    }
    const { right: width, bottom: height } = upright(frame);
    return { number, width, height, turns, glyphs, sidewaysText, sidewaysBoxes, graphics: graphics.map(upright) };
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

function scanCharacters(document: PdfDocument, page: number, ownText: Set<number>): Character[] {
  const { api, scratch } = document;
  const text = api.FPDFText_LoadPage(page);
  const styles = new Map<number, Style>();
  const fonts = new Map<number, Pick<Style, 'bold' | 'symbols'>>();
  const characters: Character[] = [];
  let spaceBefore = false;

  const styleAt = (index: number, object: number, box: Box): Style => {
    const font = fonts.getOrInsertComputed(api.FPDFTextObj_GetFont(object), (handle) => fontOf(document, handle));
    api.FPDFText_GetMatrix(text, index, scratch);
    const quarters = Math.atan2(document.scratchFloat(1), document.scratchFloat(0)) / (Math.PI / 2);
    const turns = Math.abs(quarters - Math.round(quarters)) > 0.05 ? SKEWED : (Math.round(quarters) + 4) % 4;
    const scale = Math.hypot(document.scratchFloat(2), document.scratchFloat(3));
    const stated = Math.abs(api.FPDFText_GetFontSize(text, index)) * scale;
    // Bitmap fonts state their size in units of their own.
    const size = stated < 1.5 ? Math.max(heightOf(box), widthOf(box), 1) : stated;
    return { size: Math.round(size * 10) / 10, ...font, turns, embedded: !ownText.has(object) };
  };

  for (let index = 0, count = api.FPDFText_CountChars(text); index < count; index++) {
    const code = api.FPDFText_GetUnicode(text, index);
    if (SPACES.has(code)) spaceBefore = true;
    if ((code < 32 && code !== LINE_END_HYPHEN) || SPACES.has(code) || code > 0x10ffff) continue;
    const object = api.FPDFText_GetTextObject(text, index);
    if (!object || !api.FPDFText_GetLooseCharBox(text, index, scratch)) continue;
    const box = document.scratchBox();
    const style = styles.get(object) ?? styleAt(index, object, box);
    styles.set(object, style);
    api.FPDFText_GetCharOrigin(text, index, scratch, scratch + 8);
    const [x, y] = [document.heap.getFloat64(scratch, true), document.heap.getFloat64(scratch + 8, true)];
    const char = code === LINE_END_HYPHEN ? '-' : String.fromCodePoint(code);
    characters.push({ char: style.symbols?.get(char) ?? char, box, x, y, style, spaceBefore });
    spaceBefore = false;
  }
  api.FPDFText_ClosePage(text);
  return characters;
}

function fontOf({ api, scratch }: PdfDocument, font: number): Pick<Style, 'bold' | 'symbols'> {
  const room = 200;
  const length = api.FPDFFont_GetBaseFontName(font, scratch, room);
  const name: string = length > 0 && length <= room ? api.pdfium.UTF8ToString(scratch) : '';
  const family = name.replace(/^[A-Z]{6}\+/, '');
  return { bold: BOLD_FONT.test(family), symbols: symbolsOf(family) };
}
