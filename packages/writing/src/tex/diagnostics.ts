import { posix } from 'node:path';
import { escapeRegExp, sortBy, uniqBy } from 'es-toolkit';
import type { Diagnostic } from '#contract';
import { lineAt, withoutComments } from './comments.ts';

const MAX_DIAGNOSTICS = 100;
const MAX_MESSAGE_LENGTH = 400;
const SEVERITIES = ['error', 'warning', 'layout'];

const ERROR = /^(?:! |!(?=pdfTeX)|(?<file>[^:()]{1,500}):(?<line>\d{1,7}): )(?<message>.+)/;
const WARNING = /^(?:(?:LaTeX|Package \S+|Class \S+) Warning: |(?=Missing character: (?!.*nullfont)))(?<message>.+)/;
const OVERFULL = /^Overfull \\hbox \((?<width>[\d.]+)pt too wide\)\D*(?<line>\d*)/;
/** Consequences of an error, and advice to run TeX again. */
const NOISE =
  /Emergency stop|Fatal error occurred|There were (?:undefined|multiply)|may have changed|Rerun|^Empty .thebib|float specifier/;
const MISSING_FILE = /File `([^']+)' not found/;

export const FONT_ADVICE = 'For the usual fonts, add \\usepackage{lmodern} or install cm-super.';
export const MISSING_PACKAGE = /is neither in the manuscript nor installed/;

type Place = Pick<Diagnostic, 'file' | 'line'>;

export interface Origins {
  /** The manuscript's text files, by path. */
  texts: Map<string, string>;
  /** The manuscript's file that TeX calls so, if it is one. */
  own(name: string): string | undefined;
}

/** Where a text first stands, looking in `first` before the other files. */
function placeOf({ texts }: Origins, pattern: RegExp, first?: string | null): Place | undefined {
  for (const [file, text] of sortBy([...texts], [([path]) => path !== first])) {
    const index = withoutComments(text).search(pattern);
    if (index >= 0) return { file, line: lineAt(text, index) };
  }
  return undefined;
}

/** TeX prints `(name` when it opens a file, and `)` when it closes it. */
function followFiles(line: string, open: (string | undefined)[], origins: Origins): void {
  for (const { 0: mark, 1: name } of line.matchAll(/\((?=("[^"]{1,500}"|[^()[\]{<]{0,500}))|\)/g)) {
    if (mark === ')') open.pop();
    else open.push(origins.own(name!.trim()));
  }
}

/** A message goes on in lines that start with the package's name, or with spaces. */
function wholeMessage(first: string, later: string[]): string {
  const end = later.findIndex((line) => !/^(?:\(\S+\))? {3,}\S/.test(line));
  const rest = later.slice(0, Math.max(0, end)).map((line) => line.replace(/^\(\S+\)/, '').trim());
  return [first.trim(), ...rest].join(' ');
}

function explain(found: Diagnostic, earlier: string[], later: string[], origins: Origins): Diagnostic {
  const message = found.message.replace(/^LaTeX Error: /, '');
  const missing = MISSING_FILE.exec(message)?.[1];
  if (missing) {
    const stem = escapeRegExp(missing.replace(/\.(?:sty|cls|tex)$/, ''));
    const advice = `${missing} is neither in the manuscript nor installed. Upload it, or install the TeX package that has it.`;
    return {
      ...found,
      ...placeOf(origins, new RegExp(`[{,] ?${stem}(?:\\.tex)?[,}]`), found.file),
      message: /\.(?:sty|cls|def|fd)$/.test(missing) ? advice : `The file ${missing} is not in the manuscript.`,
    };
  }
  const font = /Font (\S+) at \d+ not found/.exec(message)?.[1];
  if (font) return { ...found, message: `The font ${font} is not installed. ${FONT_ADVICE}` };
  if (message.startsWith('Undefined control sequence')) {
    const command = /\\[a-zA-Z@]+(?= ?$)/.exec(later[0] ?? '')?.[0];
    return { ...found, message: command ? `Undefined control sequence ${command}.` : message };
  }
  // TeX notices an open brace only at the end of the file or paragraph.
  const runaway = earlier.findLastIndex((line) => line.startsWith('Runaway '));
  const words = runaway < 0 ? undefined : /^\{?[^\\]{3,40}/.exec(earlier[runaway + 1] ?? '')?.[0].trim();
  if (!words) return { ...found, message };
  const start = new RegExp(words.split(' ').map(escapeRegExp).join('\\s+'));
  return { ...found, ...placeOf(origins, start, found.file), message: `${message} A brace may not be closed.` };
}

function* fromLog(log: string, origins: Origins): Generator<Diagnostic> {
  const lines = log.split('\n');
  const open: (string | undefined)[] = [];
  // What follows an error or a box quotes the text, whose brackets are not files.
  let is_quoting = false;
  for (const [at, text] of lines.entries()) {
    const file = open.findLast(Boolean) ?? null;
    const later = lines.slice(at + 1, at + 12);
    const [error, warning, box] = [ERROR, WARNING, OVERFULL].map((pattern) => pattern.exec(text)?.groups);
    if (error) {
      const named = error.file && origins.own(error.file);
      const line = named ? error.line : !error.file && later.join('\n').match(/^l\.(\d+)/m)?.[1];
      const is_listed = error.file?.endsWith('.bbl') && !named;
      const message = `${is_listed ? 'In the list of references: ' : ''}${wholeMessage(error.message!, later)}`;
      const found = { severity: 'error', file: named || file, line: Number(line) || null, message } as const;
      yield explain(found, lines.slice(Math.max(0, at - 2), at), later, origins);
    } else if (warning) {
      const message = wholeMessage(warning.message!, later);
      const line = open.at(-1) ? Number(/ on input line (\d+)/.exec(message)?.[1]) || null : null;
      yield { severity: 'warning', file: line ? file : null, line, message: message.replace(/ on input line \d+/, '') };
    } else if (box && Number(box.width) >= 2) {
      const message = `The text is ${Math.round(Number(box.width))} pt too wide.`;
      yield { severity: 'layout', file: open.at(-1) ?? null, line: (open.at(-1) && Number(box.line)) || null, message };
    }
    is_quoting = text !== '' && (is_quoting || /^(?:l\.\d+ |Runaway |(?:Over|Under)full \\hbox)/.test(text));
    if (!is_quoting && !error && !warning) followFiles(text, open, origins);
  }
}

function* fromBibtex(log: string, origins: Origins): Generator<Diagnostic> {
  for (const [, message, line, name] of log.matchAll(/^(?!Warning|--)(.{1,500}?)\n?---line (\d+) of file (.+)/gm)) {
    const unopened = /couldn't open \w+ file (.+)/.exec(message!)?.[1];
    const file = origins.own(name!) ?? null;
    const place =
      unopened && placeOf(origins, new RegExp(`\\\\bibliography.*${escapeRegExp(posix.parse(unopened).name)}`));
    yield { severity: 'error', file, line: file ? Number(line) : null, message: `BibTeX: ${message}.`, ...place };
  }
}

/** The root error first. A run that broke off leaves every reference open, so its warnings say nothing. */
export function readDiagnostics(logs: { tex: string; bibtex: string }, origins: Origins): Diagnostic[] {
  const all = [...fromBibtex(logs.bibtex, origins), ...fromLog(logs.tex, origins)];
  const errors = all.filter(({ severity }) => severity === 'error');
  const telling = (errors.length > 0 ? errors : all).filter(({ message }) => !NOISE.test(message));
  const distinct = uniqBy(
    telling.length > 0 ? telling : errors,
    (found) => `${found.file}:${found.line}:${found.message}`,
  );
  return sortBy(distinct, [({ severity }) => SEVERITIES.indexOf(severity)])
    .slice(0, MAX_DIAGNOSTICS)
    .map((found) => ({ ...found, message: found.message.slice(0, MAX_MESSAGE_LENGTH) }));
}

export const describeDiagnostic = ({ file, line, message }: Diagnostic): string =>
  [[file, line].filter(Boolean).join(':'), message].filter(Boolean).join(': ');
