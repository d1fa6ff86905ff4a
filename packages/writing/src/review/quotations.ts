import { foldText } from '#literature';
import type { Passage, Place } from '../latex/index.ts';

/** Shorter words would be found anywhere. */
const MIN_LENGTH = 6;

/** Letters, digits and decimal points: a model may fairly change spacing, quotes and the marks of citations. */
function essenceOf(text: string): string {
  return foldText(text).replaceAll(/\[[^[\]]*\]|⟨[^⟨⟩]*⟩|(?<!\d)\.|\.(?!\d)|[^\p{L}\p{N}.]/gu, '');
}

/** Finds where a paper says what a model quotes. */
export class Quotations {
  readonly #text: string;
  readonly #starts: (Place & { start: number })[] = [];

  constructor(passages: Passage[]) {
    let text = '';
    for (const { file, line, ...passage } of passages) {
      this.#starts.push({ file, line, start: text.length });
      text += essenceOf(passage.text);
    }
    this.#text = text;
  }

  /** The parts around an ellipsis must come in their order. */
  find(quotation: string): Place | null {
    const parts = quotation
      .split(/\[?(?:…|\.\.\.)\]?/)
      .map(essenceOf)
      .filter(Boolean);
    if (!parts.some((part) => part.length >= MIN_LENGTH)) return null;
    let end = 0;
    for (const part of parts) {
      const at = this.#text.indexOf(part, end);
      if (at === -1) return null;
      end = at + part.length;
    }
    const opening = this.#text.indexOf(parts[0]!);
    const { file, line } = this.#starts.findLast(({ start }) => start <= opening)!;
    return { file, line };
  }
}
