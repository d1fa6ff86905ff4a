// Only the parser's table of signs: the parser itself is large, and loads when a file is imported.
import signs from '@citation-js/plugin-bibtex/lib/input/unicode.json' with { type: 'json' };

const { diacritics, commands } = signs;
const ACCENTS = new Map(Object.entries(diacritics));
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
    // Mendeley writes the backslash of a formula this way.
    String.raw`(?<backslash>\\backslash)`,
    String.raw`\\(?<word>[a-zA-Z]+)(?<gap>\s*)`,
    String.raw`\\(?<escaped>.)`,
    String.raw`---?|\x60\x60|''|[~{}]`,
  ].join('|'),
  'gsu',
);

type Groups = Partial<
  Record<'maths' | 'accent' | 'braced' | 'bare' | 'backslash' | 'word' | 'gap' | 'escaped', string>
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
  const { maths, accent, braced, bare, backslash, word, gap, escaped } = groups;
  if (backslash || maths === String.raw`$\backslash$`) return '\\';
  if (maths) return maths;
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

/** Plain text as TeX that compiles, and that `decodeTex` reads back unchanged. */
export function encodeTex(text: string): string {
  return text
    .split(FORMULA)
    .map((part, index) => (index % 2 === 1 && isSafeFormula(part) ? part : escapeText(part)))
    .join('');
}

function isSafeFormula(formula: string): boolean {
  let depth = 0;
  for (const [token] of formula.matchAll(/\\(?:[a-zA-Z]+|.)|\^\^|[{}]/gs)) {
    if (token === '{') depth++;
    else if (token === '}' ? --depth < 0 : !MATHS_MACRO.test(token)) return false;
  }
  return depth === 0;
}

function escapeText(text: string): string {
  return text.replace(/[\\{}~^<>&%$#_]/g, (sign) => ESCAPES.get(sign) ?? `\\${sign}`).replace(/([-`'])(?=\1)/g, '$1{}');
}
