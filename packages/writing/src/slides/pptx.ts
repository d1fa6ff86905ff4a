import { mapValues } from 'es-toolkit';
import JSZip from 'jszip';
import library from 'pptxgenjs';
import {
  type Box,
  CELL_PADDING,
  type Language,
  LIST_INDENT,
  type Shape,
  SLIDE_COLORS,
  SLIDE_FONT,
  type TableShape,
  type TextShape,
} from '#contract';
import type { Layout } from './layout.ts';
import { type Frame, FRAMES, type Slot } from './theme.ts';

// Its types describe a CommonJS module, while Node loads its ES module.
const PptxGenJS = library as unknown as typeof library.default;
type PptxSlide = library.default.Slide;

export interface Sheet extends Pick<Layout, 'frame' | 'shapes'> {
  notes: string;
  /** The PNG of its figure. */
  image?: Buffer;
}

export interface Properties {
  title: string;
  author: string;
  language: Language;
}

const LANGUAGE_TAGS: Record<Language, string> = { en: 'en-US', zh: 'zh-CN' };
const CHINESE_FONT = 'Microsoft YaHei';
const THEME_NAMES: Record<string, string> = { tx1: 'dk1', tx2: 'dk2', bg1: 'lt1', bg2: 'lt2' };

const inches = (points: number): number => points / 72;
const placed = (box: Box): Box => mapValues(box, inches);

const styleOf = ({ box, color, bold, align = 'left', valign = 'top' }: Omit<Slot, 'sizes'>) => ({
  ...placed(box),
  color,
  bold,
  align,
  valign,
  margin: 0,
});

function bulletOf(marker: TextShape['marker']): library.default.TextPropsOptions['bullet'] {
  return marker && { indent: LIST_INDENT[marker], ...(marker === 'number' && { type: marker }) };
}

function layoutOf({ name, background, panels, slots, page_number }: Frame): library.default.SlideMasterProps {
  const placeholders = Object.entries(slots).map(([slot_name, slot]) => {
    const options = {
      ...styleOf(slot),
      name: slot_name,
      objectName: slot_name,
      type: slot_name === 'title' ? ('title' as const) : ('body' as const),
      fontSize: slot.sizes[0],
      bullet: bulletOf(slot.marker),
    };
    return { placeholder: { options, text: '' } };
  });
  return {
    title: name,
    background: { color: background },
    objects: [...panels.map(({ box, color }) => ({ rect: { ...placed(box), fill: { color } } })), ...placeholders],
    slideNumber: page_number && { ...styleOf(page_number), fontSize: page_number.sizes[0] },
  };
}

function addText(slide: PptxSlide, shape: TextShape, { slots }: Frame, lang: string): void {
  const { name, paragraphs, size, gap, marker } = shape;
  const runs = paragraphs.map((text, at) => ({
    text,
    options: { fontSize: size, lang, bullet: bulletOf(marker), paraSpaceBefore: at > 0 ? gap : 0, breakLine: true },
  }));
  slide.addText(runs, name in slots ? { placeholder: name } : { ...styleOf(shape), objectName: name, isTextBox: true });
}

function addTable(slide: PptxSlide, { box, rows, columns, heights, size }: TableShape, lang: string): void {
  const [none, rule] = [{ type: 'none' }, { type: 'solid', pt: 0.75, color: 'accent3' }] as const;
  const { x, y } = CELL_PADDING;
  const cells = rows.map((texts, row) =>
    texts.map((text, column): library.default.TableCell => ({
      text,
      options: {
        lang,
        fontSize: size,
        bold: row === 0,
        color: row === 0 ? 'bg1' : 'tx1',
        fill: { color: row === 0 ? 'accent1' : row % 2 ? 'bg1' : 'bg2' },
        align: columns[column]!.align,
        valign: 'middle',
        margin: [inches(y), inches(x), inches(y), inches(x)],
        border: [none, none, rule, none],
      },
    })),
  );
  slide.addTable(cells, { ...placed(box), colW: columns.map(({ width }) => inches(width)), rowH: heights.map(inches) });
}

function addShape(slide: PptxSlide, shape: Shape, { frame, image }: Sheet, lang: string): void {
  if (shape.kind === 'text') addText(slide, shape, FRAMES[frame], lang);
  if (shape.kind === 'table') addTable(slide, shape, lang);
  if (shape.kind === 'figure') {
    slide.addImage({ ...placed(shape.box), data: `image/png;base64,${image!.toBase64()}`, altText: shape.alt });
  }
}

/** What the library has no option for, or writes wrongly. Each pattern finds markup, which escaped text cannot be. */
const CORRECTIONS: [file: RegExp, correct: (xml: string) => string][] = [
  [/^\[Content_Types/, (xml) => xml.replaceAll(/<Override PartName="[^"]*slideMaster(?!1\.)[^>]*>/g, '')],
  [
    /^ppt\/theme\/theme/,
    (xml) =>
      Object.entries(SLIDE_COLORS)
        .reduce((theme, [name, hex]) => {
          const tag = `a:${THEME_NAMES[name] ?? name}`;
          return theme.replace(new RegExp(`(?<=<${tag}>).*?(?=</${tag}>)`), `<a:srgbClr val="${hex}"/>`);
        }, xml)
        .replaceAll(/(?<=<a:font script="Hans" typeface=")[^"]*/g, CHINESE_FONT),
  ],
  [
    /^ppt\/(slides|slideLayouts)\/slide/,
    (xml) => {
      let id = 0;
      return xml
        .replaceAll(/(?<=<p:cNvPr id=")\d+/g, () => `${++id}`)
        .replaceAll(/<p:ph\s[^>]*type="title"[^>]*>/g, '<p:ph type="title"/>')
        .replaceAll(/\s*hasCustomPrompt="1"/g, '')
        .replaceAll('</a:solidFill></p:bgPr>', '</a:solidFill><a:effectLst/></p:bgPr>')
        .replaceAll('<a:tblPr/>', '<a:tblPr firstRow="1"/>');
    },
  ],
];

export async function writePptx(sheets: Sheet[], { title, author, language }: Properties): Promise<Buffer> {
  const pptx = new PptxGenJS();
  const theme = { headFontFace: SLIDE_FONT, bodyFontFace: SLIDE_FONT };
  Object.assign(pptx, { layout: 'LAYOUT_WIDE', theme, title, author, subject: '', company: '' });
  for (const frame of Object.values(FRAMES)) pptx.defineSlideMaster(layoutOf(frame));
  for (const sheet of sheets) {
    const slide = pptx.addSlide({ masterName: FRAMES[sheet.frame].name }).addNotes(sheet.notes);
    for (const shape of sheet.shapes) addShape(slide, shape, sheet, LANGUAGE_TAGS[language]);
  }

  const zip = await JSZip.loadAsync((await pptx.write({ outputType: 'nodebuffer' })) as Buffer);
  for (const [name, correct] of CORRECTIONS) {
    for (const file of zip.file(name)) zip.file(file.name, correct(await file.async('string')));
  }
  return zip.generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}
