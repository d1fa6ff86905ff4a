import { XMLParser, XMLValidator } from 'fast-xml-parser';
import JSZip from 'jszip';
import { expect } from 'vitest';

interface Run {
  t: string;
}
interface Sp {
  nvSpPr: { cNvPr: { id: string }; nvPr: { ph?: { type: string } } };
  txBody?: { p: { r?: Run[] }[] };
}

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  removeNSPrefix: true,
  parseTagValue: false,
  isArray: (name) => ['sp', 'p', 'r'].includes(name),
});

/** The texts of the placeholders of one type, paragraph by paragraph. */
const placeholders = (shapes: Sp[], type: string) =>
  shapes
    .filter(({ nvSpPr }) => nvSpPr.nvPr.ph?.type === type)
    .flatMap(({ txBody }) => txBody!.p.map(({ r = [] }) => r.map(({ t }) => t).join('')));

/** Reads a deck as a presentation program would, and expects each part to be there and well formed. */
export async function readPptx(file: Uint8Array | ArrayBuffer) {
  const zip = await JSZip.loadAsync(file);
  const read = (name: string) => zip.file(name)!.async('string');
  for (const { name } of zip.file(/\.(xml|rels)$/)) expect(XMLValidator.validate(await read(name))).toBe(true);
  for (const [, part] of (await read('[Content_Types].xml')).matchAll(/PartName="\/([^"]*)"/g)) {
    expect(Object.keys(zip.files)).toContain(part);
  }
  return Promise.all(
    zip.file(/^ppt\/slides\/slide/).map(async (_, at) => {
      const xml = await read(`ppt/slides/slide${at + 1}.xml`);
      const tree = parser.parse(xml).sld.cSld.spTree;
      const notes = parser.parse(await read(`ppt/notesSlides/notesSlide${at + 1}.xml`)).notes.cSld.spTree;
      const image = /Target="\.\.\/(media\/[^"]*)"/.exec(await read(`ppt/slides/_rels/slide${at + 1}.xml.rels`))?.[1];
      const extent = tree.pic?.spPr.xfrm.ext;
      return {
        xml,
        title: placeholders(tree.sp, 'title').join(),
        body: placeholders(tree.sp, 'body'),
        notes: placeholders(notes.sp, 'body').join('\n').replaceAll('\r', ''),
        picture: image && { png: await zip.file(`ppt/${image}`)!.async('nodebuffer'), aspect: extent.cx / extent.cy },
      };
    }),
  );
}
