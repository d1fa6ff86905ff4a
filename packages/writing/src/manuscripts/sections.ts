import { posix } from 'node:path';
import { PAPER_SECTIONS, type PaperSection } from '#contract';
import { withoutComments } from '../tex/comments.ts';
import type { Source } from './versions.ts';

/** Where a section's text stands, without its heading. */
export interface Slot {
  file: string;
  start: number;
  end: number;
  body: string;
}

export type Texts = Pick<Source, 'main_file' | 'texts'>;

const TITLES: Record<Exclude<PaperSection, 'abstract'>, RegExp> = {
  introduction: /^(?:introduction|引言|绪论)/i,
  related_work: /(?:related|prior|previous) works?|相关工作/i,
  method: /^(?:(?:the |our |proposed |materials and )*(?:method(?:s|ology)?|approach)\b|方法)/i,
  experimental_setup: /^(?:(?:experiment\w* )?(?:set-?up|settings?)\b|experimental design|实验设置)/i,
  results: /^(?:(?:experimental |main )?results|experiments|evaluation|(?:实验)?结果)/i,
  conclusion: /conclu(?:sion|ding)|结论/i,
};

const HEADING =
  /\\section\*?(?:\[[^\]]{0,300}\])?\{((?:[^{}]|\{[^{}]{0,300}\}){0,500})\}(?:\s{0,99}\\label\{([^}]{0,200})\})?/g;
const ABSTRACT = /(?<=\\begin\{abstract\})[^]*?(?=\\end\{abstract\})/y;
const INPUT = /\\(?:input|include)\s*\{([^}]{1,300})\}/g;
const CLOSING =
  /\\(?:(?:sub)*section\*\{(?=Ack)|paragraph\*?\{(?=Ack)|section\b|appendix\b|bibliography(?:style)?\b|printbibliography|begin\{(?:thebibliography|ack\w*|appendices)\}|end\{document\})/;

export const besideMain = (main_file: string, path: string): string => posix.join(posix.dirname(main_file), path);

export function inputOf({ main_file, texts }: Texts, name: string): string | undefined {
  const paths = [besideMain(main_file, name), posix.normalize(name)];
  return paths.flatMap((path) => [`${path}.tex`, path]).find((path) => texts.has(path));
}

/** The main file and all that it reads, in the order in which they are met. */
export function filesRead(source: Texts, from = source.main_file, found = new Set<string>()): Set<string> {
  found.add(from);
  for (const [, name] of withoutComments(source.texts.get(from)!).matchAll(INPUT)) {
    const file = inputOf(source, name!.trim());
    if (file && !found.has(file)) filesRead(source, file, found);
  }
  return found;
}

/** Where the next section, or the end matter, begins: in this text, or in a file that it reads. */
export function endOfSection(source: Texts, code: string, start: number): number {
  const rest = code.slice(start);
  const own = rest.slice(0, CLOSING.exec(rest)?.index);
  const closing = own.matchAll(INPUT).find(([, name]) => {
    const file = inputOf(source, name!.trim());
    return (
      file &&
      filesRead(source, file)
        .values()
        .some((read) => CLOSING.test(withoutComments(source.texts.get(read)!)))
    );
  });
  return start + (closing?.index ?? own.length);
}

/** A section that is nothing but an `\input` is written in that file. */
function slotAt(source: Texts, file: string, start: number, end: number): Slot {
  const body = source.texts.get(file)!.slice(start, end);
  const name = /^\\input\s*\{([^}]+)\}$/.exec(withoutComments(body).trim())?.[1];
  const inner = name && inputOf(source, name);
  if (!inner) return { file, start, end, body };
  const text = source.texts.get(inner)!;
  return { file: inner, start: 0, end: text.length, body: text };
}

/** Finds each section by a label such as `sec:method`, so that it may have any title, or else by its title. */
export function findSections(source: Texts): Map<PaperSection, Slot> {
  const [labelled, titled] = [new Map<PaperSection, Slot>(), new Map<PaperSection, Slot>()];
  for (const file of filesRead(source)) {
    const code = withoutComments(source.texts.get(file)!);
    ABSTRACT.lastIndex = code.indexOf('\\begin{abstract}') + '\\begin{abstract}'.length;
    const abstract = ABSTRACT.exec(code);
    if (abstract && !titled.has('abstract')) {
      titled.set('abstract', slotAt(source, file, abstract.index, abstract.index + abstract[0].length));
    }
    for (const { 0: heading, 1: title, 2: label, index } of code.matchAll(HEADING)) {
      const by_label = PAPER_SECTIONS.find((name) => label === `sec:${name}`);
      const name = by_label ?? PAPER_SECTIONS.find((each) => each !== 'abstract' && TITLES[each].test(title!.trim()));
      const found = by_label ? labelled : titled;
      const start = index + heading.length;
      if (name && !found.has(name)) found.set(name, slotAt(source, file, start, endOfSection(source, code, start)));
    }
  }
  return new Map([...titled, ...labelled]);
}

export const proseOf = (slot: Slot | undefined): string => withoutComments(slot?.body ?? '').trim();

/** The slot's file, with `body` in it. */
export function withBody({ texts }: Texts, { file, start, end }: Slot, body: string): string {
  const text = texts.get(file)!;
  return [
    start > 0 ? `${text.slice(0, start)}\n` : '',
    body,
    '\n',
    end < text.length ? `\n${text.slice(end)}` : '',
  ].join('');
}
