import type { Place } from './document.ts';

export interface Piece extends Place {
  text: string;
  /** An address, a key or a label: its digits are no numbers, and its full stops end no sentence. */
  opaque?: boolean;
  /** The name of the recorded result that it is part of. */
  result?: string;
  /** Is told the sentence that the piece ends up in. */
  onSentence?: (sentence: string) => void;
}

export interface Span {
  start: number;
  end: number;
}

const OPAQUE = '\ufffc';
const SENTENCE_END =
  /(?<!\b(?:al|e\.g|i\.e|vs|cf|Figs?|Eqs?|Secs?|Tab|App|No|resp|approx|Dr|Prof|\p{Lu}))[.!?]["”’')]{0,2} (?=[\p{Lu}\p{Lo}\ufffc“(]|\d)|[。！？] ?/gu;

/** Text that knows where each of its characters was written. */
export class Prose {
  readonly text: string;
  /** The text with its opaque pieces blacked out. */
  readonly masked: string;
  readonly #pieces: (Piece & { start: number })[] = [];

  constructor(pieces: Piece[]) {
    let start = 0;
    for (const piece of pieces) {
      const isSpare = piece.text === ' ' && (this.#pieces.at(-1)?.text ?? ' ') === ' ';
      if (isSpare || !piece.text) continue;
      this.#pieces.push({ ...piece, start });
      start += piece.text.length;
    }
    this.text = this.#pieces.map(({ text }) => text).join('');
    this.masked = this.#pieces.map(({ text, opaque }) => (opaque ? OPAQUE.repeat(text.length) : text)).join('');
  }

  get whole(): Span {
    return { start: 0, end: this.text.length };
  }

  sentences(): Span[] {
    const ends = [
      ...this.masked.matchAll(SENTENCE_END).map((match) => match.index + match[0].length),
      this.text.length,
    ];
    return ends.map((end, index) => ({ start: ends[index - 1] ?? 0, end }));
  }

  placeAt(offset: number): Place {
    const { file, line } = this.#pieces[this.#indexAt(offset)]!;
    return { file, line };
  }

  resultAt(offset: number): string | null {
    return this.#pieces[this.#indexAt(offset)]!.result ?? null;
  }

  piecesIn({ start, end }: Span): Piece[] {
    return this.#pieces.slice(this.#indexAt(start), this.#indexAt(end - 1) + 1);
  }

  #indexAt(offset: number): number {
    let [low, high] = [0, this.#pieces.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#pieces[middle]!.start <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

export function plainText(pieces: Piece[]): string {
  return new Prose(pieces).text.trim();
}
