import type { PdfBlock } from '../pdf/index.ts';

/** About 300 tokens of English; a passage in Chinese still fits the window of a small embedding model. */
const MAX_WEIGHT = 1200;

export interface Chunk {
  page: number;
  /** The heading that it stands under. */
  section: string | null;
  text: string;
}

const SENTENCE_END = /(?<=[.!?]\s|[。！？])/u;
/** What stands in for sentences where there are none, as in a table: short stretches that end at a space if they can. */
const STRETCH = /[^]{1,300}(?:\s|$)|[^]{1,300}/gu;

const weightOf = (text: string): number => Buffer.byteLength(text);

const piecesOf = (text: string): string[] =>
  weightOf(text) <= MAX_WEIGHT
    ? [text]
    : text
        .split(SENTENCE_END)
        .flatMap((sentence) => (weightOf(sentence) <= MAX_WEIGHT ? sentence : sentence.match(STRETCH)!));

/** Passages of whole sentences, each within one section and page. A paper is not about what it only cites. */
export function chunksOf(blocks: PdfBlock[]): Chunk[] {
  const chunks: Chunk[] = [];
  let section: string | null = null;
  for (const { kind, text, page } of blocks) {
    if (kind === 'heading') section = text;
    if (kind === 'heading' || kind === 'reference') continue;
    piecesOf(text).forEach((piece, index) => {
      const last = chunks.at(-1);
      const longer = last?.text + (index === 0 ? '\n\n' : '') + piece;
      if (last?.section === section && last.page === page && weightOf(longer) <= MAX_WEIGHT) last.text = longer;
      else chunks.push({ page, section, text: piece });
    });
  }
  return chunks.map((chunk) => ({ ...chunk, text: chunk.text.trim() }));
}
