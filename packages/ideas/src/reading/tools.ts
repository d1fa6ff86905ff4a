import { z } from 'zod';
import { findDocument, PageNumber, readPart, sectionsNamed } from '#literature';
import { defineTool, type Tool, ToolError } from '#models';
import { bullets } from '../markdown.ts';
import { cite } from './citations.ts';
import type { KnownPaper } from './corpus.ts';
import type { Desk } from './desk.ts';

const HITS = 6;
const CONCEPTS = 8;
const PAPERS_OF_CONCEPT = 3;

const Paper = z.string().describe('The key of a paper, such as P2');

/** Each answers in at most about `tokens`. `read` gathers the keys of the papers that were opened. */
export function libraryTools(desk: Desk, tokens: number, read = new Set<string>()): Tool[] {
  /** Without a page, an overview of the whole. */
  const excerpt = (text: string, page: number | undefined, what: string): string =>
    page ? readPart(text, { page }, tokens) : desk.fit(text, tokens, what);

  async function open(given: string): Promise<KnownPaper & { key: string }> {
    const key = given.replaceAll(/[[\]\s]/g, '');
    const [paper] = await desk.corpus.papers([desk.shelf.get(key)?.id ?? null]);
    if (!paper) throw new ToolError(`No library paper has the key ${key}. Use a key that a search gave.`);
    read.add(key);
    return { ...paper, key };
  }

  const search = defineTool({
    name: 'search_papers',
    description: "Finds papers in the topic's libraries by keywords or a short question, the best first.",
    params: z.object({ query: z.string().min(1).max(300) }),
    async run({ query }) {
      const keys = desk.shelve(await desk.corpus.search(query, HITS, desk.ctx));
      return keys.length > 0 ? desk.show(keys, tokens, 'abstract') : 'No paper has any of these words.';
    },
  });
  const readArticle = defineTool({
    name: 'read_article',
    description: "Reads the lab's article on a paper: its method, results and limitations.",
    params: z.object({ paper: Paper, page: PageNumber }),
    async run({ paper, page }) {
      const { key, article, abstract } = await open(paper);
      if (!article) return `${cite([key])} has no article. Its abstract: ${abstract ?? 'none is known.'}`;
      return excerpt(article, page, `The article on ${key}`);
    },
  });
  const readFullText = defineTool({
    name: 'read_full_text',
    description:
      'Reads a paper itself. Of a long one it gives a selection, so name the section that you need, or read it page by page.',
    params: z.object({
      paper: Paper,
      section: z.string().optional().describe('A word of its heading'),
      page: PageNumber,
    }),
    async run({ paper, section, page }) {
      const { key, id, library_id } = await open(paper);
      const document = await findDocument(desk.ctx.db, id!, library_id);
      if (!document) throw new ToolError(`The libraries do not hold the full text of ${key}. Read its article.`);
      return excerpt(sectionsNamed(document.text, section), page, `The text of ${key}`);
    },
  });
  const lookUpConcepts = defineTool({
    name: 'look_up_concepts',
    description: 'Defines the concepts of the libraries whose name has this text, or without one the most used.',
    params: z.object({ name: z.string().max(100).optional() }),
    async run({ name: named }) {
      const lines: string[] = [];
      for (const { name, definition, paper_ids } of await desk.corpus.concepts(CONCEPTS, { named })) {
        const keys = desk.shelve(await desk.corpus.papers(paper_ids.slice(0, PAPERS_OF_CONCEPT)));
        lines.push(`${name}, in ${paper_ids.length} papers such as ${cite(keys)}. ${definition ?? ''}`);
      }
      return bullets(lines) || 'No concept has such a name.';
    },
  });
  return [search, readArticle, readFullText, lookUpConcepts];
}
