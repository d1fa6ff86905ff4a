import { z } from 'zod';
import { IdeaQuery, ScoreAxis } from '#contract';
import type { Viewer } from '#db';
import { bodyMarkdown, bullets, cite, type Desk, listIdeas, recite, showIdea } from '#ideas';
import { PageNumber, paragraphs, readPart } from '#literature';
import { defineTool, type Tool, ToolError } from '#models';
import { asOwner, Cursor, isId, linesIn, listing } from './common.ts';

const MAX_PAPERS_LISTED = 500;

export function listPapers(desk: Desk, tokens: number): Tool {
  const size = linesIn(tokens);
  return defineTool({
    name: 'list_papers',
    description: "Lists the papers of the topic's libraries, the most relevant first.",
    params: z.object({ page: PageNumber }),
    async run({ page = 1 }) {
      if (page * size > MAX_PAPERS_LISTED) throw new ToolError('The list ends here. Search for the rest.');
      const papers = (await desk.corpus.best(page * size)).slice((page - 1) * size);
      if (papers.length > 0) return desk.show(desk.shelve(papers), tokens, 'abstract');
      return page > 1 ? 'There are no more papers.' : "The topic's libraries have no papers that you may read.";
    },
  });
}

export function ideaTools(desk: Desk, owner: Viewer, tokens: number): Tool[] {
  const { db, run } = desk.ctx;
  const list = defineTool({
    name: 'list_ideas',
    description: "Lists the topic's research ideas and proposals, the best rated first.",
    params: z.object({ containing: z.string().max(200).optional(), cursor: Cursor }),
    async run({ containing, cursor }) {
      const query = IdeaQuery.parse({ q: containing, cursor, sort: 'rating', limit: linesIn(tokens) });
      const { items, next_cursor } = await asOwner(listIdeas(db, owner, run.project_id!, query));
      const lines = items.map(
        ({ id, title, depth, status, rating, summary }) =>
          `${id}: ${title} (${depth}, ${status}, rating ${Math.round(rating)}). ${summary}`,
      );
      return listing(lines, next_cursor);
    },
  });
  const read = defineTool({
    name: 'read_idea',
    description: "Reads an idea or proposal, with its scores and the researchers' comments.",
    params: z.object({ id: z.string(), page: PageNumber }),
    async run({ id, page }) {
      const where = { id, project_id: run.project_id!, trashed_at: null };
      const isOurs = isId(id) && (await db.orm.Idea.select('id').first(where));
      if (!isOurs) throw new ToolError('This topic has no such idea. Use an id that list_ideas gave.');
      const idea = await asOwner(showIdea(db, owner, id));
      const { scores, papers } = idea;
      const marks = ScoreAxis.options.flatMap((axis) =>
        scores ? `${axis}: ${scores[axis].score}/10. ${scores[axis].reason}` : [],
      );
      // An idea numbers its papers from P1, and so does the task.
      const keys = desk.shelve(papers);
      const rekeyed = (own: string[]): string => cite(own.map((key) => keys[papers.findIndex((p) => p.key === key)]!));
      const text = paragraphs(
        recite(paragraphs(bodyMarkdown(idea, desk.words), bullets(marks)), rekeyed),
        bullets(papers.map(({ title }, place) => `${cite([keys[place]!])} ${title}`)),
        await desk.comments(idea, tokens),
      );
      return readPart(text, { page }, tokens);
    },
  });
  return [list, read];
}
