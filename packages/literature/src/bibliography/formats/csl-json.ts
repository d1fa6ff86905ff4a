import { mapKeys } from 'es-toolkit';
import { z } from 'zod';
import { authorsOfCell } from '../names.ts';
import {
  boundedPiece,
  type Fields,
  type Format,
  lineCounter,
  type Piece,
  refusedPiece,
  Unreadable,
} from '../reference.ts';

const Scalar = z.union([z.string(), z.number()]).transform(String);
// Crossref's flavour wraps titles in a list.
const Text = z
  .union([Scalar, z.array(Scalar).transform(([first]) => first)])
  .nullish()
  .transform((text) => text ?? undefined);

const Name = z.union([
  z.string().transform(authorsOfCell),
  z
    .object({
      literal: Text,
      name: Text,
      given: Text,
      'dropping-particle': Text,
      'non-dropping-particle': Text,
      family: Text,
      suffix: Text,
    })
    .transform(({ literal, name, ...parts }) => [literal ?? name ?? Object.values(parts).filter(Boolean).join(' ')]),
]);
const Names = z.union([z.array(Name).transform((names) => names.flat()), Name]).nullish();

const Issued = z.union([
  Scalar,
  z
    .object({ 'date-parts': z.array(z.array(Text)).nullish(), raw: Text, literal: Text })
    .transform((date) => date['date-parts']?.[0]?.[0] ?? date.raw ?? date.literal),
]);

const Item = z.object({
  id: Text,
  'citation-key': Text,
  type: Text,
  title: Text,
  author: Names,
  editor: Names,
  issued: Issued.nullish(),
  abstract: Text,
  'container-title': Text,
  DOI: Text,
  URL: Text,
  arxiv_id: Text,
  note: Text,
  number: Text,
  volume: Text,
  issue: Text,
  page: Text,
  publisher: Text,
});

/** What lists that people's own scripts write call CSL's fields. */
const CSL_NAMES = new Map(
  Object.entries({
    authors: 'author',
    year: 'issued',
    venue: 'container-title',
    journal: 'container-title',
    doi: 'DOI',
    url: 'URL',
  }),
);

export const cslJson: Format = {
  extensions: ['json', 'jsonl'],
  recognises: (text) => /^\s*(?:\[\s*)?\{\s*"/.test(text),

  /** Items are cut out one by one: each has its line, and a broken one costs only itself. */
  *pieces(text): Generator<Piece | null> {
    const lineAt = lineCounter(text);
    const token = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[{}]/g;
    token.lastIndex = /^\s*\{\s*"(?:items|references)"\s*:\s*\[/.exec(text)?.[0].length ?? 0;
    let depth = 0;
    let start = 0;
    for (let match; (match = token.exec(text));) {
      if (match[0] === '{' && depth++ === 0) start = match.index;
      if (match[0] === '}' && depth > 0 && --depth === 0) {
        const source = text.slice(start, token.lastIndex);
        yield boundedPiece(lineAt(start), source.length, () => fieldsOf(source));
      } else yield null;
    }
    if (depth > 0)
      yield refusedPiece(lineAt(start), 'A brace of this item is never closed, so nothing after it was read.');
  },
};

function fieldsOf(source: string): Fields {
  const given = parseJson(source);
  const parsed = Item.safeParse({
    ...mapKeys(given, (_, key) => CSL_NAMES.get(key.toLowerCase()) ?? key.toLowerCase()),
    ...given,
  });
  if (!parsed.success) throw new Unreadable(`The field "${String(parsed.error.issues[0]?.path[0])}" is not CSL JSON.`);
  const item = parsed.data;
  return {
    // In CSL an "article" is a preprint.
    type: item.type === 'article' ? 'misc' : item.type,
    // Zotero's own ids are addresses or numbers; Pandoc's are citation keys.
    citation_key: item['citation-key'] ?? item.id?.replace(/^(?:https?:.*|[\d.]+(?:\/.*)?)$/s, ''),
    title: item.title,
    authors: item.author ?? item.editor ?? [],
    abstract: item.abstract,
    year: item.issued ?? undefined,
    venue: item['container-title'],
    doi: item.DOI,
    arxiv_id: item.arxiv_id,
    url: item.URL,
    note: [item.number, item.note].join('\n'),
    volume: item.volume,
    issue: item.issue,
    pages: item.page,
    publisher: item.publisher,
  };
}

function parseJson(source: string): Record<string, unknown> {
  try {
    return JSON.parse(source) as Record<string, unknown>;
  } catch (error) {
    throw new Unreadable(
      `The item is not valid JSON: ${(error as Error).message.replace(/ in JSON at position.*/s, '')}.`,
    );
  }
}
