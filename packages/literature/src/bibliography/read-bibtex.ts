import { type Entry, readPiece } from './reference.ts';

export interface KeyedEntry {
  key: string;
  line: number;
  read: () => Partial<Entry>;
}

/** The entries of a `.bib` file that can be cited, each read when it is asked for. */
export async function readBibtex(text: string): Promise<KeyedEntry[]> {
  const { bibtex } = await import('./formats/bibtex.ts');
  return [...bibtex.pieces(text)].flatMap((piece) =>
    piece?.key ? [{ key: piece.key, line: piece.line, read: () => readPiece(piece) }] : [],
  );
}
