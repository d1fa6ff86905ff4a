import { normalizeArxivId, normalizeDoi } from '../sources/identifiers.ts';
import { type PaperRecord, paperRecord, withoutMarkup } from '../sources/record.ts';
import { isName } from './names.ts';

/** BibTeX's name for each type of work, with its names in RIS, CSL and spreadsheets. The RIS name is first. */
export const WORK_TYPES = {
  article: ['JOUR', 'EJOUR', 'article-journal', 'journalArticle', 'review'],
  inproceedings: ['CPAPER', 'CONF', 'paper-conference', 'conferencePaper', 'conference paper', 'conference'],
  book: ['BOOK', 'EDBOOK', 'proceedings'],
  incollection: ['CHAP', 'chapter', 'bookSection', 'book chapter', 'inbook'],
  phdthesis: ['THES', 'thesis'],
  techreport: ['RPRT', 'report'],
  misc: ['GEN', 'preprint', 'software', 'online', 'unpublished', 'mastersthesis'],
} as const;

export type WorkType = keyof typeof WORK_TYPES;

/** What a citation needs beyond the pool's record of a paper. Each library keeps its own. */
export interface CitationDetails {
  type?: WorkType;
  volume?: string;
  issue?: string;
  pages?: string;
  publisher?: string;
  url?: string;
}

export interface Reference extends PaperRecord, CitationDetails {
  citation_key: string | null;
}

export interface Entry {
  reference: Reference;
  /** Files that the entry names, as the program that wrote it spelled their paths. */
  attachments: string[];
  /** What was left out of the reference. */
  cause?: string;
}

type TextField = 'title' | 'abstract' | 'year' | 'venue' | 'doi' | 'arxiv_id' | 'note' | 'citation_key';

/** An entry's fields as plain text, before they are checked. */
export interface Fields extends Partial<Record<TextField | keyof CitationDetails, string | undefined>> {
  authors?: string[];
  attachments?: string[];
}

/** One entry of a file. Finding entries is cheap, so they can be counted without being read. */
export interface Piece {
  line: number;
  /** In BibTeX, where it is known even of an entry that cannot be read. */
  key?: string | undefined;
  read(): Fields;
}

export interface Format {
  extensions: string[];
  recognises(text: string): boolean;
  /** Gives null where it passes over something, so that the caller can rest even in a file without entries. */
  pieces(text: string): Iterable<Piece | null>;
}

/** The cause of an entry or a file that cannot be read, in words for the person who saved it. */
export class Unreadable extends Error {}

export const MAX_ENTRY_LENGTH = 1_000_000;
const MAX_TITLE_LENGTH = 2000;

export function refusedPiece(line: number, cause: string): Piece {
  return {
    line,
    read() {
      throw new Unreadable(cause);
    },
  };
}

export function boundedPiece(line: number, length: number, read: () => Fields): Piece {
  return length > MAX_ENTRY_LENGTH ? refusedPiece(line, 'The entry is longer than 1 MB.') : { line, read };
}

/** Gives the line of each offset in a text, for offsets that never decrease. */
export function lineCounter(text: string): (offset: number) => number {
  let line = 1;
  let nextBreak = text.indexOf('\n');
  return (offset) => {
    for (; nextBreak !== -1 && nextBreak < offset; nextBreak = text.indexOf('\n', nextBreak + 1)) line++;
    return line;
  };
}

export function* linesOf(text: string): Generator<{ text: string; line: number }> {
  let line = 1;
  for (const match of text.matchAll(/([^\n]*)\n?/g)) yield { text: match[1] ?? '', line: line++ };
}

export function quoted(text: string): string {
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

export function readPiece(piece: Piece): Partial<Entry> {
  try {
    return toEntry(piece.read());
  } catch (error) {
    return { cause: causeOf(error) };
  }
}

export function causeOf(error: unknown): string {
  if (error instanceof Unreadable) return error.message;
  throw error;
}

export function toEntry(fields: Fields): Entry {
  const links = fields.url?.split(/\s+/).filter(Boolean) ?? [];
  const record = paperRecord({
    title: withoutMarkup(fields.title),
    authors: fields.authors?.filter(isName).map((name) => ({ name: withoutMarkup(name) })),
    abstract: withoutMarkup(fields.abstract).replace(/^\[No abstract available\]$/, ''),
    venue: withoutMarkup(fields.venue),
    year: yearOf(fields.year),
    doi: normalizeDoi(fields.doi ?? '') ?? firstOf([...(fields.doi?.split(/\s+/) ?? []), ...links], normalizeDoi),
    arxiv_id: arxivIdOf(fields, links),
  });
  if (record.title.length > MAX_TITLE_LENGTH) throw new Unreadable('The title is longer than 2,000 characters.');
  const lostId = record.arxiv_id ? undefined : tidy(fields.arxiv_id) || (!record.doi && tidy(fields.doi));
  const cause = lostId ? notAnIdentifier(lostId) : undefined;
  if (!record.title && !record.arxiv_id && !record.doi) {
    throw new Unreadable(cause ?? 'The entry has no title, DOI or arXiv id.');
  }
  const details: CitationDetails = {
    type: workType(fields.type),
    volume: wholeNumber(tidy(fields.volume)),
    issue: wholeNumber(tidy(fields.issue)),
    pages: tidy(fields.pages)?.replace(/ ?[-–—]+ ?/g, '-'),
    publisher: tidy(fields.publisher),
    url: tidy(links.find((link) => /^https?:\/\/[^{}\\]+$/i.test(link))),
  };
  const key = tidy(fields.citation_key)?.replace(/[\s,{}()"#%\\=~]/g, '');
  return {
    reference: { ...record, ...details, citation_key: key?.slice(0, 200).toWellFormed() || null },
    attachments: fields.attachments ?? [],
    cause,
  };
}

export function notAnIdentifier(text: string): string {
  const rounded = /^\d{3,4}[.,]\d{1,5}$/.test(text) ? ' A spreadsheet may have treated it as a number.' : '';
  return `${quoted(text)} is not an arXiv id or a DOI.${rounded}`;
}

/** Ids have had five digits after the dot since 2015: a shorter one lost its last zero, and names no paper. */
export function wholeArxivId(text: string): string | null {
  const id = normalizeArxivId(text);
  return id && /^(?:1[5-9]|[2-9]\d)\d\d\.\d{4}$/.test(id) ? null : id;
}

function arxivIdOf(fields: Fields, links: string[]): string | null {
  const mentions = [
    // Google Scholar: "arXiv preprint arXiv:…". DBLP: journal "CoRR", volume "abs/…". Zotero: a line of the note.
    /arxiv:\s*(\S+)/i.exec(`${fields.venue} ${fields.volume} ${fields.issue}`)?.[1],
    /^abs\/(\S+)/.exec(fields.volume ?? '')?.[1],
    /^(?:_eprint|arxiv):\s*(\S+)/im.exec(fields.note ?? '')?.[1],
  ];
  return firstOf([fields.arxiv_id, ...links, ...mentions], wholeArxivId);
}

function firstOf(texts: (string | undefined)[], read: (text: string) => string | null): string | null {
  return texts.map((text) => (text ? read(text) : null)).find(Boolean) ?? null;
}

function yearOf(text = ''): number | null {
  const year = /(?<!\d)(?:1[5-9]|20)\d\d(?=(?:\d{4})?(?!\d))/.exec(text.replace(/^([12])[,. ](\d{3})$/, '$1$2'))?.[0];
  return year ? Number(year) : null;
}

const TYPE_BY_NAME = new Map(
  Object.entries(WORK_TYPES).flatMap(([type, names]) =>
    [type, ...names].map((name) => [name.toLowerCase(), type as WorkType]),
  ),
);

function workType(name = ''): WorkType | undefined {
  return TYPE_BY_NAME.get(name.trim().toLowerCase());
}

/** Data tools write 12 as 12.0 in a column with gaps. */
function wholeNumber(text: string | undefined): string | undefined {
  return text?.replace(/^(\d+)\.0$/, '$1');
}

function tidy(text = ''): string | undefined {
  return (
    text
      .toWellFormed()
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim() || undefined
  );
}
