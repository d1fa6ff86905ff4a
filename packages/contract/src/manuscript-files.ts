/** In the order in which they are drafted: each can draw on those before it. */
export const PAPER_SECTIONS = [
  'introduction',
  'method',
  'experimental_setup',
  'results',
  'conclusion',
  'abstract',
  'related_work',
] as const;

/** In the order in which they are read. */
export const PAPER_OUTLINE = ['abstract', 'introduction', 'related_work', ...PAPER_SECTIONS.slice(1, 5)] as const;

export const isTexDocument = (path: string): boolean => /\.(?:tex|ltx)$/i.test(path);

export const isTexSource = (path: string): boolean =>
  /\.(?:tex|ltx|bib|bbl|bst|sty|cls|clo|cfg|def|bbx|cbx|tikz|pgf|pdf_tex)$/i.test(path);

export const isTextFile = (path: string): boolean => isTexSource(path) || /\.(?:txt|md|csv|tsv|dat)$/i.test(path);

/** A larger text does not fit in a JSON body, and is replaced by an upload. */
export const isEditable = ({ path, size }: { path: string; size: number }): boolean =>
  isTextFile(path) && size <= 800_000;

export const isManuscriptPath = (path: string): boolean =>
  new TextEncoder().encode(path).length <= 250 &&
  path.isWellFormed() &&
  !/^[a-z]:/i.test(path) &&
  path.split('/').every((part) => /^[^.\\\p{Cc}][^\\\p{Cc}]*$/u.test(part));
