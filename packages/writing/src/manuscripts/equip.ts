import type { PaperFact } from '#contract';
import { readBibtex } from '#literature';
import { withoutComments } from '../tex/comments.ts';
import { loads } from '../tex/engine.ts';
import { besideMain, filesRead, type Texts } from './sections.ts';
import { STYLE, STYLE_FILE } from './style.ts';
import { replaceInCode } from './venue.ts';

const BIBLIOGRAPHY = /\\bibliography\{[^}]*\}/g;

/** Has the document read `library.bib`, unless it lists its references by hand. */
function linkLibrary({ main_file, texts }: Texts, addToPreamble: (line: string) => void): void {
  const read = [...filesRead({ main_file, texts })];
  const code = read.map((path) => withoutComments(texts.get(path)!));
  const whole = code.join('\n');
  if (/\\(?:bibliography|addbibresource)\{(?:[^}]*,)? ?library(?:\.bib)?[,}]|\\begin\{thebibliography\}/.test(whole))
    return;
  if (loads(whole, 'biblatex')) return addToPreamble('\\addbibresource{library.bib}');
  const path = read[code.findIndex((text) => text.search(BIBLIOGRAPHY) >= 0)];
  if (!path) {
    const closing = (end: string): string => `\\bibliographystyle{plain}\n\\bibliography{library}\n${end}`;
    texts.set(main_file, replaceInCode(texts.get(main_file)!, /\\end\{document\}/g, closing));
  } else if (texts.keys().some((name) => name.endsWith('.bib'))) {
    texts.set(
      path,
      replaceInCode(texts.get(path)!, BIBLIOGRAPHY, (found) => `${found.slice(0, -1)},library}`),
    );
  }
}

/** The texts with what a draft needs: our macros, and these papers in the bibliography. It only ever adds. */
export async function equipped({ main_file, texts: before }: Texts, papers: PaperFact[]): Promise<Map<string, string>> {
  const texts = new Map(before);
  function addToPreamble(line: string): void {
    texts.set(
      main_file,
      replaceInCode(texts.get(main_file)!, /\\begin\{document\}/g, (begin) => `${line}\n${begin}`),
    );
  }
  texts.getOrInsert(besideMain(main_file, STYLE_FILE), STYLE);
  if (
    !filesRead({ main_file, texts })
      .values()
      .some((path) => loads(texts.get(path)!, 'astrolabe'))
  ) {
    addToPreamble('\\usepackage{astrolabe}');
  }
  linkLibrary({ main_file, texts }, addToPreamble);

  const present = new Set<string>();
  for (const [path, text] of texts) {
    if (path.endsWith('.bib')) for (const { key } of await readBibtex(text)) present.add(key.toLowerCase());
  }
  const library = besideMain(main_file, 'library.bib');
  const added = papers.filter(({ key }) => !present.has(key.toLowerCase())).map(({ bibtex }) => bibtex);
  if (added.length > 0 || !texts.has(library)) {
    texts.set(library, `${[texts.get(library)?.trimEnd(), ...added].filter(Boolean).join('\n\n')}\n`);
  }
  return texts;
}
