import { z } from 'zod';
import { pagesOf, ToolError } from '#models';

export const PageNumber = z.int().min(1).max(99_999).optional().describe('Of a long text, from 1');

export interface Part {
  /** A word of its heading. */
  section?: string;
  page?: number;
}

/** The sections of a Markdown text whose heading has this word. */
export function sectionsNamed(text: string, word = ''): string {
  const chosen = text
    .split(/\n\n(?=## )/)
    .filter((part) => part.split('\n', 1)[0]!.toLowerCase().includes(word.toLowerCase()));
  if (chosen.length === 0) throw new ToolError(`Its headings are:\n${text.match(/^## .*/gm)?.join('\n') ?? 'none'}`);
  return chosen.join('\n\n');
}

/** For a model's tool: one page of a text or of its section, with a line that says which if there are several. */
export function readPart(text: string, { section, page = 1 }: Part, tokens: number): string {
  const pages = text ? [...pagesOf(sectionsNamed(text, section), tokens)] : [''];
  if (page > pages.length) throw new ToolError(`The last page is ${pages.length}.`);
  return pages.length === 1 ? pages[0]! : `[Page ${page} of ${pages.length}]\n${pages[page - 1]}`;
}
