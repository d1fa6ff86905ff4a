const TEXT_FILE = /\.(?:tex|ltx|bib|bbl|bst|sty|cls|clo|cfg|def|bbx|cbx|tikz|pgf|txt|md|csv|tsv|dat)$/i;

export const isTextFile = (path: string): boolean => TEXT_FILE.test(path);

/** A larger text does not fit in a JSON body. It is replaced by an upload. */
export const MAX_EDITABLE_BYTES = 800_000;
