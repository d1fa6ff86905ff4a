import { distance } from 'fastest-levenshtein';
import type { CitationNote } from '#contract';
import { foldText, type PaperRecord, titleKey } from '#literature';

const EXACT = 0.92;
const MINOR = 0.75;
/** Authors retitle a preprint from one version to the next. */
const RETITLED = 0.4;
const ORGANISATION = /^\S+$|^[^,.]*\b(?:Team|AI|Collaboration|Consortium|Group|Research|Labs?)\b/;
const RETRACTION_MARK = /^\W*(?:retracted|withdrawn)(?: article| paper)?\W+/i;

/** What an entry says. `text` is all of an entry whose title is a guess. */
export interface Claimed extends PaperRecord {
  text?: string | undefined;
}

function likeness(one: string, other: string): number {
  const [a, b] = [titleKey(one), titleKey(other)];
  return 1 - distance(a, b) / Math.max(a.length, b.length, 1);
}

/** From 0 to 1. A title that lacks only its subtitle is near, but not exact. */
export function titleLikeness({ title, text = '' }: Claimed, record: PaperRecord): number {
  const theirs = record.title.replace(RETRACTION_MARK, '');
  if (titleKey(theirs).length >= 20 && titleKey(text).includes(titleKey(theirs))) return 1;
  const mainTitle = (whole: string): string => whole.split(/[:?] | [-–—] /)[0]!;
  const isShortened = likeness(mainTitle(title), theirs) >= EXACT || likeness(title, mainTitle(theirs)) >= EXACT;
  return Math.max(likeness(title, theirs), isShortened ? MINOR : 0);
}

const namesIn = (name: string): string[] => foldText(name).match(/\p{L}{2,}/gu) ?? [];

/** Chinese titles and names, among others, are often indexed in translation. */
const isLatin = (text: string): boolean =>
  2 * text.replaceAll(/\P{sc=Latin}/gu, '').length > text.replaceAll(/\P{L}/gu, '').length;

/**
 * Whether the entry names the record's authors, or its `first` few. Null where they cannot be compared. Word order
 * varies, so a family name may stand anywhere in the other name.
 */
function sharesAuthor(claimed: Claimed, record: PaperRecord, first = Infinity): boolean | null {
  const ours = claimed.text ?? claimed.authors.map(({ name }) => name).join(', ');
  const theirs = record.authors.slice(0, first).map(({ name }) => name);
  if (!ours || theirs.length === 0 || isLatin(ours) !== isLatin(theirs.join())) return null;
  const words = new Set(namesIn(ours));
  if (theirs.some((name) => words.has(namesIn(name).at(-1) ?? ''))) return true;
  // A company or a team is indexed by its members' names, or the other way round.
  return [ours, theirs.join(', ')].some((names) => ORGANISATION.test(names)) ? null : false;
}

/** Most of the entry's authors are not the work's. An index may list the first author alone. */
function addsAuthors({ authors }: Claimed, record: PaperRecord): boolean {
  const theirs = new Set(record.authors.flatMap(({ name }) => namesIn(name)));
  const strangers = authors.filter(({ name }) => !namesIn(name).some((word) => theirs.has(word)));
  return record.authors.length > 1 && 2 * strangers.length > authors.length;
}

/**
 * For a search hit. Invented titles resemble real ones, and family names repeat, so a title that is only alike needs
 * the year and the first author. Under the same title, either the year or an author will do.
 */
export function isFoundByTitle(claimed: Claimed, record: PaperRecord): boolean {
  const score = titleLikeness(claimed, record);
  if (score >= EXACT) return sharesAuthor(claimed, record) !== false || !isYearWrong(claimed, record);
  return score >= MINOR && sharesAuthor(claimed, record, 1) !== false && !isYearWrong(claimed, record);
}

/** For the work that the entry's DOI or arXiv id leads to. */
export function isFoundById(claimed: Claimed, record: PaperRecord): boolean {
  if (!claimed.title || !record.title) return true;
  if (isLatin(claimed.title) !== isLatin(record.title)) return !isYearWrong(claimed, record);
  const score = titleLikeness(claimed, record);
  const isRetitled =
    score >= RETITLED && !!record.arxiv_id && sharesAuthor(claimed, record) && !isYearWrong(claimed, record);
  return score >= MINOR || Boolean(isRetitled);
}

function isYearWrong(claimed: Claimed, record: PaperRecord): boolean {
  return claimed.year !== null && record.year !== null && Math.abs(claimed.year - record.year) > 1;
}

export function differences(claimed: Claimed, record: PaperRecord): CitationNote[] {
  const shares = sharesAuthor(claimed, record);
  const found: [CitationNote, boolean][] = [
    ['wrong_year', isYearWrong(claimed, record)],
    ['title_differs', Boolean(claimed.title && record.title) && titleLikeness(claimed, record) < EXACT],
    ['authors_differ', shares === false || (shares === true && addsAuthors(claimed, record))],
  ];
  return found.flatMap(([note, holds]) => (holds ? note : []));
}

/** arXiv has no field for a withdrawal; authors say so in the abstract. */
export function isRetracted({ retracted, title, abstract }: PaperRecord): boolean {
  const isWithdrawn = /^(?:this|the) (?:paper|article|submission|manuscript) (?:has been|is|was) withdrawn/i;
  return retracted || /^(?:RETRACTED|WITHDRAWN)\b/.test(title) || isWithdrawn.test(abstract ?? '');
}
