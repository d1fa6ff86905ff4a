import { buffer } from 'node:stream/consumers';
import { chunk } from 'es-toolkit';

export interface PaperToPrint {
  title: string;
  authors?: string[];
  affiliations?: string[];
  /** Stamped in the left margin, as arXiv does. */
  arxiv_id?: string;
  doi?: string;
  /** In Latin-1 or Chinese. */
  sections?: { heading: string; paragraphs: string[] }[];
  /** Captions. Each gets a bar chart, after the text. */
  figures?: string[];
  columns?: 1 | 2;
  /** Printed at the top of every page but the first. */
  header?: string;
  blank_pages?: number;
  password?: string;
  /** Shapes in place of all text, as a scanner would give. */
  scanned?: boolean;
}

const [PAGE_WIDTH, PAGE_HEIGHT, MARGIN, GUTTER] = [612, 792, 72, 20];
const CHART_HEIGHT = 110;
const CHINESE = /\p{sc=Han}/u;

/** Prints a small paper, with page numbers. */
export async function makePdf(paper: PaperToPrint): Promise<Buffer> {
  const { default: PdfKit } = await import('pdfkit');
  const pdf = new PdfKit({ size: 'LETTER', margin: 0, bufferPages: true, userPassword: paper.password });
  if (paper.scanned) {
    for (let y = MARGIN; y < 700; y += 14) pdf.rect(MARGIN, y, 460, 7).fill('#444');
  } else {
    printFrontMatter(pdf, paper);
    printBody(pdf, paper);
    for (let page = 0; page < pdf.bufferedPageRange().count; page++) {
      pdf.switchToPage(page);
      pdf.font('Times-Roman', 9).text(String(page + 1), PAGE_WIDTH / 2, PAGE_HEIGHT - 45);
      if (page > 0 && paper.header) pdf.text(paper.header, MARGIN, 36);
    }
  }
  for (let page = 0; page < (paper.blank_pages ?? 0); page++) pdf.addPage();
  pdf.end();
  return buffer(pdf);
}

function printFrontMatter(pdf: PDFKit.PDFDocument, paper: PaperToPrint): void {
  if (paper.arxiv_id) {
    pdf.save().rotate(-90, { origin: [20, 560] });
    pdf.font('Times-Roman', 20).text(`arXiv:${paper.arxiv_id}v1 [cs.CL] 1 Jan 2024`, 20, 560).restore();
  }
  const centred = { width: PAGE_WIDTH - 2 * MARGIN, align: 'center' } as const;
  const print = (text: string, font: string, size: number): void => {
    if (!CHINESE.test(text)) return void pdf.font(font, size).text(text, MARGIN, pdf.y, centred);
    printChinese(pdf, text, size, (PAGE_WIDTH - text.length * size) / 2, pdf.y);
    pdf.y += 1.2 * size;
  };
  pdf.y = MARGIN;
  print(paper.title, 'Times-Bold', 17);
  pdf.y += 19;
  const doi = paper.doi ? [`https://doi.org/${paper.doi}`] : [];
  for (const line of [(paper.authors ?? ['Author A']).join(', '), ...(paper.affiliations ?? []), ...doi])
    print(line, 'Times-Roman', 11);
}

/** Names a font that every reader knows, without embedding it, as Chinese journals long did. */
function printChinese(pdf: PDFKit.PDFDocument, text: string, size: number, x: number, y: number): void {
  const font = { Type: 'Font', BaseFont: 'STSong-Light' };
  // PDFKit writes a string as a name, and a String object as a string.
  const CIDSystemInfo = { Registry: new String('Adobe'), Ordering: new String('GB1'), Supplement: 2 };
  const FontDescriptor = { Type: 'FontDescriptor', FontName: font.BaseFont, Flags: 6, Ascent: 880, Descent: -120 };
  (pdf.page.fonts as Record<string, object>).Song = {
    ...font,
    Subtype: 'Type0',
    Encoding: 'UniGB-UCS2-H',
    DescendantFonts: [{ ...font, Subtype: 'CIDFontType0', CIDSystemInfo, FontDescriptor }],
  };
  const codes = Buffer.from(text, 'utf16le').swap16().toString('hex');
  pdf.addContent(`BT /Song ${size} Tf 1 0 0 -1 ${x} ${y + 0.8 * size} Tm <${codes}> Tj ET`);
}

function printBody(pdf: PDFKit.PDFDocument, { sections = [], figures = [], columns = 1 }: PaperToPrint): void {
  const width = (PAGE_WIDTH - 2 * MARGIN - GUTTER * (columns - 1)) / columns;
  let top = pdf.y + 30;
  let y = top;
  let column = 0;

  /** Takes the next free place of this height, in the next column or on the next page if need be. */
  const place = (height: number, keepFree = height): [number, number] => {
    if (y + keepFree > PAGE_HEIGHT - MARGIN) {
      column = (column + 1) % columns;
      if (column === 0) {
        pdf.addPage();
        top = MARGIN;
      }
      y = top;
    }
    y += height;
    return [MARGIN + column * (width + GUTTER), y - height];
  };
  const print = (text: string, font: string, size: number): void => {
    pdf.font(font, size).fillColor('black');
    if (CHINESE.test(text)) {
      for (const line of chunk(Array.from(text), Math.floor(width / size)))
        printChinese(pdf, line.join(''), size, ...place(1.2 * size));
      y += 8;
      return;
    }
    const lines: string[] = [];
    for (const word of text.split(/\s+/)) {
      if (lines.length > 0 && pdf.widthOfString(`${lines.at(-1)} ${word}`) <= width)
        lines.push(`${lines.pop()} ${word}`);
      else lines.push(word);
    }
    for (const line of lines) pdf.text(line, ...place(1.2 * size), { lineBreak: false });
    y += 8;
  };

  for (const { heading, paragraphs } of sections) {
    print(heading, 'Times-Bold', 12);
    for (const paragraph of paragraphs) print(paragraph, 'Times-Roman', 10);
  }
  figures.forEach((caption, index) => {
    const [left, chartTop] = place(CHART_HEIGHT + 10, CHART_HEIGHT + 60);
    pdf.rect(left, chartTop, 200, CHART_HEIGHT).stroke('black');
    for (let bar = 0; bar < 4; bar++) {
      const height = 20 + ((bar * 37 + index * 23) % 60);
      pdf.rect(left + 20 + bar * 45, chartTop + CHART_HEIGHT - height, 30, height).fill('#3b6fb6');
    }
    pdf
      .font('Helvetica', 7)
      .fillColor('black')
      .text('chart label', left + 6, chartTop + 6);
    print(`${CHINESE.test(caption) ? '图' : 'Figure'} ${index + 1}: ${caption}`, 'Times-Roman', 9);
  });
}
