import type { Cell, Passage, Quantity } from './document.ts';
import { numbersIn } from './numbers.ts';
import { type Piece, plainText, Prose, type Span } from './prose.ts';

export interface TableCell {
  pieces: Piece[];
  columns: number;
}

const HAS_WORD = /\p{L}/u;
const IS_FIGURE = /^[^\p{L}]*\d[^\p{L}]*$|^[^\p{L}]*\d\.\d/u;

/** Collects the passages of a paper and their numbers, in reading order. */
export class Outline {
  readonly passages: Passage[] = [];
  readonly numbers: Quantity[] = [];
  #headings: { level: number; text: string }[] = [];
  /** The caption of a table may come after its cells. */
  #float: { caption: string; cells: Cell[] } | null = null;

  heading(level: number, pieces: Piece[]): void {
    const prose = new Prose(pieces);
    this.#headings = [...this.#headings.filter((above) => above.level < level), { level, text: prose.text.trim() }];
    this.#addWithResults('heading', prose);
  }

  endSection(): void {
    this.#headings = [];
  }

  text(kind: 'sentence' | 'caption', pieces: Piece[]): void {
    const prose = new Prose(pieces);
    if (kind === 'caption' && this.#float) this.#float.caption ||= prose.text.trim();
    for (const span of prose.sentences()) {
      this.#add(kind, prose, span);
      for (const found of numbersIn(prose, span)) this.numbers.push({ ...found, section: this.#section, cell: null });
    }
  }

  formula(pieces: Piece[]): void {
    this.#addWithResults('formula', new Prose(pieces));
  }

  openFloat(): void {
    this.#float = { caption: '', cells: [] };
  }

  closeFloat(): void {
    for (const cell of this.#float?.cells ?? []) cell.caption = this.#float!.caption;
    this.#float = null;
  }

  /** The rows before the first that has a figure in it are the head. */
  table(rows: TableCell[][]): void {
    const heads: string[] = [];
    let isHead = true;
    for (const [index, cells] of rows.entries()) {
      const texts = cells.map(({ pieces }) => plainText(pieces));
      if (!texts.some(Boolean)) continue;
      const hasFigures = texts.slice(1).some((text) => IS_FIGURE.test(text));
      isHead &&= !hasFigures || (index === 0 && rows.length > 2 && !texts.some((text) => /\d\.\d/.test(text)));
      const row = texts.filter((text, column) => (column === 0 || !IS_FIGURE.test(text)) && HAS_WORD.test(text));
      const label = row.join(' ');

      const place = cells.flatMap(({ pieces }) => pieces).find(({ text }) => text.trim())!;
      const gaps = [' ', '|', ' '].map((text) => ({ file: place.file, line: place.line, text }));
      const prose = new Prose(cells.flatMap(({ pieces }, at) => (at === 0 ? pieces : [...gaps, ...pieces])));
      if (isHead) this.#addWithResults('row', prose);
      else this.#add('row', prose, prose.whole);

      let [column, start] = [0, 0];
      for (const [at, { columns }] of cells.entries()) {
        const text = texts[at]!;
        start = Math.max(start, prose.text.indexOf(text, start));
        const span = { start, end: start + text.length };
        if (isHead) for (let n = column; n < column + columns; n++) heads[n] = `${heads[n] ?? ''} ${text}`.trim();
        else this.#cell(prose, span, { row: label, column: heads[column] ?? '', caption: '' });
        column += columns;
        start = span.end;
      }
    }
  }

  #cell(prose: Prose, span: Span, cell: Cell): void {
    this.#float?.cells.push(cell);
    for (const found of numbersIn(prose, span, prose.whole))
      this.numbers.push({ ...found, section: this.#section, cell });
  }

  get #section(): string[] {
    return this.#headings.map(({ text }) => text);
  }

  /** Where numbers are names and constants, only those that quote a result count. */
  #addWithResults(kind: Passage['kind'], prose: Prose): void {
    this.#add(kind, prose, prose.whole);
    for (const found of numbersIn(prose, prose.whole)) {
      if (found.result !== null) this.numbers.push({ ...found, section: this.#section, cell: null });
    }
  }

  #add(kind: Passage['kind'], prose: Prose, span: Span): void {
    const text = prose.text.slice(span.start, span.end).trim();
    if (!text) return;
    this.passages.push({ ...prose.placeAt(span.start), kind, text, section: this.#section });
    for (const piece of prose.piecesIn(span)) piece.onSentence?.(text);
  }
}
