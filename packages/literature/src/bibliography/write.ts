import { isEqual } from 'es-toolkit';
import Papa from 'papaparse';
import type { ExportFormat } from '#contract';
import { FORMULA_START } from './formats/csv.ts';
import { authorsOfCell, givenFirst, isOrganisation, nameParts } from './names.ts';
import { type Reference, WORK_TYPES, type WorkType } from './reference.ts';
import { encodeBibtex, encodeBibtexName } from './tex.ts';

interface Writer {
  extension: string;
  type: string;
  head: string;
  entry: (reference: Reference) => string;
}

const CSV_COLUMNS: Record<string, (reference: Reference) => string | number | null | undefined> = {
  Title: ({ title }) => title,
  Authors: ({ authors }) => csvAuthors(authors.map(({ name }) => name)),
  Year: ({ year }) => year,
  Venue: ({ venue }) => venue,
  DOI: ({ doi }) => doi,
  // Without the prefix a spreadsheet would take 1706.03760 for a number, and drop the zero.
  'arXiv id': ({ arxiv_id }) => arxiv_id && `arXiv:${arxiv_id}`,
  URL: urlOf,
  'Citation key': ({ citation_key }) => citation_key,
  Type: typeOf,
  Volume: ({ volume }) => volume,
  Issue: ({ issue }) => issue,
  Pages: ({ pages }) => pages,
  Publisher: ({ publisher }) => publisher,
  Abstract: ({ abstract }) => abstract,
};

export const WRITERS = {
  bibtex: { extension: 'bib', type: 'application/x-bibtex', head: '', entry: bibtexEntry },
  ris: { extension: 'ris', type: 'application/x-research-info-systems', head: '', entry: risEntry },
  csv: {
    extension: 'csv',
    type: 'text/csv',
    // Excel reads UTF-8 only after a byte order mark.
    head: `\uFEFF${csvRow(Object.keys(CSV_COLUMNS))}`,
    entry: (reference) => csvRow(Object.values(CSV_COLUMNS).map((cell) => String(cell(reference) ?? ''))),
  },
} satisfies Record<ExportFormat, Writer>;

function typeOf({ type, venue }: Reference): WorkType {
  if (type) return type;
  if (!venue) return 'misc';
  return /\b(?:conference|workshop|symposium|meeting)\b/i.test(venue) ? 'inproceedings' : 'article';
}

function urlOf({ url, arxiv_id, doi }: Reference): string | null {
  if (url) return url;
  if (arxiv_id) return `https://arxiv.org/abs/${arxiv_id}`;
  return doi && `https://doi.org/${encodeURIComponent(doi).replaceAll('%2F', '/')}`;
}

export function bibtexEntry(reference: Reference): string {
  const type = typeOf(reference);
  const tex = (text: string | null | undefined): string => encodeBibtex(text ?? '');
  const publisherField = { phdthesis: 'school', techreport: 'institution' }[type as string] ?? 'publisher';
  const fields = {
    // The inner braces keep bibliography styles from changing "BERT" to "Bert".
    title: `{${tex(reference.title)}}`,
    author: reference.authors.map(({ name }) => bibtexName(name)).join(' and '),
    year: reference.year,
    [type === 'article' ? 'journal' : 'booktitle']: tex(reference.venue),
    volume: tex(reference.volume),
    number: tex(reference.issue),
    pages: tex(reference.pages).replace('-', '--'),
    [publisherField]: tex(reference.publisher),
    // A DOI with braces would break the file; the address below still carries it.
    doi: reference.doi?.replace(/.*[{}\\].*/, ''),
    eprint: reference.arxiv_id,
    archiveprefix: reference.arxiv_id && 'arXiv',
    primaryclass: reference.arxiv_id && tex(reference.categories[0]),
    url: urlOf(reference),
    abstract: tex(reference.abstract),
  };
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? [`  ${name} = {${value}},\n`] : []));
  return `@${type}{${reference.citation_key},\n${lines.join('')}}\n\n`;
}

/** "Family, Given" where that reads back as the same name; otherwise the name has to be kept whole. */
function familyFirst(name: string, order: ('family' | 'given' | 'suffix')[]): string | null {
  const parts = nameParts(name);
  const inverted = order
    .map((part) => parts[part])
    .filter(Boolean)
    .join(', ');
  return isOrganisation(name) || /\band\b/i.test(name) || givenFirst(inverted) !== name ? null : inverted;
}

function bibtexName(name: string): string {
  const inverted = familyFirst(name, ['family', 'suffix', 'given']);
  return inverted ? encodeBibtexName(inverted) : `{${encodeBibtexName(name)}}`;
}

function risEntry(reference: Reference): string {
  const [firstPage, ...lastPage] = reference.pages?.split('-') ?? [];
  const tags = [
    ['TY', WORK_TYPES[typeOf(reference)][0]],
    ['ID', reference.citation_key],
    ['TI', reference.title],
    ...reference.authors.map(({ name }) => ['AU', familyFirst(name, ['family', 'given', 'suffix']) ?? `${name},`]),
    ['PY', reference.year],
    ['T2', reference.venue],
    ['VL', reference.volume],
    ['IS', reference.issue],
    ['SP', firstPage],
    ['EP', lastPage.join('-')],
    ['PB', reference.publisher],
    ['DO', reference.doi],
    ['AN', reference.arxiv_id && `arXiv:${reference.arxiv_id}`],
    ['UR', urlOf(reference)],
    ['AB', reference.abstract],
  ];
  return `${tags.flatMap(([tag, value]) => (value ? [`${tag}  - ${value}\r\n`] : [])).join('')}ER  - \r\n\r\n`;
}

/** Braces keep a name whole where it would be read as several, or in another order. */
function csvAuthors(names: string[]): string {
  const plain = names.join('; ');
  return isEqual(authorsOfCell(plain), names) ? plain : names.map((name) => `{${name}}`).join('; ');
}

function csvRow(cells: string[]): string {
  return `${Papa.unparse([cells], { quotes: true, escapeFormulae: FORMULA_START })}\r\n`;
}
