import type { Reference } from '#literature';

export interface SourceFile {
  path: string;
  /** Null for a file that is not text. */
  text: string | null;
}

/** What a macro gives is placed where the macro is called. */
export interface Place {
  file: string;
  line: number;
}

/** A piece of the paper as it reads, with `[key]` for a citation and `⟨label⟩` for a reference. */
export interface Passage extends Place {
  kind: 'heading' | 'sentence' | 'caption' | 'row' | 'formula';
  text: string;
  /** The headings above it, from the outermost. */
  section: string[];
}

export interface Citation extends Place {
  key: string;
  command: string;
  /** Empty for `\nocite`. */
  sentence: string;
}

export interface BibEntry extends Place {
  key: string;
  /** A `\bibitem` is printed even if nothing cites it. */
  is_printed: boolean;
  /** A shared `.bib` file can hold far more entries than are cited, so each is read when asked for. */
  read(): EntryContent;
}

export interface EntryContent {
  reference?: Reference;
  /** Why there is no reference, or what was left out of it. */
  cause?: string;
  /** All of a `\bibitem`, whose title is only a guess. */
  text?: string;
}

export interface Named extends Place {
  name: string;
}

export interface FileUse extends Place {
  /** As written. */
  path: string;
}

export interface Figure extends FileUse {
  /** The file that TeX would take. */
  found: string | null;
}

export interface Cell {
  row: string;
  column: string;
  caption: string;
}

export interface Quantity extends Place {
  text: string;
  value: number;
  /** The power of ten of its last digit, negated: 1 for 91.3, and 4 for 3e-4. */
  decimals: number;
  percent: boolean;
  /** The rest of its sentence or table row. */
  before: string;
  after: string;
  section: string[];
  cell: Cell | null;
  /** The recorded result that it says it is. */
  result: string | null;
}

export interface Marked extends Place {
  text: string;
}

export interface LatexDocument {
  title: string;
  passages: Passage[];
  citations: Citation[];
  entries: BibEntry[];
  labels: Named[];
  refs: Named[];
  figures: Figure[];
  numbers: Quantity[];
  /** Each `\result{name}{text}`, by which a draft quotes a recorded result. */
  results: (Marked & Named)[];
  /** Each `\unverified{text}`, by which a draft marks what it could not back. */
  unverified: Marked[];
  /** Inputs and bibliographies that do not exist. */
  missing: FileUse[];
}

/** The sources cannot be read to their end. */
export class LatexError extends Error {}
