import { difference, escapeRegExp, uniqBy } from 'es-toolkit';
import type { FactPack, ResultFact } from '#contract';
import { encodeTex } from '#literature';
import { type LatexDocument, type Quantity, readLatex } from '../latex/index.ts';
import { besideMain } from '../manuscripts/sections.ts';
import type { Source } from '../manuscripts/versions.ts';
import { checkNumbers } from '../review/facts/numbers.ts';

const LARGEST_COUNT = 10;
const MEASURE =
  /^[ -]?(?:(?:percentage )?points?\b|pp\b|fold\b|x\b|×(?! ?\d)|times (?:as|\w+er|more|less)|倍|个百分点)/;
const RESULT = /\\result\s*\{([^{}]{0,200})\}(?:\{[^{}]{0,50}\})?/g;
/** What would define, load, read or hide something, or end the section. */
const FORBIDDEN = new RegExp(
  String.raw`\\(?:[gex]?def|let|(?:re)?new(?:command|environment)|providecommand|Declare\w+|usepackage|documentclass|input|include(?!graphics)` +
    String.raw`|(?:New|Renew|Provide)[A-Z][a-zA-Z]+|RequirePackage|(?:Input)?IfFileExists|[a-z]+input(?:listing)?|inputminted|UseName|ExpandArgs|ExplSyntaxOn|scantokens` +
    String.raw`|csname|catcode|makeatletter|(?:open|close)(?:in|out)|read|write|immediate|directlua|special|pdf[a-z]+|if(?!f\b)[a-z]*|endinput` +
    String.raw`|section|appendix|bibitem|bibliography(?:style)?|nocite|(?:begin|end)(?=\{(?:document|abstract|thebibliography|comment|filecontents)))(?![a-zA-Z])|\^\^`,
  'g',
);

type Mark = (text: string) => string;

export interface Violation {
  /** For the model, and for people. */
  message: string;
  /** Puts a mark in place of the fault, where it has none. */
  mark?: Mark;
}

export interface Grounds {
  facts: FactPack;
  source: Source;
  /** The keys that the section may cite. */
  keys: Set<string>;
  /** Defined in the rest of the manuscript. */
  labels: string[];
  /** Defined in the text that is replaced, and referred to from the rest. */
  needed_labels: string[];
  /** What people wrote, and how the experiment was run. */
  given: string;
}

/** The section as it is saved: without the wrapping that models add, and with each result's recorded value. */
export function filledIn(reply: string, results: ResultFact[]): string {
  return (/^```\w*\n([^]*?)\n```/m.exec(reply)?.[1] ?? reply)
    .replaceAll(/\r\n?/g, '\n')
    .replace(/^\s*(?:\\section\*?\{.*\}(?:\s*\\label\{sec:[^}]*\})?|\\begin\{abstract\})/, '')
    .replace(/\\end\{abstract\}\s*$/, '')
    .replaceAll(/^[ \t]*%.*\n?|(?<=[{}])(?<!\\result\{[^{}]{0,200}\}(?:\{[^{}]{0,50}\})?)%$/gm, '')
    .replaceAll(/\\.|%/g, (found) => (found === '%' ? '\\%' : found))
    .replaceAll(RESULT, (_, written: string) => {
      const name = written.replaceAll('\\_', '_').trim();
      return `\\result{${name}}{${results.find((result) => result.name === name)?.text ?? '?'}}`;
    })
    .trim();
}

const unverified = (text: string): string => `\\unverified{${encodeTex(text.replaceAll('$', ''))}}`;

const replacing = (pattern: string, shown: string): Mark => {
  return (text) => text.replaceAll(new RegExp(pattern, 'g'), () => unverified(shown));
};

function uncited(key: string): Mark {
  return (text) =>
    text.replaceAll(
      /(\\[a-zA-Z]*[cC]ite[a-z]*\*?(?:\[[^\]]*\]){0,2})\{([^}]*)\}/g,
      (whole, command: string, list: string) => {
        const keys = list.split(',').map((each) => each.trim());
        if (!keys.includes(key)) return whole;
        const others = difference(keys, [key]);
        return `${others.length > 0 ? `${command}{${others.join(',')}}` : ''}${unverified(`citation ${key}`)}`;
      },
    );
}

/** Marks these digits wherever they stand in the text as a number of their own. */
function typed(digits: string): Mark {
  const skipped = String.raw`\\(?:result\{[^{}]*\}|unverified|label|\w*ref|\w*cite\w*|includegraphics(?:\[[^\]]*\])?)\{[^{}]*\}`;
  const written = escapeRegExp(digits).replaceAll(',', String.raw`(?:,|\{,\})`);
  const pattern = new RegExp(
    String.raw`${skipped}|(?<![\w.])(${written})(?!\.?\d|\\(?:line|text|column)width|(?:pt|em|ex|cm|mm|in)\b)`,
    'g',
  );
  return (text) => text.replaceAll(pattern, (whole, found?: string) => (found ? `\\unverified{${found}}` : whole));
}

const valuesIn = (text: string): Set<number> =>
  new Set(
    Array.from(text.matchAll(/\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]?\d+)?/gi), ([found]) =>
      Number(found.replaceAll(',', '')),
    ),
  );

function* numberViolations({ numbers, passages }: LatexDocument, { facts, given }: Grounds): Generator<Violation> {
  const known = valuesIn(given);
  function isBacked({ value, decimals, percent, before, after, cell }: Quantity): boolean {
    const size = Math.abs(value);
    const is_plain = decimals === 0 && !percent && !cell && !MEASURE.test(after);
    if (known.has(size) || (is_plain && (size <= LARGEST_COUNT || (size >= 1900 && size <= 2100)))) return true;
    const cited = facts.papers.filter(({ key }) => `${before} ${after}`.includes(key));
    return cited.some(({ title, abstract }) => valuesIn(`${title} ${abstract}`).has(size));
  }
  const unbacked = (digits: string): Violation => ({
    message: `The number ${digits} is typed, and is not in the material. Quote a result as \\result{NAME}, or leave it out.`,
    mark: typed(digits),
  });
  for (const number of numbers) {
    const { result, percent, value, text } = number;
    if (!result && !isBacked(number)) yield unbacked(/[\d.,]*\d/.exec(text)![0]);
    const quoted = facts.results.find(({ name }) => name === result)?.text;
    if (quoted && Math.abs(Number(quoted)) !== Math.abs(value)) {
      yield {
        message: `${result} reads as ${text}, since digits or a power of ten are joined to it.`,
        mark: (body) => body,
      };
    }
    if (result && percent && Math.abs(value) <= 1 && !result.endsWith('.percent')) {
      const message = `${result} is not a percentage, so no % may follow it.`;
      const sign = new RegExp(
        String.raw`(?<=\\result\{${escapeRegExp(result)}\}\{[^{}]*\}\$?)[ ~]?(?:\\,)?(?:\\%|％|per ?cent)`,
        'g',
      );
      yield { message, mark: (body) => body.replaceAll(sign, '\\unverified{\\%}') };
    }
  }
  const recorded = facts.results.map(({ value, text }) => Math.abs(Number(text) || value));
  // A setting's value is in the material, but may not pass for a result.
  for (const { text, status, subject } of checkNumbers(numbers, facts)) {
    if (status === 'wrong' && subject) yield unbacked(/[\d.,]*\d/.exec(text)![0]);
  }
  // The reader takes the numbers of formulas and headings for constants and names.
  for (const { text } of passages.filter(({ kind }) => kind === 'formula' || kind === 'heading')) {
    for (const [digits] of text.matchAll(/(?<![\d.]|\p{L}{2}-)(?:\d+\.\d+|\d+(?= ?%))/gu)) {
      if (!known.has(Number(digits)) && !recorded.includes(Number(digits))) yield unbacked(digits);
    }
  }
}

function* referenceViolations(document: LatexDocument, grounds: Grounds): Generator<Violation> {
  const { facts, keys, labels, needed_labels } = grounds;
  for (const { name } of document.results.filter((used) => !facts.results.some((fact) => fact.name === used.name))) {
    const mark = replacing(String.raw`\\result\{${escapeRegExp(name)}\}\{\?\}`, `result ${name}`);
    yield { message: `There is no result named ${name}.`, mark };
  }
  for (const { key } of document.citations.filter((citation) => !keys.has(citation.key))) {
    yield { message: `The citation key ${key} is not among the papers.`, mark: uncited(key) };
  }
  for (const { path } of document.figures.filter(({ found }) => !found)) {
    const mark = replacing(String.raw`\\includegraphics\*?(?:\[[^\]]*\])?\{${escapeRegExp(path)}\}`, `figure ${path}`);
    yield { message: `There is no figure file ${path}.`, mark };
  }
  for (const { text } of document.unverified) {
    yield { message: `“${text}” is marked as unverified. Back it, or leave it out.` };
  }
  const own = document.labels.map(({ name }) => name);
  for (const { name } of document.refs.filter((ref) => !own.includes(ref.name) && !labels.includes(ref.name))) {
    const mark = replacing(String.raw`\\\w*ref\*?\{[^}]*${escapeRegExp(name)}(?:,[^}]*)?\}`, `label ${name}`);
    yield { message: `No section defines the label ${name}.`, mark };
  }
  for (const name of own.filter((label, at) => labels.includes(label) || own.indexOf(label) < at)) {
    const label = `\\label{${name}}`;
    const mark = (text: string): string =>
      text.split(label).reduce((all, part, at) => all + (at === 1 && !labels.includes(name) ? label : '') + part);
    yield { message: `The label ${name} is already defined.`, mark };
  }
  for (const name of difference(needed_labels, own)) {
    const mark = (text: string): string => `${text}\n${unverified(`other sections refer to ${name}`)}`;
    yield { message: `Other sections refer to the label ${name}, so this one must still define it.`, mark };
  }
}

/** What a filled-in section says that nothing backs. */
export async function findViolations(text: string, grounds: Grounds): Promise<Violation[]> {
  const commands = Array.from(text.matchAll(FORBIDDEN), ([command]) => ({
    message: `${command} may not be used.`,
    mark: replacing(
      `${escapeRegExp(command)}(?![a-zA-Z])${/begin|end$/.test(command) ? String.raw`(?=\{(?:document|abstract|theb|comment|filec))` : ''}`,
      command.replace('\\', 'command '),
    ),
  }));
  const harmless = text.replaceAll(FORBIDDEN, ' ');
  const path = besideMain(grounds.source.main_file, '.section.tex');
  const files = [...grounds.source.files.map((file) => ({ path: file.path, text: null })), { path, text: harmless }];
  const document = await readLatex(files, path);
  const all = [...commands, ...referenceViolations(document, grounds), ...numberViolations(document, grounds)];
  return uniqBy(all, ({ message }) => message);
}

/** One that cannot be marked where it stands is named at the end. */
export function marked(text: string, violations: Violation[]): string {
  return violations.reduce((before, { mark, message }) => {
    const after = mark?.(before);
    return after === before ? `${before}\n${unverified(message)}` : (after ?? before);
  }, text);
}
