import { pick } from 'es-toolkit';
import { z } from 'zod';
import { Id, type LibraryPaper, PaperQuery, SearchText, type Snippet } from '#contract';
import { PageNumber, readPart } from '#literature';
import { mapItems, PAGE_TOKENS, Paging, tool } from './tool.ts';

const Named = Paging.extend({ q: z.string().optional().describe('A part of the name') });
const Part = z.object({
  section: z.string().optional().describe('Only the sections whose heading has this word'),
  page: PageNumber,
});
const MOST_AUTHORS = 10;

type Paper = Pick<LibraryPaper, 'id' | 'title' | 'authors' | 'year' | 'arxiv_id' | 'doi'>;

const plain = (snippet: Snippet): string => snippet.map(({ text }) => text).join('');

function citation(paper: Paper): object {
  const names = paper.authors.slice(0, MOST_AUTHORS).map(({ name }) => name);
  const authors = paper.authors.length > MOST_AUTHORS ? [...names, 'et al.'] : names;
  return { ...pick(paper, ['id', 'title', 'year', 'arxiv_id', 'doi']), authors };
}

export const readingTools = [
  tool({
    name: 'list_topics',
    effect: 'reads',
    description: 'List your topics. Workflows and agent tasks run in a topic.',
    input: Named,
    run: async (query, { api }) =>
      mapItems(await api('GET /projects', { query }), (topic) => pick(topic, ['id', 'name', 'description'])),
  }),
  tool({
    name: 'list_libraries',
    effect: 'reads',
    description: 'List the libraries of papers that you can read, or those linked to one topic.',
    input: Named.extend({ project_id: Id.optional() }),
    run: async (query, { api }) =>
      mapItems(await api('GET /libraries', { query }), (library) => ({
        ...pick(library, ['id', 'name', 'can_manage', 'last_synced_at']),
        about: library.definition.statement,
        papers: library.counts.kept,
      })),
  }),
  tool({
    name: 'list_papers',
    effect: 'reads',
    description: "Browse a library's papers, the most relevant or the newest first.",
    input: Paging.extend({ library_id: Id, sort: PaperQuery.shape.sort }),
    async run({ library_id: id, ...query }, { api }) {
      const papers = await api('GET /libraries/:id/papers', { params: { id }, query: { ...query, status: 'kept' } });
      return mapItems(papers, (paper) => ({ ...citation(paper), ...pick(paper, ['tldr', 'retracted']) }));
    },
  }),
  tool({
    name: 'search_papers',
    effect: 'reads',
    description:
      "Search titles, abstracts, articles and full text, best first: in one library, in a topic's libraries, or in all " +
      'that you can read.',
    input: Paging.extend({
      q: SearchText.describe('Words that must all occur. "An exact phrase", OR and -word work too.'),
      library_id: Id.optional(),
      project_id: Id.optional(),
    }),
    run: async (query, { api }) =>
      mapItems(await api('GET /search', { query }), (hit) => ({
        ...citation(hit),
        library_id: hit.libraries[0]!.id,
        matched_in: hit.matched_in,
        snippet: plain(hit.snippet),
      })),
  }),
  tool({
    name: 'read_paper',
    effect: 'reads',
    description:
      'Read a paper: its overview with the abstract, the article that a model wrote about it, or its full text. ' +
      'A long text comes a page at a time.',
    input: Part.extend({
      library_id: Id,
      paper_id: Id,
      part: z.enum(['overview', 'article', 'full_text']).default('overview'),
    }),
    async run({ library_id, paper_id, part, ...wanted }, { api, url }) {
      const paper = await api('GET /libraries/:id/papers/:paper_id', { params: { id: library_id, paper_id } });
      if (part === 'overview') {
        return {
          ...citation(paper),
          ...pick(paper, ['venue', 'retracted', 'citation_key', 'abstract', 'tldr', 'has_article', 'has_full_text']),
          url: `${url}/libraries/${library_id}/papers/${paper_id}`,
        };
      }
      if (part === 'article') {
        if (!paper.article) throw new Error('This paper has no article. Read its overview or its full text.');
        return readPart(paper.article.markdown, wanted, PAGE_TOKENS);
      }
      const { id } = await api('GET /papers/:id/document', { params: { id: paper_id }, query: { library_id } });
      return readPart((await api('GET /documents/:id/text', { params: { id } })).text, wanted, PAGE_TOKENS);
    },
  }),
  tool({
    name: 'list_ideas',
    effect: 'reads',
    description: "List a topic's research ideas and proposals.",
    input: Paging.extend({ project_id: Id }),
    run: async ({ project_id: id, ...query }, { api }) =>
      mapItems(await api('GET /projects/:id/ideas', { params: { id }, query }), (idea) =>
        pick(idea, ['id', 'title', 'summary', 'depth', 'status']),
      ),
  }),
  tool({
    name: 'read_idea',
    effect: 'reads',
    description: 'Read an idea or a proposal, with its references, as Markdown.',
    input: Part.extend({ idea_id: Id }),
    run: async ({ idea_id: id, ...wanted }, { api }) =>
      readPart(await (await api('GET /ideas/:id/export', { params: { id } })).text(), wanted, PAGE_TOKENS),
  }),
];
