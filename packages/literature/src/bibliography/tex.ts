// Only the parser's table of signs: the parser itself is large, and loads when a file is imported.
import signs from '@citation-js/plugin-bibtex/lib/input/unicode.json' with { type: 'json' };
import { invert } from 'es-toolkit';
import { MATHS_SIGNS } from './maths-signs.ts';

const { diacritics, commands } = signs;
const ACCENTS = new Map(Object.entries(diacritics));
const ACCENT_OF_MARK = invert(diacritics) as Record<string, string>;
const SIGN_OF_MATHS = new Map(Object.entries(invert(MATHS_SIGNS)));
const SYMBOLS = new Map(Object.entries({ ...commands, aa: 'å', AA: 'Å', ldots: '…', dots: '…', slash: '/' }));
const LIGATURES = new Map(Object.entries({ '---': '—', '--': '–', '``': '“', "''": '”', '~': ' ', '{': '', '}': '' }));
const FONT_SWITCH = /^(?:em|it|bf|sc|sl|rm|sf|tt|relax|protect|\w+(?:shape|series|family))$/;

const MATHS = String.raw`(?<maths>\$(?:\\.|[^$\\]){1,2000}\$)`;
/** An accent and its letter: \'e, \'{e}, \v z, \'{\i} */
const ACCENT = String.raw`\\(?<accent>[\x60'^~=."]|[urHvbdckt](?![a-zA-Z]))\s*(?:\{\s*(?<braced>\\[ij]|\p{L}{1,2})\s*\}|(?<bare>\\[ij](?![a-zA-Z]) ?|\p{L}))`;

const TOKEN = new RegExp(
  [
    MATHS,
    ACCENT,
    String.raw`\\ensuremath\{(?<sign>\\[a-zA-Z]+|[o-])\}`,
    // Mendeley writes the backslash of a formula this way.
    String.raw`(?<backslash>\\backslash)`,
    String.raw`\\(?<word>[a-zA-Z]+)(?<gap>\s*)`,
    String.raw`\\(?<escaped>.)`,
    String.raw`---?|\x60\x60|''|[~{}]`,
  ].join('|'),
  'gsu',
);

type Groups = Partial<
  Record<'maths' | 'accent' | 'braced' | 'bare' | 'sign' | 'backslash' | 'word' | 'gap' | 'escaped', string>
>;

/** TeX as plain text. Formulas stay as written, as in arXiv's own titles, since the app typesets them. */
export function decodeTex(tex: string): string {
  return tex.replace(TOKEN, (token, ...rest: unknown[]) => {
    const end = (rest.at(-3) as number) + token.length;
    return decodeToken(token, rest.at(-1) as Groups, tex.slice(end, end + 2));
  });
}

const UNMISTAKABLE = new RegExp(
  [
    MATHS,
    String.raw`\{${ACCENT}\}`,
    ACCENT,
    String.raw`\{\\[a-zA-Z]{1,2}\}|\\[%&#_]|\\(?:emph|underline|text(?:bf|it|tt|sf|sc))\{[^{}]*\}`,
  ].join('|'),
  'gsu',
);

/** For plain text with bits of TeX in it, such as arXiv's abstracts, where `~5` and `{a, b}` mean themselves. */
export function decodeStrayTex(text: string): string {
  return text.replace(UNMISTAKABLE, (token) => decodeTex(token));
}

function decodeToken(token: string, groups: Groups, next: string): string {
  const { maths, accent, braced, bare, sign, backslash, word, gap, escaped } = groups;
  if (backslash || maths === String.raw`$\backslash$`) return '\\';
  if (maths) return maths;
  if (sign) return SIGN_OF_MATHS.get(sign) ?? `$${sign}$`;
  if (accent) {
    const [letter = '', ...rest] = (braced ?? bare ?? '').replace('\\', '').trim();
    return `${letter}${ACCENTS.get(accent)}`.normalize() + rest.join('');
  }
  if (word) {
    const styles = FONT_SWITCH.test(word) || /^\{[^}]/.test(next);
    // An unknown macro such as \LaTeX usually prints its own name.
    return SYMBOLS.get(word) ?? (styles ? '' : word + gap);
  }
  if (escaped) return /[\\,;:]/.test(escaped) ? ' ' : escaped.replace(/[-/!@]/, '');
  return LIGATURES.get(token) ?? token;
}

const ESCAPES = new Map([
  ['\\', String.raw`\textbackslash{}`],
  // BibTeX counts \{ as a brace, so a lone one would break the file.
  ['{', String.raw`\textbraceleft{}`],
  ['}', String.raw`\textbraceright{}`],
  ['~', String.raw`\textasciitilde{}`],
  ['^', String.raw`\textasciicircum{}`],
  ['<', String.raw`\textless{}`],
  ['>', String.raw`\textgreater{}`],
]);
const FORMULA = /(\$(?!\s)[^$%#&]{1,500}(?<![\s\\])\$(?!\d))/;
/** What a title's formula may call. Any other macro is written out as text, so that a paper cannot run TeX. */
const MATHS_MACRO =
  /^\\(?:math(?:bb|bf|cal|frak|it|rm|sf|tt)|text(?:bf|it|tt)?|(?:var)?(?:epsilon|phi|theta)|alpha|beta|[gG]amma|[dD]elta|zeta|eta|Theta|iota|kappa|[lL]ambda|mu|nu|[xX]i|[pP]i|rho|[sS]igma|tau|Phi|chi|[pP]si|[oO]mega|ell|infty|nabla|partial|times|cdot|circ|pm|sim|approx|[lg]eq?|neq|in|to|(?:left|right)arrow|star|sum|frac|sqrt|log|exp|min|max|hat|bar|(?:wide)?tilde|boldsymbol|[,;! ])$/;

const TAKES_ARGUMENT = String.raw`[_^]|\\(?:math[a-z]+|text[a-z]*|frac|sqrt|hat|bar|(?:wide)?tilde|boldsymbol)`;
/** What stops TeX: a missing argument, two scripts of a kind, maths within text, or a sign beyond ASCII. */
const BROKEN_FORMULA = new RegExp(
  [
    String.raw`(?:${TAKES_ARGUMENT})\s*[_^}$]`,
    String.raw`([_^])\s*(?:\w|\\[a-zA-Z]+|\{[^{}]*\})\s*\1`,
    String.raw`\\text[a-z]*\{[^}]*(?:[_^]|\\(?!text)[a-zA-Z])`,
    String.raw`\P{ASCII}`,
  ].join('|'),
  'u',
);

/** Plain text as TeX that compiles, and that `decodeTex` reads back unchanged. */
export function encodeTex(text: string): string {
  return text
    .split(FORMULA)
    .map((part, index) => (index % 2 === 1 && isSafeFormula(part) ? part : escapeText(part)))
    .join('');
}

/** As `encodeTex`, for a bibliography, which cannot know the document's fonts. */
export const encodeBibtex = (text: string): string =>
  encodeTex(text).replace(/\P{ASCII}/gu, (sign) => (MATHS_SIGNS[sign] ? `{\\ensuremath{${MATHS_SIGNS[sign]}}}` : sign));

/** BibTeX counts bytes, and would halve a letter where it cuts a word to its initial or to a label of three. */
export const encodeBibtexName = (name: string): string =>
  encodeBibtex(name).replace(/\p{sc=Latin}+/gu, (word) => {
    let length = 0;
    return word.replace(/./gu, (letter) => {
      const bytes = Buffer.byteLength(letter);
      const isCut = [1, 3].some((cut) => length < cut && length + bytes > cut);
      length += isCut ? 1 : bytes;
      return isCut ? asOneLetter(letter) : letter;
    });
  });

function asOneLetter(letter: string): string {
  const [, base, mark = ''] = /^([a-z])(.)$/i.exec(letter.normalize('NFD')) ?? [];
  return ACCENT_OF_MARK[mark] ? `{\\${ACCENT_OF_MARK[mark]}{${base}}}` : `{\\relax ${letter}}`;
}

function isSafeFormula(formula: string): boolean {
  let depth = 0;
  for (const [token] of formula.matchAll(/\\(?:[a-zA-Z]+|.)|\^\^|[{}]/gs)) {
    if (token === '{') depth++;
    else if (token === '}' ? --depth < 0 : !MATHS_MACRO.test(token)) return false;
  }
  return depth === 0 && !BROKEN_FORMULA.test(formula);
}

function escapeText(text: string): string {
  return text.replace(/[\\{}~^<>&%$#_]/g, (sign) => ESCAPES.get(sign) ?? `\\${sign}`).replace(/([-`'])(?=\1)/g, '$1{}');
}
