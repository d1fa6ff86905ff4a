// A figure is laid out once, as shapes, and then written as SVG for pages and as PDF for TeX.
import { buffer } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { escape, round } from 'es-toolkit';

export type Point = [x: number, y: number];

export type Shape =
  | { line: Point[]; color: string; width: number; dash?: number }
  | { dot: Point; color: string; radius: number }
  | { text: string; at: Point; anchor: 'start' | 'middle' | 'end'; upright?: boolean };

export interface Drawing {
  width: number;
  height: number;
  shapes: Shape[];
}

export const FONT_SIZE = 10;
const INK = '#222222';

const pair = ([x, y]: Point): string => `${round(x, 2)},${round(y, 2)}`;

function svgOf(shape: Shape): string {
  if ('line' in shape) {
    const dash = shape.dash ? ` stroke-dasharray="${shape.dash} 2.5"` : '';
    return `<polyline points="${shape.line.map(pair).join(' ')}" fill="none" stroke="${shape.color}" stroke-width="${shape.width}" stroke-linejoin="round"${dash}/>`;
  }
  if ('dot' in shape)
    return `<circle transform="translate(${pair(shape.dot)})" r="${shape.radius}" fill="${shape.color}"/>`;
  const turn = shape.upright ? ' rotate(-90)' : '';
  return `<text transform="translate(${pair(shape.at)})${turn}" text-anchor="${shape.anchor}">${escape(shape.text)}</text>`;
}

export const toSvg = ({ width, height, shapes }: Drawing): Buffer =>
  Buffer.from(
    [
      `<svg xmlns="http://www.w3.org/2000/svg" width="${width * 1.5}" height="${height * 1.5}" viewBox="0 0 ${width} ${height}" font-family="Helvetica, Arial, sans-serif" font-size="${FONT_SIZE}" fill="${INK}">`,
      `<rect width="${width}" height="${height}" fill="#ffffff"/>`,
      ...shapes.map(svgOf),
      '</svg>\n',
    ].join('\n'),
  );

export async function toPdf({ width, height, shapes }: Drawing): Promise<Buffer> {
  const { default: PdfKit } = await import('pdfkit');
  // Publishers refuse a paper whose fonts are not all embedded.
  const font = fileURLToPath(import.meta.resolve('dejavu-fonts-ttf/ttf/DejaVuSansCondensed.ttf'));
  const pdf = new PdfKit({ size: [width, height], margin: 0, font }).fontSize(FONT_SIZE);
  for (const shape of shapes) {
    pdf.save();
    if ('line' in shape) {
      if (shape.dash) pdf.dash(shape.dash, { space: 2.5 });
      pdf
        .path(`M${shape.line.map(pair).join('L')}`)
        .lineJoin('round')
        .lineWidth(shape.width)
        .stroke(shape.color);
    } else if ('dot' in shape) pdf.circle(...shape.dot, shape.radius).fill(shape.color);
    else {
      const shift = pdf.widthOfString(shape.text) * { start: 0, middle: 0.5, end: 1 }[shape.anchor];
      pdf.translate(...shape.at).rotate(shape.upright ? -90 : 0);
      pdf.fillColor(INK).text(shape.text, -shift, 0, { baseline: 'alphabetic', lineBreak: false });
    }
    pdf.restore();
  }
  pdf.end();
  return buffer(pdf);
}
