import { type CitedPaper, type IdeaDetail, replaceCitations, ScoreAxis } from '#contract';
import { type Queries, sql, type Viewer } from '#db';
import type { Host } from '#engine';
import { joinedProject } from '#lab';
import { paragraphs } from '#literature';
import { bodyMarkdown, bullets, literal, section } from '../markdown.ts';
import { byline } from '../reading/citations.ts';
import { WORDS } from '../words.ts';
import { selectIdea, showIdea } from './list.ts';

/** An idea of a topic as another task reads it, with each cited paper named in place. */
export async function readIdeaText(
  db: Queries,
  project_id: string,
  id: string,
): Promise<(Pick<IdeaDetail, 'title' | 'status'> & { text: string }) | undefined> {
  const idea = await db.row<IdeaDetail>(sql`${selectIdea(id)} and project_id = ${project_id} and trashed_at is null`);
  if (!idea) return undefined;
  const titleOf = (key: string): string => literal(idea.papers.find((paper) => paper.key === key)?.title ?? key);
  const text = replaceCitations(bodyMarkdown(idea, WORDS.en), (keys) => `(${keys.map(titleOf).join('; ')})`);
  return { title: idea.title, status: idea.status, text };
}

export async function exportIdea(
  { db, config }: Host,
  viewer: Viewer,
  id: string,
): Promise<{ filename: string; markdown: string }> {
  const idea = await showIdea(db, viewer, id);
  const { scores, proposal, papers } = idea;
  const words = WORDS[(await joinedProject(db, viewer, idea.project_id)).language];
  const link = (text: string, paper: CitedPaper): string =>
    `[${text}](<${paper.url ?? `${config.public_url}/libraries/${paper.library_id}/papers/${paper.id}`}>)`;
  const numbered = (key: string): string => `\\[${key.slice(1)}\\]`;

  const marks = ScoreAxis.options.flatMap((axis) =>
    scores ? `**${words[axis]}: ${scores[axis].score}/10.** ${scores[axis].reason}` : [],
  );
  const points = proposal?.open_points.map(({ axis, point }) => `**${words[axis]}:** ${point}`) ?? [];
  const text = paragraphs(
    bodyMarkdown(idea, words),
    section(words.scores, bullets(marks)),
    section(words.open_points, proposal?.reviewed === false ? words.not_reviewed : bullets(points)),
  );
  const links = new Map(papers.map((paper) => [paper.key, link(numbered(paper.key), paper)]));
  const references = papers.map((paper) =>
    `${numbered(paper.key)} ${link(literal(paper.title), paper)} ${literal(byline(paper))}`.trim(),
  );
  const markdown = paragraphs(
    replaceCitations(text, (keys) => keys.map((key) => links.get(key) ?? key).join(', ')),
    section(words.references, bullets(references)),
  );
  return { filename: `${idea.title.slice(0, 80)}.md`, markdown: `${markdown}\n` };
}
