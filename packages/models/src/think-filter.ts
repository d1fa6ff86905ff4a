const OPEN = '<think>';
const CLOSE = '</think>';

/** Drops a `<think>` block that opens a streamed reply, however its tags are split between pieces. */
export class ThinkFilter {
  #state: 'opening' | 'thinking' | 'closed' | 'answering' = 'opening';
  #held = '';

  /** Takes the next piece and returns the part of it that belongs to the answer. */
  push(piece: string): string {
    if (this.#state === 'answering') return piece;
    this.#held += piece;
    if (this.#state === 'opening') {
      this.#held = this.#held.trimStart();
      if (OPEN.startsWith(this.#held)) return '';
      this.#state = this.#held.startsWith(OPEN) ? 'thinking' : 'closed';
    }
    if (this.#state === 'thinking') {
      const end = this.#held.indexOf(CLOSE);
      this.#held = this.#held.slice(end < 0 ? -CLOSE.length : end + CLOSE.length);
      if (end < 0) return '';
      this.#state = 'closed';
    }
    const answer = this.#held.trimStart();
    this.#held = '';
    if (answer) this.#state = 'answering';
    return answer;
  }

  /** What was held back because it might have become an opening tag. */
  flush(): string {
    return this.#state === 'opening' && this.#held !== OPEN ? this.#held : '';
  }
}
