import { bibtex } from './formats/bibtex.ts';
import { cslJson } from './formats/csl-json.ts';
import { csv } from './formats/csv.ts';
import { idList } from './formats/id-list.ts';
import { ris } from './formats/ris.ts';
import { type Format, type Piece, refusedPiece, Unreadable } from './reference.ts';

const FORMATS = [cslJson, ris, bibtex, csv, idList];

/** The entries of a bibliography file of any format. A file that cannot be read at all is one refused piece. */
export function* piecesOf(name: string, bytes: Uint8Array): Generator<Piece | null> {
  try {
    // Text that was copied from a chat or a README brings its code fence along.
    const text = decode(bytes).replace(/^```\w*$/gm, '');
    let found = false;
    for (const piece of formatOf(name, text).pieces(text)) {
      found ||= piece !== null;
      yield piece;
    }
    if (!found) throw new Unreadable('The file holds no entries.');
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    yield refusedPiece(0, error.message);
  }
}

export function extensionOf(name: string): string {
  return /\.([^./]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

export function isBibliographyName(name: string): boolean {
  return FORMATS.some(({ extensions }) => extensions.includes(extensionOf(name)));
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r+\n?/g, '\n');
  } catch {
    throw new Unreadable('The file is not UTF-8 text. Save it again as UTF-8 (in Excel: "CSV UTF-8").');
  }
}

/** The content decides, since exports are often saved as `.txt`; the name settles what the content leaves open. */
function formatOf(name: string, text: string): Format {
  if (!text.trim()) throw new Unreadable('The file is empty.');
  const head = text.slice(0, 1_000_000);
  const named = FORMATS.filter(({ extensions }) => extensions.includes(extensionOf(name)));
  const preferred = named.filter((format) => format !== idList);
  const format = [...preferred, ...FORMATS].find((candidate) => candidate.recognises(head)) ?? named[0];
  if (!format) throw new Unreadable('This is not BibTeX, RIS, CSL JSON, CSV, a list of arXiv ids or DOIs, or a PDF.');
  return format;
}
