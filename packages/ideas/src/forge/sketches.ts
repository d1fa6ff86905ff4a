import { range, uniq } from 'es-toolkit';
import { z } from 'zod';
import { type Gap, Scores } from '#contract';
import { newId, sql } from '#db';
import { type ActionContext, defineAction } from '#engine';
import { paragraphs } from '#literature';
import { Text, Title } from '../common.ts';
import { bodyMarkdown, bullets } from '../markdown.ts';
import { APPROACHES, SCORE_STAGE, scorePrompt, SKETCH_STAGE, sketchPrompt } from '../prompts/forge.ts';
import { citedKeys, citingOnly, withOwnPapers } from '../reading/citations.ts';
import { Desk } from '../reading/desk.ts';
import { type Content, insertIdea } from '../records/store.ts';

// These keep one idea within its share of the budget.
const SKETCH_READING_TOKENS = 3500;
const SCORE_READING_TOKENS = 1800;
const PAPERS_A_SKETCH = 8;
const NEAREST_PAPERS = 4;
const EXISTING_SHOWN = 20;

/** A sketch before it is saved. It has its id from the start, so that it cannot be saved twice. */
export interface Draft extends Content {
  id: string;
  place: number;
}

export const Count = z.object({ count: z.int() });

const keyOf = (place: number): string => `draft.${place}`;

export async function readDrafts(ctx: ActionContext, count: number): Promise<Draft[]> {
  const drafts = await Promise.all(range(count).map((place) => ctx.checkpoint.get<Draft>(keyOf(place))));
  return drafts.filter((draft) => draft !== undefined);
}

const sketchOf = (keys: string[]) =>
  z.object({
    title: Title,
    summary: Text.max(5000),
    motivation: Text,
    method: Text,
    experiments: Text,
    risks: Text,
    papers: z.array(z.enum(keys)).min(1),
  });

export const generate = defineAction({
  name: 'forge.generate',
  description: 'Sketches one research idea for a gap.',
  stages: [SKETCH_STAGE],
  params: Count,
  async run(ctx, { count }) {
    const desk = await Desk.open(ctx);
    const gaps = (await ctx.checkpoint.get<Gap[]>('gaps'))!;
    const existing = await ctx.db.rows<{ title: string }>(sql`select title from ideas
      where project_id = ${ctx.run.project_id} and trashed_at is null order by id desc limit ${EXISTING_SHOWN}`);
    const beside = { topic: await desk.topic(), existing_ideas: bullets(existing.map(({ title }) => title)) };
    const items = range(count).map((place) => ({ id: `${place}`, place }));
    return ctx.each(
      items,
      async ({ place }, item) => {
        const gap = gaps[place % gaps.length]!;
        const approach = APPROACHES[((place % gaps.length) + Math.floor(place / gaps.length)) % APPROACHES.length]!;
        const own = citedKeys(gap);
        const keys = uniq([...own, ...desk.shelf.keys]).slice(0, Math.max(own.length, PAPERS_A_SKETCH));
        const material = { ...beside, gap: paragraphs(gap.statement, gap.evidence) };
        const room = await desk.room(SKETCH_STAGE, SKETCH_READING_TOKENS, ...Object.values(material));
        const prompt = sketchPrompt(desk.voice, approach, { ...material, papers: await desk.show(keys, room) });
        const sketch = await item.model.object(SKETCH_STAGE, citingOnly(keys, sketchOf(keys)), prompt);
        const { title, summary, papers, ...sections } = sketch;
        const content = { title, summary, sections, gap, papers: desk.shelf.cited(), proposal: null, scores: null };
        const draft: Draft = { id: newId(), place, ...withOwnPapers(content, papers) };
        await item.commit((tx) => tx.setCheckpoint(keyOf(place), draft));
      },
      { label: ({ place }) => `Idea ${place + 1}` },
    );
  },
});

export const score = defineAction({
  name: 'forge.score',
  description: 'Scores an idea for novelty, feasibility, operability and impact.',
  stages: [SCORE_STAGE],
  params: Count,
  async run(ctx, { count }) {
    const desk = await Desk.open(ctx);
    return ctx.each(
      await readDrafts(ctx, count),
      async (draft, item) => {
        // Novelty is judged against the nearest papers too, which the idea's author may not have seen.
        const own = desk.withPapers(draft.papers);
        const nearest = own.shelf.add(await desk.corpus.search(draft.title, NEAREST_PAPERS));
        const idea = bodyMarkdown(draft, desk.words);
        const room = await desk.room(SCORE_STAGE, SCORE_READING_TOKENS, idea);
        const papers = await own.show([...nearest, ...own.shelf.keys], room, 'abstract');
        const prompt = scorePrompt(desk.voice, { papers, idea });
        const scores = await item.model.object(SCORE_STAGE, citingOnly(own.shelf.keys, Scores), prompt);
        const rests_on = draft.papers.map(({ key }) => key);
        const scored = { ...draft, ...withOwnPapers({ ...draft, scores, papers: own.shelf.cited() }, rests_on) };
        await item.commit((tx) => tx.setCheckpoint(keyOf(draft.place), scored));
      },
      { label: ({ title }) => title },
    );
  },
});

export const persist = defineAction({
  name: 'forge.persist',
  params: Count,
  async run(ctx, { count }) {
    const { id: voyage_id, project_id, created_by } = ctx.run;
    const kept = (await ctx.checkpoint.get<string[]>('kept'))!;
    const drafts = (await readDrafts(ctx, count)).filter(({ id }) => kept.includes(id));
    await ctx.commit(async (tx) => {
      for (const draft of drafts) {
        await insertIdea(tx, { id: draft.id, project_id: project_id!, origin: 'forge', voyage_id, created_by }, draft);
      }
    });
    return { saved: drafts.length, not_scored: drafts.filter(({ scores }) => !scores).length };
  },
});
