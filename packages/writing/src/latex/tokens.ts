import type { Place } from './document.ts';

export interface Token extends Place {
  /** A `sign` is one character that means something to TeX. `literal` is an address or inline code. */
  kind: 'command' | 'sign' | 'text' | 'space' | 'paragraph' | 'literal' | 'embedded';
  /** A command is without its backslash. An embedded file is its name, a line break and its text. */
  value: string;
  /** The macros whose expansion gave it. */
  within?: string[];
}

const VERBATIM = String.raw`[vVBL]{1,2}erbatim\*?|lstlisting|minted|comment|alltt|filecontents\*?`;
const TOKEN = new RegExp(
  [
    String.raw`(?<comment>%[^\n]*(?:\n[ \t]*(?![ \t\n]))?)`,
    String.raw`\\begin\s?\{(?<verbatim>${VERBATIM})\}`,
    String.raw`\\(?:verb\*?|lstinline(?:\[[^\]\n]{0,200}\])?|mintinline\{\w+\})(?:\{(?<braced>[^}\n]{0,2000})\}|(?<fence>[^a-zA-Z\s])(?<code>[^\n]{0,2000}?)\k<fence>)`,
    String.raw`\\(?:url|path|nolinkurl|href|doi)\s?\{(?<address>(?:[^{}\n#]|#(?![1-9]\})){0,2000})\}`,
    String.raw`\\(?<command>[a-zA-Z@]+|[^])`,
    String.raw`(?<sign>#[1-9]|\$\$|[{}[\]()$&~*#=])`,
    String.raw`(?<space>\s+)`,
    String.raw`[^\\%{}[\]()$&~*#=\s]+|\\`,
  ].join('|'),
  'y',
);

/** A file as tokens, without comments and verbatim text. */
export function tokenize(file: string, source: string): Token[] {
  const text = source.replace(/^\ufeff/, '').replace(/\r+\n?/g, '\n');
  const tokens: Token[] = [];
  for (let at = 0, line = 1; at < text.length;) {
    TOKEN.lastIndex = at;
    const match = TOKEN.exec(text)!;
    const { comment, verbatim, braced, code, address, command, sign, space } = match.groups!;
    const add = (kind: Token['kind'], value: string): void => void tokens.push({ kind, value, file, line });
    let end = at + match[0].length;

    if (verbatim) {
      const closing = `\\end{${verbatim}}`;
      const bodyEnd = text.indexOf(closing, end);
      const body = text.slice(end, bodyEnd === -1 ? undefined : bodyEnd);
      if (verbatim.startsWith('filecontents')) add('embedded', body.replace(/^(?:\[[^\]]*\])?\{([^}]*)\}.*/, '$1'));
      const label = verbatim === 'lstlisting' && /^\s?\[[^\]]{0,500}?\blabel ?= ?\{?([^,}\]]+)/.exec(body)?.[1];
      if (label) tokens.push(...tokenize(file, `\\label{${label}}`).map((token) => ({ ...token, line })));
      end += body.length + closing.length;
    } else if (command) add('command', command);
    else if (sign) add('sign', sign);
    else if (space) add(space.indexOf('\n') < space.lastIndexOf('\n') ? 'paragraph' : 'space', ' ');
    else if ((braced ?? code ?? address) !== undefined) add('literal', `${braced ?? code ?? address}`);
    else if (!comment) add('text', match[0]);

    for (; at < end; at++) if (text[at] === '\n') line++;
  }
  return tokens;
}

export function isSign(token: Token | undefined, sign: string): boolean {
  return token?.kind === 'sign' && token.value === sign;
}

/** Tokens as they were written, for names, keys and paths. */
export function spell(tokens: Token[]): string {
  return tokens
    .map(({ kind, value }) => (kind === 'command' ? `\\${value}` : value))
    .join('')
    .trim();
}
