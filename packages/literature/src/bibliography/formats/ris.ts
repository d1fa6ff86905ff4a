import { givenFirst } from '../names.ts';
import { boundedPiece, type Fields, type Format, linesOf, MAX_ENTRY_LENGTH, type Piece } from '../reference.ts';

type Tags = Map<string, string[]>;

const TAGGED = /^\s{0,8}([a-z][a-z0-9])[ \t\u00a0]+[-–—](?:\s+(.*))?$/is;

export const ris: Format = {
  extensions: ['ris'],
  recognises: (text) => /^[ \t]*TY\s+[-–—]\s/im.test(text),

  *pieces(text): Generator<Piece | null> {
    let open: { line: number; length: number; tags: Tags } | undefined;
    let values: string[] = [];
    for (const { text: row, line } of linesOf(`${text}\nER  -`)) {
      const [, name, value = ''] = TAGGED.exec(row) ?? [];
      const tag = name?.toUpperCase();
      if (open && (tag === 'ER' || tag === 'TY')) {
        const { tags } = open;
        yield boundedPiece(open.line, open.length, () => fieldsOf(tags));
        open = undefined;
      }
      if (open && open.length > MAX_ENTRY_LENGTH) {
        // It will be refused, so nothing more of it is kept.
      } else if (tag && tag !== 'ER') {
        open ??= { line, length: 0, tags: new Map() };
        values = open.tags.getOrInsert(tag, []);
        values.push(value.trim());
      } else if (open && row.trim()) {
        values[values.length - 1] += `\n${row.trim()}`;
      }
      if (open) open.length += row.length;
      if (line % 1000 === 0) yield null;
    }
  },
};

function fieldsOf(tags: Tags): Fields {
  const all = (...names: string[]): string[] => names.flatMap((name) => tags.get(name) ?? []).filter(Boolean);
  const first = (...names: string[]): string | undefined => all(...names)[0];
  const authors = all('AU', 'A1');
  const id = first('ID');
  return {
    type: first('TY'),
    // EndNote puts its record number here, and RefWorks puts one before the key.
    citation_key: id?.replace(/^\d+$|^RefID:\d+-?/, ''),
    title: first('TI', 'T1', 'CT', 'BT'),
    authors: (authors.length > 0 ? authors : all('A2', 'ED')).flatMap((names) => names.split('\n')).map(authorOf),
    abstract: all(first('AB') ? 'AB' : 'N2').join(' '),
    year: first('PY', 'Y1', 'DA'),
    venue: first('T2', 'JF', 'JO', 'JA', 'J2'),
    doi: first('DO', 'DI'),
    url: all('UR', 'L2', 'LK').join(' '),
    note: all('AN', 'N1').join('\n'),
    volume: first('VL'),
    issue: first('IS'),
    pages: [...new Set([first('SP'), first('EP')])].filter(Boolean).join('-'),
    publisher: first('PB', 'PU'),
    attachments: all('L1', 'L2', 'L4').flatMap((paths) => paths.split('\n')),
  };
}

/** A final comma marks the name of an organisation. */
function authorOf(name: string): string {
  return name.endsWith(',') ? name.slice(0, -1) : givenFirst(name);
}
