import type { Snippet } from '#contract';
import { type Queries, sql } from '#db';
import { anyOf, type Query } from './query.ts';
import { fold, isUnspaced, SPACED_WORD } from './terms.ts';

const EXCERPT_LENGTH = 280;
const LEAD_IN = 60;

interface Span {
  start: number;
  end: number;
}

/** Marks a query's words in texts. */
export class Highlighter {
  readonly #stems: Map<string, string>;
  readonly #pieces: string[];

  private constructor(stems: Map<string, string>, pieces: string[]) {
    this.#stems = stems;
    this.#pieces = pieces;
  }

  /** Only PostgreSQL knows which words share a stem, so it is asked once about all those that begin alike. */
  static async for(db: Queries, query: Query, texts: string[]): Promise<Highlighter> {
    const clauses = query.wanted.flat();
    const terms = clauses.flatMap((clause) => clause.terms);
    const beginnings = terms.map((term) => term.slice(0, 2));
    const words = new Set(fold(texts.join(' ')).match(SPACED_WORD));
    const alike = [...words].filter((word) => beginnings.some((beginning) => word.startsWith(beginning)));
    const rows = await db.rows<{ word: string; stem: string }>(sql`select word, stem::text
      from unnest(${alike}::text[]) word, to_tsvector('english', word) stem where stem @@ ${anyOf(clauses, '|')}`);
    return new Highlighter(new Map(rows.map(({ word, stem }) => [word, stem])), terms.filter(isUnspaced));
  }

  whole(text: string): Snippet {
    return piecesOf(text, this.#spansIn(text));
  }

  /** The stretch with the most different words of the query, or else the beginning. */
  excerpt(source: string): Snippet {
    const text = source.replace(/\s+/g, ' ').trim();
    const spans = this.#spansIn(text);
    let [first, most] = [0, 0];
    spans.forEach(({ start }, index) => {
      const shown = spans.slice(index, index + 30).filter(({ end }) => end <= start + EXCERPT_LENGTH - LEAD_IN);
      const count = new Set(shown.map(({ word }) => word)).size;
      if (count > most) [first, most] = [start, count];
    });
    const start = first <= LEAD_IN || text.length <= EXCERPT_LENGTH ? 0 : boundaryAfter(text, first - LEAD_IN);
    const end = boundaryAfter(text, start + EXCERPT_LENGTH);
    return this.whole(`${start > 0 ? '…' : ''}${text.slice(start, end).trim()}${end < text.length ? '…' : ''}`);
  }

  #spansIn(text: string): (Span & { word: string })[] {
    const spaced = text.matchAll(SPACED_WORD).flatMap(({ 0: found, index }) => {
      const word = this.#stems.get(fold(found));
      return word ? [{ start: index, end: index + found.length, word }] : [];
    });
    const unspaced = this.#pieces.flatMap((word) =>
      Array.from(text.matchAll(new RegExp(RegExp.escape(word), 'gu')), ({ index }) => ({
        start: index,
        end: index + word.length,
        word,
      })),
    );
    return [...spaced, ...unspaced].sort((a, b) => a.start - b.start);
  }
}

/** The next space if one is near, else the next whole character. */
function boundaryAfter(text: string, index: number): number {
  const space = text.slice(index, index + 20).indexOf(' ');
  return space >= 0 ? index + space : index + Number(/[\udc00-\udfff]/.test(text.charAt(index)));
}

function piecesOf(text: string, spans: Span[]): Snippet {
  const pieces: Snippet = [];
  let done = 0;
  for (const { start, end } of spans) {
    if (end <= done) continue;
    if (start > done) pieces.push({ text: text.slice(done, start), match: false });
    if (pieces.at(-1)?.match) pieces.at(-1)!.text += text.slice(done, end);
    else pieces.push({ text: text.slice(start, end), match: true });
    done = end;
  }
  if (done < text.length) pieces.push({ text: text.slice(done), match: false });
  return pieces;
}
