import { withoutComments } from './comments.ts';
import type { TexEngine } from './installation.ts';

export const loads = (tex: string, packages: string): boolean =>
  new RegExp(
    String.raw`\\(?:usepackage|documentclass)\s*(?:\[[^\]]{0,500}\])?\s*\{[^{}]{0,500}\b(?:${packages})\b`,
  ).test(withoutComments(tex));

/** What the main file asks for in the way that editors know, or else what its packages need. */
export function engineFor(main: string): TexEngine {
  const asked = /^% ?! ?TeX +(?:TS-)?program ?= ?((?:pdf|xe|lua)latex)/im.exec(main)?.[1];
  if (asked) return asked.toLowerCase() as TexEngine;
  if (loads(main, 'ctex(?:art|rep|book)?|xeCJK')) return 'xelatex';
  // A preamble that asks which engine it runs on works with any.
  if (/\\if(?:pdf|xe|lua|tu)tex/i.test(main)) return 'pdflatex';
  if (loads(main, 'luacode|luatexja')) return 'lualatex';
  return loads(main, 'fontspec|unicode-math|polyglossia') ? 'xelatex' : 'pdflatex';
}
