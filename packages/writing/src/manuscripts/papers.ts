import type { PaperFact } from '#contract';
import type { Tx } from '#db';
import { type KnownPaper, urlOf } from '#ideas';
import { bibtexEntry, citeFrom, type Reference, stemOf, titleKey } from '#literature';
import type { BibEntry } from '../latex/index.ts';

const MAX_AUTHORS = 15;
const ACCENTS = new Map(
  Object.entries({ 0x300: '`', 0x301: "'", 0x302: '^', 0x303: '~', 0x304: '=', 0x306: 'u', 0x307: '.', 0x308: '"' })
    .concat(Object.entries({ 0x30a: 'r', 0x30b: 'H', 0x30c: 'v', 0x323: 'd', 0x326: 'c', 0x327: 'c', 0x328: 'k' }))
    .map(([code, command]) => [String.fromCodePoint(Number(code)), command]),
);

export interface Citable {
  reference: Reference;
  paper_id?: string | null;
  library_id?: string | null;
}

/** BibTeX counts bytes, so that an initial such as É would be cut in half. In braces it stays one letter. */
function forBibtex(letter: string, at: number, names: string): string {
  const [base = '', ...marks] = letter.normalize('NFD');
  if (/[a-z]/i.test(base) && marks.length > 0) {
    const accent = ACCENTS.get(marks.at(-1)!);
    return accent ? `{\\${accent}{${base}}}` : base;
  }
  return /[ {-]/.test(names[at - 1]!) ? `{\\relax ${letter}}` : letter;
}

/** The library's entry, without what styles would print twice or not at all. */
function entryOf(reference: Reference): string {
  const is_crowd = reference.authors.length > MAX_AUTHORS;
  const entry = bibtexEntry({ ...reference, abstract: null, authors: reference.authors.slice(0, MAX_AUTHORS) });
  return entry
    .replace(/(?<=^ {2}author = )\{.*(?=\},$)/m, (names) => {
      const letters = names.normalize().replaceAll(/(?![\p{ASCII}\p{sc=Han}])\p{L}/gu, forBibtex);
      return is_crowd ? `${letters} and others` : letters;
    })
    .replace(/^ {2}url = .*\n/m, (line) => (entry.includes('\n  doi = ') && line.includes('doi.org/') ? '' : line))
    .trim();
}

/** A paper keeps the key that it has in its library, or already in the manuscript, unless that names another work. */
export function paperFacts(citables: Citable[], entries: BibEntry[], earlier: PaperFact[]): PaperFact[] {
  const byKey = new Map(entries.map((entry) => [entry.key.toLowerCase(), entry]));
  const titles = new Map(earlier.map(({ key, title }) => [key.toLowerCase(), titleKey(title)]));
  const keys = new Map(earlier.map(({ key, title }) => [titleKey(title), key]));
  const facts = new Map<string, PaperFact>();
  for (const { reference, paper_id = null, library_id = null } of citables) {
    const { title, authors, year, abstract, citation_key } = reference;
    const work = titleKey(title);
    function isFree(key: string): boolean {
      const holder = titles.get(key.toLowerCase()) ?? byKey.get(key.toLowerCase())?.read().reference?.title;
      return holder === undefined ? !byKey.has(key.toLowerCase()) : titleKey(holder) === work;
    }
    const stem =
      keys.get(work) ?? (citation_key && /^[\w:./+-]+$/.test(citation_key) ? citation_key : stemOf(reference));
    let key = stem;
    for (let n = 2; !isFree(key); n++) key = `${stem}_${n}`;
    key = byKey.get(key.toLowerCase())?.key ?? key;
    titles.set(key.toLowerCase(), work);
    const names = authors.slice(0, MAX_AUTHORS).map(({ name }) => name);
    const bibtex = entryOf({ ...reference, citation_key: key });
    facts.getOrInsert(work, {
      key,
      paper_id,
      library_id,
      title,
      authors: names,
      year,
      url: urlOf(reference),
      abstract,
      bibtex,
    });
  }
  return [...facts.values()];
}

/** Gives them their keys for good, where they have none yet. */
export async function citeFromLibraries(tx: Tx, papers: KnownPaper[]): Promise<Citable[]> {
  const references = new Map<string, Reference>();
  const byLibrary = Map.groupBy(papers, ({ library_id }) => library_id!);
  for (const library_id of [...byLibrary.keys()].sort()) {
    const ids = byLibrary.get(library_id)!.map(({ id }) => id!);
    for (const [id, reference] of await citeFrom(tx, library_id, ids)) references.set(id, reference);
  }
  return papers.flatMap(({ id, library_id }) => {
    const reference = references.get(id!);
    return reference ? { reference, paper_id: id, library_id } : [];
  });
}
