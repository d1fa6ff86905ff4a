/** Scripts that are written without spaces, and their punctuation. */
export const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\u3000-\u303f\uff00-\uffef]/u;

const COMBINING_FORMS: Record<string, string> = {
  '´': '\u0301',
  '`': '\u0300',
  ˆ: '\u0302',
  '˜': '\u0303',
  '¯': '\u0304',
  '˘': '\u0306',
  '˙': '\u0307',
  '¨': '\u0308',
  '˚': '\u030a',
  '˝': '\u030b',
  ˇ: '\u030c',
  '¸': '\u0327',
};

/** The letter that results where TeX has drawn an accent and a letter on top of each other, in either order. */
export function accented(first: string, second: string): string | undefined {
  const [accent, letter] = first in COMBINING_FORMS ? [first, second] : [second, first];
  const mark = COMBINING_FORMS[accent];
  return mark && /^\p{L}$/u.test(letter) ? (letter === 'ı' ? 'i' : letter) + mark : undefined;
}

/** TeX's mathematical fonts often carry no Unicode, and their symbols then come out as unrelated letters. */
const TEX_SYMBOLS: [font: RegExp, codes: string, symbols: string][] = [
  [/^CMEX/, 'PXQYRZS[T\\pqrs', '∑∑∏∏∫∫⋃⋃⋂⋂√√√√'],
  [/^CMMI/, '?\u0060@', '⋆ℓ∂'],
];

/** What the characters of a font really show, where that differs from what the file says. */
export function symbolsOf(fontName: string): Map<string, string> | undefined {
  const [, codes, symbols] = TEX_SYMBOLS.find(([font]) => font.test(fontName)) ?? [];
  return codes && symbols ? new Map(Array.from(codes, (code, index) => [code, symbols[index]!])) : undefined;
}

/** A raised digit or sign, so that 10⁹ does not read as 109. Other characters have no such form. */
export function superscript(char: string): string {
  return '⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁻⁺'['0123456789-−+'.indexOf(char)] ?? char;
}

/** Spells out ligatures, narrows full-width letters, and drops what has no meaning as text and what PostgreSQL cannot store. */
export function mendCharacters(text: string): string {
  return text
    .replace(/[\ufb00-\ufb06\u2f00-\u2fd5０-９Ａ-Ｚａ-ｚ\u{1d400}-\u{1d7ff}]/gu, (char) => char.normalize('NFKC'))
    .replace(/(?<=[\dA-Za-z])．/g, '.')
    .replace(/\u00ad$/, '-')
    .replace(/(?!\t)[\p{Cc}\p{Cf}\p{Co}\p{Cs}\ufffd-\uffff]/gu, '')
    .normalize('NFC');
}
