import type { Language } from '#contract';
import { withoutComments } from '../tex/comments.ts';
import { loads } from '../tex/engine.ts';
import { besideMain, endOfSection, filesRead, type Texts } from './sections.ts';
import { ABSTRACT_INPUT, BODY_INPUTS, emptySections, oneLine } from './templates.ts';

const BRACED = String.raw`\{(?:[^{}]|\{(?:[^{}]|\{[^{}]*\})*\})*\}`;
const TITLE = new RegExp(
  String.raw`(?<=\\\w*title(?:running)?(?<!\\(?:make|sub|book)title)\s?(?:\[[^\]]{0,300}\])?)${BRACED}`,
  'g',
);
const CITATION = /~?\\[a-z]*cite[a-z]*\*?(?:\[[^\]]{0,300}\]){0,2}\{[^}]{0,2000}\}/g;

/** Replaces what the pattern finds outside comments. */
export function replaceInCode(tex: string, pattern: RegExp, by: (found: string) => string): string {
  let [result, done] = ['', 0];
  for (const { 0: found, index } of withoutComments(tex).matchAll(pattern)) {
    result += tex.slice(done, index) + by(tex.slice(index, index + found.length));
    done = index + found.length;
  }
  return result + tex.slice(done);
}

/** A venue's sample paper with its preamble and title block, and with empty sections for all its text and references. */
export function emptied(source: Texts, title: string, language: Language): Map<string, string> {
  const { main_file, texts } = source;
  const main = texts.get(main_file)!;
  const code = withoutComments(main);
  const opening = Math.max(
    code.indexOf('\\begin{document}'),
    code.indexOf('\\end{abstract}'),
    code.indexOf('\\maketitle'),
  );
  const front_end = endOfSection(source, code, opening);
  let front = main.slice(0, front_end);
  front = replaceInCode(front, /(?<=\\begin\{abstract\})[^]*?(?=\\end\{abstract\})/g, () => ABSTRACT_INPUT);
  front = replaceInCode(front, TITLE, () => `{${oneLine(title)}}`);
  front = replaceInCode(front, CITATION, () => '');
  front = replaceInCode(front, /\\addbibresource(?:\[[^\]]*\])?\{[^}]*\}\n?/g, () => '');

  // Some venues choose the style of the references in their own package.
  const STYLE = /\\bibliographystyle\{[^}]+\}/;
  const is_styled = [...texts].some(([path, text]) => /\.(?:sty|cls)$/.test(path) && STYLE.test(withoutComments(text)));
  const style = STYLE.exec(code.slice(front_end))?.[0];
  const fallback = is_styled || STYLE.test(withoutComments(front)) ? '' : '\\bibliographystyle{plain}';
  const references = loads(main, 'biblatex')
    ? '\\printbibliography'
    : `${style ?? fallback}\n\\bibliography{library}`.trim();

  const result = new Map(texts).set(
    main_file,
    `${front.trimEnd()}\n\n${BODY_INPUTS}\n\n${references}\n\\end{document}\n`,
  );
  for (const [path, text] of emptySections(language)) result.set(besideMain(main_file, path), text);
  const still_read = filesRead({ main_file, texts: result });
  for (const path of filesRead(source)) if (!still_read.has(path)) result.delete(path);
  for (const path of texts.keys()) if (/\.(?:bib|bbl)$/i.test(path)) result.delete(path);
  return result;
}
