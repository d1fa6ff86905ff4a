import { difference, uniq } from 'es-toolkit';
import type { z } from 'zod';
import { PROPOSAL_SECTIONS, type ResearchGoal, type Section } from '#contract';
import type { WorkContext } from '#engine';
import { paragraphs } from '#literature';
import { Text } from '../common.ts';
import { goalMarkdown, section } from '../markdown.ts';
import { CITING, instruct, SUPERVISOR } from '../prompts/common.ts';
import { PROPOSAL_STAGE } from '../prompts/proposal.ts';
import { cite, citedKeys, citingOnly } from '../reading/citations.ts';
import type { Desk } from '../reading/desk.ts';
import { groundingOf, type Work } from './state.ts';

export interface Assignment<Reply> {
  task: string;
  reply: z.ZodType<Reply>;
  /** The proposal as far as this assignment may see it. */
  proposal: string;
  /** Shown ahead of the papers that the proposal cites. */
  papers?: string[];
  reading_tokens?: number;
  notes?: Record<string, string>;
  stage?: string;
}

/** The goal and the sections before `next`. Later ones may be left from before a change of plan. */
export function writtenBefore({ words }: Desk, { goal, sections }: Work, next: Section): string {
  const earlier = PROPOSAL_SECTIONS.slice(0, (PROPOSAL_SECTIONS as readonly Section[]).indexOf(next));
  return paragraphs(
    section(words.goal, goalMarkdown(goal, words)),
    ...earlier.map((name) => section(words[name], sections[name])),
  );
}

export const relatedWorkOn = (goal: ResearchGoal): z.ZodType<string> =>
  Text.superRefine((text, issues) => {
    const missing = difference(groundingOf(goal), citedKeys(text));
    if (missing.length > 0) issues.addIssue(`must also cite ${cite(missing)}, on which the goal rests`);
  });

/** One call about the proposal, whose reply may cite only the papers that it was shown. */
export async function consult<Reply>(
  desk: Desk,
  assignment: Assignment<Reply>,
  { model }: Pick<WorkContext, 'model'> = desk.ctx,
): Promise<Reply> {
  const { task, reply, papers = [], reading_tokens = 2500, notes = {}, stage = PROPOSAL_STAGE } = assignment;
  const room = await desk.room(stage, Infinity, ...Object.values(notes));
  const proposal = desk.fit(assignment.proposal, room * 0.8, 'The proposal');
  const keys = uniq([...papers, ...citedKeys([assignment.proposal, notes])]).filter((key) => desk.shelf.get(key));
  const shown = await desk.show(keys, await desk.room(stage, reading_tokens, proposal, ...Object.values(notes)));
  const prompt = instruct(desk.voice, paragraphs(SUPERVISOR, task, CITING), { papers: shown, proposal, ...notes });
  return model.object(stage, citingOnly(keys, reply), prompt);
}
