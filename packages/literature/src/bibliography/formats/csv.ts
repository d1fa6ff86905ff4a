import Papa from 'papaparse';
import { authorsOfCell } from '../names.ts';
import {
  type Fields,
  type Format,
  lineCounter,
  MAX_ENTRY_LENGTH,
  type Piece,
  refusedPiece,
  Unreadable,
} from '../reference.ts';

/** The headings of each field without case, spaces or signs, best first. */
const HEADINGS = {
  title: [
    'title',
    'articletitle',
    'documenttitle',
    'papertitle',
    'itemtitle',
    'displayname',
    'ti',
    '标题',
    '题名',
    '篇名',
  ],
  authors: ['authorfullnames', 'authors', 'author', 'authornames', 'af', 'au', '作者'],
  year: ['year', 'publicationyear', 'pubyear', 'py', 'date', 'publicationdate', 'published', '年份', '年'],
  venue: [
    'venue',
    'journal',
    'publicationtitle',
    'sourcetitle',
    'publication',
    'journalbook',
    'booktitle',
    'so',
    '期刊',
  ],
  doi: ['doi', 'itemdoi', 'di'],
  arxiv_id: ['arxivid', 'arxiv', 'eprint'],
  abstract: ['abstract', 'abstractnote', 'ab', '摘要'],
  url: ['url', 'link', 'articleurl'],
  citation_key: ['citationkey', 'citekey', 'bibtexkey'],
  type: ['itemtype', 'documenttype', 'type'],
  volume: ['volume', 'vl'],
  issue: ['issue', 'number', 'is'],
  pages: ['pages'],
  first_page: ['pagestart', 'startpage', 'bp'],
  last_page: ['pageend', 'endpage', 'ep'],
  publisher: ['publisher', 'pu'],
  note: ['extra', 'note'],
  attachments: ['fileattachments', 'file', 'pdf'],
};

type Column = keyof typeof HEADINGS;

interface Header {
  delimiter: string;
  cells: string[];
  columns: Map<Column, number>;
  end: number;
}

/** Text that a spreadsheet would run as a formula, and such text behind the apostrophes that disarm it. */
export const FORMULA_START = /^'*[=+\-@＝＋－＠\t\r]/;
const HEADER_SEARCH_LINES = 30;
const TOTAL = /^(?:(?:grand |sub)?totals?|sum|合计|总计)[:：]?$/i;

export const csv: Format = {
  extensions: ['csv', 'tsv'],
  recognises: (text) => headerOf(text) !== undefined,

  *pieces(text): Generator<Piece | null> {
    const header = headerOf(text);
    if (!header) throw new Unreadable('No header row names a Title, DOI or arXiv column. Add one above the entries.');
    const lineAt = lineCounter(text);
    for (let start = header.end; start < text.length;) {
      start += /^\n*/.exec(text.slice(start))![0].length;
      const line = lineAt(start);
      const { cells, end } = rowAt(text, start, header);
      start = end;
      if (!cells)
        yield refusedPiece(line, 'A quotation mark in this row is never closed, or stands inside a quoted cell.');
      else if (cells.some((cell) => cell.trim()) && cells.join() !== header.cells.join()) {
        yield { line, read: () => fieldsOf(cells, header) };
      } else yield null;
    }
  },
};

/** The line near the top, and the separator, that give the most known headings. */
function headerOf(text: string): Header | undefined {
  let best: Header | undefined;
  for (let start = 0, lines = 0; start < text.length && lines < HEADER_SEARCH_LINES; lines++) {
    const end = endOfLine(text, start);
    for (const delimiter of [',', ';', '\t', '|']) {
      const [cells = []] = parse(text.slice(start, Math.min(end, start + 20_000)), delimiter).data;
      const columns = columnsOf(cells);
      const identifies = columns.has('title') || columns.has('doi') || columns.has('arxiv_id');
      const better =
        !best ||
        columns.size > best.columns.size ||
        (end === best.end && columns.size === best.columns.size && cells.length > best.cells.length);
      if (identifies && better) best = { delimiter, cells, columns, end };
    }
    start = end;
  }
  return best;
}

function columnsOf(cells: string[]): Map<Column, number> {
  const names = cells.map((cell) => cell.toLowerCase().replace(/[^\p{L}\p{N}]/gu, ''));
  const columns = new Map<Column, number>();
  for (const [column, headings] of Object.entries(HEADINGS)) {
    const index = headings.map((heading) => names.indexOf(heading)).find((found) => found >= 0);
    if (index !== undefined) columns.set(column as Column, index);
  }
  return columns;
}

/** One row at a time, so that a stray quotation mark costs its own line and not the rest of the file. */
function rowAt(text: string, start: number, header: Header): { cells: string[] | null; end: number } {
  const lineEnd = endOfLine(text, start);
  for (let end = lineEnd; end - start <= MAX_ENTRY_LENGTH; end = endOfLine(text, start + 2 * (end - start))) {
    const { data, errors, meta } = parse(text.slice(start, end), header.delimiter);
    if (errors.length === 0) return { cells: data[0] ?? [], end: start + meta.cursor };
    if (end === text.length || errors.some(({ code }) => code !== 'MissingQuotes')) break;
  }
  // Web of Science quotes nothing, so a title may simply begin with a quotation mark.
  const plain = text.slice(start, lineEnd).replace(/\n$/, '').split(header.delimiter);
  const unquoted =
    header.delimiter === '\t' && plain.length >= header.cells.length && lineEnd - start <= MAX_ENTRY_LENGTH;
  return { cells: unquoted ? plain : null, end: lineEnd };
}

function parse(text: string, delimiter: string): Papa.ParseResult<string[]> {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: 1, fastMode: false });
}

function endOfLine(text: string, from: number): number {
  return text.indexOf('\n', from) + 1 || text.length;
}

function fieldsOf(cells: string[], { columns, cells: headings, delimiter }: Header): Fields {
  if (cells.slice(headings.length).some((cell) => cell.trim())) {
    throw new Unreadable(
      `The row has ${cells.length} cells but the header has ${headings.length}. Put quotation marks around cells that contain ${JSON.stringify(delimiter)}.`,
    );
  }
  if (cells.length === 1 && headings.length > 1 && !/\d[./]/.test(cells[0] ?? '')) {
    throw new Unreadable(`The row has one cell but the header has ${headings.length}.`);
  }
  const values: Partial<Record<Column, string>> = {};
  for (const [column, index] of columns) {
    const cell = cells[index]?.trim() ?? '';
    if (/^(?:#?N\/A|NA|NaN|null|-)$/i.test(cell) && column !== 'title') continue;
    values[column] = cell.startsWith("'") && FORMULA_START.test(cell) ? cell.slice(1) : cell;
  }
  const { authors = '', attachments = '', first_page, last_page, ...rest } = values;
  if (TOTAL.test(rest.title ?? '') && !authors && !rest.doi && !rest.arxiv_id) {
    throw new Unreadable('The row is a total, and names no paper.');
  }
  return {
    ...rest,
    authors: authorsOfCell(authors),
    pages: rest.pages || [first_page, last_page].filter(Boolean).join('-'),
    attachments: attachments.split(/;\s*/).filter(Boolean),
  };
}
