import { uniq } from 'es-toolkit';
import { z } from 'zod';
import { ResearchGoal } from '#contract';
import { defineAction } from '#engine';
import { paragraphs } from '#literature';
import { runTurn, toMessages } from '#models';
import { noPapers, Text } from '../common.ts';
import { bodyMarkdown } from '../markdown.ts';
import type { Instructions } from '../prompts/common.ts';
import { explorePrompt, GOAL_STAGE, goalPrompt, refinePrompt } from '../prompts/goal.ts';
import { cite, citedKeys, citingOnly, recite } from '../reading/citations.ts';
import { Desk } from '../reading/desk.ts';
import { libraryTools } from '../reading/tools.ts';
import { readSeed } from './seed.ts';
import { groundingOf, readWork, Redo, requestOf, saveWork, showAtGate, type Work } from './state.ts';

const GROUNDING_PAPERS = 3;
const PAPERS_SHOWN = 20;
const SEARCH_HITS = 5;
const READING_TOKENS = 10_000;
const RESULT_TOKENS = 2500;
/** Each step sends the whole transcript again, so this share of the budget sets how long that may grow. */
const EXPLORING_SHARE = 0.35;

/** The seed as the model reads it, with its papers under the task's keys. */
async function plantSeed(desk: Desk): Promise<Pick<Work, 'gap'> & { seed: string; name: string }> {
  const { ctx, corpus, words } = desk;
  const { name, text, papers, idea } = await readSeed(corpus, ctx.run.project_id!, requestOf(ctx).seed);
  desk.shelve(papers);
  if (!idea) return { name, seed: text, gap: null };
  const keys = desk.shelve(idea.papers);
  const rekeyed = (own: string[]): string =>
    cite(own.map((key) => keys[idea.papers.findIndex((paper) => paper.key === key)]!));
  const room = await desk.room(GOAL_STAGE, Infinity);
  const body = desk.fit(recite(bodyMarkdown(idea, words), rekeyed), room / 3, 'The seed');
  const comments = await desk.comments(idea, Math.min(RESULT_TOKENS, room / 6));
  return { name, seed: paragraphs(body, comments), gap: recite(idea.gap, rekeyed) };
}

/** Asks for a goal that rests on library papers, showing these first. The best of the libraries make up for too few. */
async function formGoal(
  desk: Desk,
  preferred: string[],
  beside: string[],
  prompt: (needed: number, papers: string) => Instructions,
): Promise<ResearchGoal> {
  const { corpus, shelf, ctx } = desk;
  const shown = uniq([...uniq(preferred).slice(0, PAPERS_SHOWN), ...desk.shelve(await corpus.best(GROUNDING_PAPERS))]);
  const held = shelf.add(await corpus.papers(shown.map((key) => shelf.get(key)!.id)));
  if (held.length === 0) throw noPapers(corpus);
  const needed = Math.min(GROUNDING_PAPERS, held.length);
  const grounding = z
    .array(z.object({ paper: z.enum(held), reason: Text }))
    .min(needed)
    .refine((all) => uniq(all.map(({ paper }) => paper)).length === all.length, 'must name each paper once');
  const papers = await desk.show(shown, await desk.room(GOAL_STAGE, READING_TOKENS, ...beside));
  return ctx.model.object(
    GOAL_STAGE,
    citingOnly(shelf.keys, ResearchGoal.extend({ grounding })),
    prompt(needed, papers),
  );
}

export const explore = defineAction({
  name: 'goal.explore',
  description: "Searches and reads a topic's libraries, and forms a research goal.",
  stages: [GOAL_STAGE],
  params: Redo,
  async run(ctx, { diagnosis }) {
    const desk = await Desk.open(ctx);
    desk.warnOfWithheld();
    const { max_tool_calls, budget_tokens } = requestOf(ctx).knobs;
    const { name, seed, gap } = await plantSeed(desk);
    desk.shelve(await desk.corpus.search(name, SEARCH_HITS));
    const material = { topic: await desk.topic(), seed, last_failure: diagnosis };
    const affordable = Math.max(READING_TOKENS, (budget_tokens * EXPLORING_SHARE) / max_tool_calls);
    const room = Math.min(await ctx.promptRoom(GOAL_STAGE), affordable);
    const resultTokens = Math.min(RESULT_TOKENS, room / 4);
    const papers = await desk.show(desk.shelf.keys, resultTokens, 'abstract');
    const read = new Set<string>();

    const turn = await runTurn(ctx.model, GOAL_STAGE, {
      messages: toMessages(explorePrompt(desk.voice, max_tool_calls, { ...material, papers })),
      tools: libraryTools(desk, resultTokens, read),
      max_steps: max_tool_calls,
      max_tool_calls,
      room,
      onStep(_, left_out) {
        if (left_out > 0) ctx.log(`To fit the prompt, the oldest ${left_out} of the tools' results were left out.`);
      },
    });
    if (turn.finish_reason === 'budget') ctx.log(`All ${max_tool_calls} tool calls are used. Forming the goal.`);
    const your_notes = paragraphs(
      ...turn.messages.flatMap(({ role, content }) => (role === 'assistant' ? content : [])),
    );
    const noted = citedKeys([seed, your_notes]).filter((key) => desk.shelf.get(key));
    const goal = await formGoal(
      desk,
      [...read, ...noted, ...desk.shelf.keys],
      [your_notes, ...Object.values(material)],
      (needed, shown) => goalPrompt(desk.voice, needed, { ...material, papers: shown, your_notes }),
    );
    saveWork(ctx, { goal, gap, sections: {} });
    showAtGate(desk, goal);
    return { tool_calls: turn.tool_calls, papers: desk.shelf.keys.length, question: goal.question };
  },
});

export const refine = defineAction({
  name: 'goal.refine',
  description: "Changes a research goal as its approver's comment asks, or away from work that it repeats.",
  stages: [GOAL_STAGE],
  params: Redo.extend({ finding: z.string().default('') }),
  async run(ctx, { diagnosis, finding }) {
    // Kept until it is merged, since a step that replaces this one has no gate of its own.
    if (ctx.gate_comment) ctx.checkpoint.set('comment', ctx.gate_comment);
    const comment = (await ctx.checkpoint.get<string>('comment')) ?? '';
    const before = await readWork(ctx);
    if (!comment && !finding) return { changed: false, question: before.goal.question };

    const desk = await Desk.open(ctx);
    const found = desk.shelve(await desk.corpus.search(comment || before.goal.question, SEARCH_HITS));
    const material = { goal: JSON.stringify(before.goal, null, 1), finding, comment, last_failure: diagnosis };
    const preferred = [...groundingOf(before.goal), ...citedKeys(finding), ...found];
    const goal = await formGoal(desk, preferred, Object.values(material), (needed, papers) =>
      refinePrompt(desk.voice, needed, { ...material, papers }),
    );
    // After a pivot, the gap that the seed came from no longer explains the goal.
    saveWork(ctx, { goal, gap: finding ? null : before.gap, sections: {} });
    ctx.checkpoint.set('comment', undefined);
    return { changed: true, question: goal.question };
  },
});
