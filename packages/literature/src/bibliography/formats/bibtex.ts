import { plugins } from '@citation-js/core';
import '@citation-js/plugin-bibtex';
import { attempt, memoize, once } from 'es-toolkit';
import { givenFirst, splitOutsideBraces } from '../names.ts';
import {
  boundedPiece,
  type Fields,
  type Format,
  lineCounter,
  MAX_ENTRY_LENGTH,
  type Piece,
  refusedPiece,
  Unreadable,
} from '../reference.ts';
import { decodeTex } from '../tex.ts';

type Properties = Record<string, string | undefined>;

interface Block {
  type: string;
  start: number;
  key?: string;
  /** What follows the opening bracket, without the closing one. Null where it is never closed. */
  body: string | null;
}

export const bibtex: Format = {
  extensions: ['bib', 'bibtex'],
  recognises: (text) => /^[ \t]*@[a-z]+\s*[{(]/im.test(text),

  *pieces(text): Generator<Piece | null> {
    const lineAt = lineCounter(text);
    const macros = new Map<string, string>();
    const parentOf = crossReferences(text, macros);
    for (const { type, start, key, body } of blocksOf(text)) {
      const line = lineAt(start);
      if (type === 'comment' || type === 'preamble') {
        yield null;
      } else if (body === null) {
        yield { ...refusedPiece(line, 'A brace is opened in this entry and never closed.'), key };
      } else if (type === 'string' && body.length <= MAX_ENTRY_LENGTH) {
        try {
          for (const [name, value = ''] of Object.entries(parseFields(body, macros, line))) macros.set(name, value);
          yield null;
        } catch (error) {
          yield refusedPiece(line, (error as Unreadable).message);
        }
      } else {
        const piece = boundedPiece(line, body.length, () => {
          const { key, own } = parseEntry(body, macros, line);
          const parent = own.crossref ? parentOf(own.crossref) : {};
          const inherited = {
            booktitle: parent.booktitle ?? parent.title,
            year: parent.year,
            publisher: parent.publisher,
          };
          return fieldsOf(type, key, { ...inherited, ...own });
        });
        yield { ...piece, key };
      }
    }
  },
};

/** The parser stops at a file's first fault, so it is given one entry at a time. */
function* blocksOf(text: string): Generator<Block> {
  const opening = /^[ \t]*%.*|@([a-z]+)\s*([{(])/gim;
  // A comment that is never closed hides no entry, and its stretch is not searched again.
  let openCommentEnd = 0;
  for (let match; (match = opening.exec(text));) {
    const [, name, bracket] = match;
    const type = name?.toLowerCase() ?? 'comment';
    if (!name || (type === 'comment' && match.index < openCommentEnd)) {
      yield { type, start: match.index, body: null };
      continue;
    }
    const { end, closed } = endOfBlock(text, opening.lastIndex, type !== 'comment');
    const inside = text.slice(opening.lastIndex, end);
    const parenthesised = bracket === '(' && inside.includes(')') ? inside.slice(0, inside.lastIndexOf(')')) : null;
    const key = /^([^,=]*)(?:,|$)/.exec(inside)?.[1]?.trim();
    yield { type, start: match.index, key, body: closed ? inside : parenthesised };
    if (closed || type !== 'comment') opening.lastIndex = end;
    else openCommentEnd = end;
  }
}

function endOfBlock(text: string, from: number, stopAtNextEntry: boolean): { end: number; closed: boolean } {
  const token = /\\[\\{}]|[{}]|\n[ \t]*@([a-z]+)\s*[{(]/gi;
  token.lastIndex = from;
  let depth = 1;
  for (let match; (match = token.exec(text));) {
    if (match[1] && (stopAtNextEntry || match[1].toLowerCase() === 'comment'))
      return { end: match.index, closed: false };
    if (match[0].endsWith('{') && !match[0].startsWith('\\')) depth++;
    else if (match[0] === '}' && --depth === 0) return { end: match.index, closed: true };
  }
  return { end: text.length, closed: false };
}

/** Looks up the entry that a `crossref` field names, which by BibTeX's rule comes later in the file. */
function crossReferences(text: string, macros: Map<string, string>): (key: string) => Properties {
  const bodies = once(() => {
    const byKey = new Map<string, string>();
    const opening = /@(?:proceedings|book|collection)\s*\{(?=\s*([^\s,{}]{1,200}))/gi;
    for (let match; (match = opening.exec(text));) {
      const { end } = endOfBlock(text, opening.lastIndex, true);
      if (end - opening.lastIndex <= MAX_ENTRY_LENGTH)
        byKey.set(match[1]!.toLowerCase(), text.slice(opening.lastIndex, end));
      opening.lastIndex = end;
    }
    return byKey;
  });
  // A parent's fault is reported when its own turn comes.
  const parse = memoize((key: string) => attempt(() => parseEntry(bodies().get(key) ?? '', macros, 1).own)[1] ?? {});
  return (key) => parse(key.toLowerCase());
}

/** Scopus writes keys with spaces and Mendeley leaves them out, which the parser refuses. */
function parseEntry(body: string, macros: Map<string, string>, line: number): { key: string; own: Properties } {
  const [head = '', key = ''] = /^([^,=]*)(?:,|$)/.exec(body) ?? [];
  return { key: key.trim(), own: parseFields(head.replace(/[^\n]/g, '') + body.slice(head.length), macros, line) };
}

function parseFields(body: string, macros: Map<string, string>, line: number): Properties {
  const used = new Set(Array.from(body.matchAll(/[=#]\s*([a-z_][\w:+-]*)/gi), ([, name = '']) => name.toLowerCase()));
  const definitions = [...used]
    .filter((name) => macros.has(name))
    .map((name) => `@string{${name}={${macros.get(name)}}}`);
  // Scopus numbers some fields: "funding_text 1".
  const fields = body.replace(/^([ \t]*\w+)[ \u00a0](\d+ ?=)/gm, '$1$2');
  const source = `${definitions.join('').replaceAll('\n', ' ')}@misc{key,${fields}\n}`;
  if (source.length > 2 * body.length + 100_000) throw new Unreadable('Its @string abbreviations are too long.');
  try {
    const [entry] = plugins.input.data(source, '@bibtex/text');
    // Bare numbers come back as numbers, whatever the parser's types say.
    const properties: Record<string, string | number> = entry?.properties ?? {};
    return Object.fromEntries(Object.entries(properties).map(([name, value]) => [name, String(value)]));
  } catch (error) {
    const offset = Number(/at line (\d+)/.exec((error as Error).message)?.[1] ?? 1) - 1;
    throw new Unreadable(`A comma, quote, brace or "=" is missing or misplaced near line ${line + offset}.`);
  }
}

function fieldsOf(type: string, key: string, properties: Properties): Fields {
  const raw = (...names: string[]): string => names.map((name) => properties[name]).find(Boolean) ?? '';
  const text = (...names: string[]): string => decodeTex(raw(...names));
  const verbatim = (...names: string[]): string => raw(...names).replace(/\{\\([_%&#~])\}|\\([_%&#])/g, '$1$2');
  const fromArxiv = /^(?:arxiv)?$/i.test(text('archiveprefix', 'eprinttype'));
  return {
    type,
    citation_key: key,
    title: [text('title'), text('subtitle')].filter(Boolean).join(': '),
    authors: splitOutsideBraces(raw('author', 'editor'), /\sand(?=\s)/).map((name) => decodeTex(givenFirst(name))),
    abstract: text('abstract'),
    year: text('year', 'date'),
    venue: text('journal', 'journaltitle', 'booktitle'),
    doi: verbatim('doi').replace(/[{}]/g, ''),
    arxiv_id: fromArxiv ? text('eprint', 'arxivid', 'arxiv') : '',
    url: `${verbatim('url', 'ee')} ${/https?:[^\s}]+/.exec(verbatim('howpublished'))?.[0] ?? ''}`,
    note: text('note'),
    volume: text('volume'),
    issue: text('number', 'issue'),
    pages: text('pages'),
    publisher: text('publisher', 'institution', 'school'),
    attachments: attachmentsOf(raw('file', 'pdf')),
  };
}

/** Zotero, JabRef and Mendeley write `description:path:type`, joined by semicolons; Better BibTeX only the paths. */
function attachmentsOf(field: string): string[] {
  const files = field.replaceAll(String.raw`$\backslash$`, '\\').match(/(?:\\.|[^;\\])+/gs) ?? [];
  return files.map((file) => {
    const parts = file.split(/(?<!\\):/);
    const path = parts.length >= 3 ? parts.slice(1, -1).join(':') : file;
    return path.replace(/\{\\[^{}]*(?:\{[^{}]*\})?\}/g, decodeTex).replace(/\\([\\:;])/g, '$1');
  });
}
