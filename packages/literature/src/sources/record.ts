import { decodeHTMLStrict } from 'entities';
import { isArxivDoi, normalizeArxivId, normalizeDoi, titleKey } from './identifiers.ts';

/** What any source or file says about a paper. */
export interface PaperRecord {
  /** Empty where the source gives none. */
  title: string;
  /** Given name first. */
  authors: { name: string }[];
  affiliations: string[];
  abstract: string | null;
  /** Without its version. */
  arxiv_id: string | null;
  doi: string | null;
  year: number | null;
  published_at: string | null;
  venue: string | null;
  categories: string[];
  retracted: boolean;
}

export type PaperIds = Partial<Pick<PaperRecord, 'arxiv_id' | 'doi'>>;

type Loose<T> = { [Key in keyof T]?: T[Key] | null | undefined };

/** Cleans text, normalises the ids and fills in what is missing. */
export function paperRecord(raw: Loose<PaperRecord>): PaperRecord {
  const doi = normalizeDoi(raw.doi ?? '');
  const time = Date.parse(raw.published_at ?? '');
  const published = isYear(new Date(time).getUTCFullYear()) ? new Date(time) : null;
  return {
    title: cleanText(raw.title),
    authors: (raw.authors ?? [])
      .map(({ name }) => ({ name: cleanText(name) }))
      .filter(({ name }) => /\p{L}/u.test(name)),
    affiliations: distinct(raw.affiliations),
    abstract: cleanText(raw.abstract) || null,
    arxiv_id: normalizeArxivId(raw.arxiv_id ?? '') ?? normalizeArxivId(doi ?? ''),
    doi: doi && !isArxivDoi(doi) ? doi : null,
    year: isYear(raw.year) ? raw.year : (published?.getUTCFullYear() ?? null),
    published_at: published?.toISOString() ?? null,
    venue: cleanText(raw.venue) || null,
    categories: distinct(raw.categories),
    retracted: raw.retracted ?? false,
  };
}

/** Search engines always answer something, so a hit counts only when it bears the title that was asked for. */
export function withTitle(title: string, hits: PaperRecord[]): PaperRecord | null {
  const key = titleKey(title);
  return hits.find((hit) => titleKey(hit.title) === key) ?? null;
}

const BLOCK_TAG = /<\/?(?:jats:)?(?:p|sec|title|br|list|list-item|div)(?:\s[^<>]*)?\/?>/gi;
const INLINE_TAG =
  /<\/?(?:(?:jats|mml):[\w-]+|i|b|u|em|strong|su[bp]|scp?|span|italic|bold|tt)(?:\s+[\w:-]+=[^<>]*)?\/?>/gi;

/** Publishers send titles and abstracts as JATS or HTML. Only known tags go, since `p < 0.05` is text. */
export function withoutMarkup(text: string | null | undefined): string {
  const body = (text ?? '').replace(/^\s*<jats:title>\s*(?:abstract|summary)\s*<\/jats:title>/i, '');
  return decodeHTMLStrict(body.replace(BLOCK_TAG, ' ').replace(INLINE_TAG, ''));
}

function cleanText(text: string | null | undefined): string {
  return (text ?? '')
    .toWellFormed()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
}

function distinct(texts: string[] | null | undefined): string[] {
  return [...new Set(texts?.map(cleanText))].filter(Boolean);
}

function isYear(year: number | null | undefined): year is number {
  return year != null && Number.isInteger(year) && year >= 1000 && year <= 9999;
}
