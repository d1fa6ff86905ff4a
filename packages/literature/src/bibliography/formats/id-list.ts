import { normalizeDoi } from '../../sources/identifiers.ts';
import {
  type Fields,
  type Format,
  linesOf,
  notAnIdentifier,
  type Piece,
  refusedPiece,
  wholeArxivId,
} from '../reference.ts';

export const idList: Format = {
  extensions: ['txt'],

  recognises(text) {
    const rows = linesOf(text.slice(0, 20_000))
      .filter((row) => !isBlank(row.text))
      .toArray();
    // Other formats mention ids too, but not on every other line.
    return rows.length > 0 && rows.filter((row) => identifiersIn(row.text).some(Boolean)).length * 2 >= rows.length;
  },

  *pieces(text): Generator<Piece | null> {
    for (const { text: row, line } of linesOf(text)) {
      let isUnderstood = isBlank(row);
      for (const fields of isUnderstood ? [] : identifiersIn(row)) {
        isUnderstood ||= fields !== null;
        yield fields && { line, read: () => fields };
      }
      yield isUnderstood ? null : refusedPiece(line, notAnIdentifier(row.trim()));
    }
  },
};

function isBlank(row: string): boolean {
  return /^\s*(?:#|$)/.test(row);
}

/** A DOI may itself hold commas, semicolons and brackets, so these part two ids only where the second begins. */
const WORD = /(?:(?![,;](?=10\.\d{4}|\d{4}\.\d|arxiv|doi|http)|\]\()[^\s"“”，；、|]){1,500}/gi;

/** For each word, its id or null. */
function* identifiersIn(row: string): Generator<Fields | null> {
  for (const [word] of row.matchAll(WORD)) {
    const bare = word.replace(/^[,;([\]<'*•-]+|[.,;:>'\])]+$/g, '');
    const arxiv_id = wholeArxivId(bare);
    const doi = normalizeDoi(bare) ?? doiInAddress(bare);
    if (arxiv_id) yield { arxiv_id };
    else yield doi ? { doi } : null;
  }
}

/** Publishers' pages, such as dl.acm.org/doi/10.1145/…, carry the DOI in their path. */
function doiInAddress(word: string): string | null {
  const path = /^https?:\/\/[^?#]*?\/(10\.\d{4,9}\/[^?#]+)/i.exec(word)?.[1];
  return path
    ? normalizeDoi(`doi.org/${path.replace(/(?:v\d+)?(?:\.full)?(?:\.pdf)?(?:\/(?:full|abstract|e?pdf))?$/, '')}`)
    : null;
}
