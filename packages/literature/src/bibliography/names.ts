const SUFFIX = /^(?:[JS]r\.?|II|III|IV)$/;
const PARTICLE = /^(?:\p{Ll}[\p{Ll}'’]*|V[ao]n|D[aeiu]|De[lnr]|D[ao]s|L[ae]|El|Al|St\.?)$/u;
const INITIALS = /^(?:\p{Lu}[.-]{0,2}){1,4}$/u;
const ORGANISATION =
  /\b(?:Collaboration|Consortium|Team|Group|Organi[sz]ation|Institute|University|Association|Society|Committee|Council|Commission|Agency|Foundation|Department|Ministry|Cent(?:er|re)s?|Laborator(?:y|ies)|Labs?|Project|Network|Research|Inc|Ltd|Corporation|AI)\b|[&,;\d]|\s(?:and|of|for)\s/u;
const NO_NAME = /^(?:others|et al\.?|\[?no author[a-z ]*\]?|\[?anonymous\]?)$/i;
const HAN = /^[\p{sc=Han}\p{sc=Hangul}\p{sc=Hiragana}\p{sc=Katakana}]+$/u;

/** Splits at `separator`, except inside braces. */
export function splitOutsideBraces(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (const { 0: token, index } of text.matchAll(new RegExp(String.raw`\\[^\s]|[{}]|${separator.source}`, 'gi'))) {
    if (token === '{') depth++;
    else if (token === '}') depth = Math.max(0, depth - 1);
    else if (depth === 0 && !token.startsWith('\\')) {
      parts.push(text.slice(start, index));
      start = index + token.length;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim()).filter(Boolean);
}

/** "Family, Given", with a suffix before or after the given name, as "Given Family Suffix". */
export function givenFirst(name: string): string {
  const [family = '', ...others] = splitOutsideBraces(name, /[,，]/);
  if (others.length === 1 && HAN.test(family + others[0])) return family + others[0];
  const { suffixes = [], given = [] } = Object.groupBy(others, (part) => (SUFFIX.test(part) ? 'suffixes' : 'given'));
  return [...given, family, ...suffixes].join(' ');
}

export function isName(name: string): boolean {
  return !NO_NAME.test(name.trim());
}

/** The authors in one spreadsheet cell, however the program that wrote it joins and orders them. */
export function authorsOfCell(cell: string): string[] {
  // Scopus adds its author ids; PubMed ends the list with a full stop.
  const text = cell
    .replace(/\(\d{6,}\)/g, '')
    .replace(/(?<= \p{Lu}{1,4})\.$/u, (dot) => (/\.[,;]/.test(cell) ? dot : ''));
  const listed = splitOutsideBraces(text, /[;；、|\n]/);
  const names = /[;；、|\n]/.test(text) ? listed : splitOutsideBraces(text, /\s(?:and|&)\s/).flatMap(splitAtCommas);
  const initialsLast = names.filter(endsInInitials).length * 2 >= names.length;
  return names.filter(isName).map((name) => {
    if (/^\{.*\}$/s.test(name)) return name.slice(1, -1);
    return initialsLast && endsInInitials(name) ? name.replace(/^(.*) (\S+)$/s, '$2 $1') : givenFirst(name);
  });
}

/** A comma ends a name, unless what stands before it is only a family name. */
function splitAtCommas(text: string): string[] {
  const names: string[] = [];
  let open = false;
  for (const part of splitOutsideBraces(text, /[,，]/)) {
    const continues: boolean = names.length > 0 && (open || SUFFIX.test(part) || part.split(' ').every(isInitials));
    if (continues) names[names.length - 1] += `, ${part}`;
    else names.push(part);
    open = !continues && !HAN.test(part) && !part.startsWith('{') && part === familyName(part);
  }
  return names;
}

function isInitials(word: string): boolean {
  return INITIALS.test(word);
}

function endsInInitials(name: string): boolean {
  const last = name.slice(name.lastIndexOf(' ') + 1);
  return last !== name && isInitials(last) && !SUFFIX.test(last) && !isOrganisation(name);
}

export function isOrganisation(name: string): boolean {
  return ORGANISATION.test(name);
}

export function nameParts(name: string): { given: string; family: string; suffix: string } {
  const words = name.split(' ');
  const suffix = words.length > 2 && SUFFIX.test(words.at(-1) ?? '') ? (words.pop() ?? '') : '';
  const start = words.slice(0, -1).findLastIndex((word) => !PARTICLE.test(word)) + 1;
  return { given: words.slice(0, start).join(' '), family: words.slice(start).join(' '), suffix };
}

function familyName(name: string): string {
  return nameParts(name).family;
}
