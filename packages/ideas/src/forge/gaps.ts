import { z } from 'zod';
import { type Gap, Signal } from '#contract';
import { defineAction } from '#engine';
import { counted } from '#literature';
import { noPapers, Text } from '../common.ts';
import { bullets } from '../markdown.ts';
import { GAP_STAGE, gapPrompt } from '../prompts/forge.ts';
import { citedKeys, citingOnly } from '../reading/citations.ts';
import { Desk } from '../reading/desk.ts';
import { SIGNALS } from './signals.ts';

const CONCEPTS_SHOWN = 30;

interface Context {
  keys: string[];
  concepts: string[];
}

export const readContext = defineAction({
  name: 'forge.read_context',
  params: z.object({ max_papers: z.int() }),
  async run(ctx, { max_papers }) {
    const desk = await Desk.open(ctx);
    desk.warnOfWithheld();
    const papers = await desk.corpus.best(max_papers);
    if (papers.length === 0) throw noPapers(desk.corpus);
    const used = await desk.corpus.concepts(CONCEPTS_SHOWN);
    const concepts = used.map(({ name, paper_ids }) => `${name} (${paper_ids.length})`);
    ctx.checkpoint.set('context', { keys: desk.shelve(papers), concepts } satisfies Context);
    return { papers: papers.length, articles: papers.filter(({ article }) => article).length, concepts: used.length };
  },
});

export const collectSignals = defineAction({
  name: 'forge.collect_signals',
  params: z.object({ signals: z.array(Signal) }),
  async run(ctx, { signals }) {
    const desk = await Desk.open(ctx);
    const context = await desk.corpus.papers(desk.shelf.papers.map(({ id }) => id));
    const gaps: Gap[] = [];
    const counts: Partial<Record<Signal, number>> = {};
    for (const source of new Set(signals)) {
      const found = await SIGNALS[source](desk, context);
      gaps.push(...found.map((gap) => ({ source, ...gap })));
      counts[source] = found.length;
    }
    ctx.checkpoint.set('signals', gaps);
    return counts;
  },
});

/** The sources take turns, so that a few ideas already draw on all of them. */
function interleaved(gaps: Gap[]): Gap[] {
  const place = (gap: Gap): number => gaps.filter(({ source }) => source === gap.source).indexOf(gap);
  return gaps.toSorted((a, b) => place(a) - place(b));
}

const Evidence = Text.refine((text) => citedKeys(text).length > 0, 'must cite a paper, as [P1]');
const Gaps = z.object({
  gaps: z
    .array(z.object({ evidence: Evidence, statement: Text }))
    .min(3)
    .max(6),
});

export const gapAnalysis = defineAction({
  name: 'forge.gap_analysis',
  description: "Finds gaps in the papers of a topic's libraries.",
  stages: [GAP_STAGE],
  params: z.object({ reading_tokens: z.int() }),
  async run(ctx, { reading_tokens }) {
    const desk = await Desk.open(ctx);
    const { keys, concepts } = (await ctx.checkpoint.get<Context>('context'))!;
    const signals = (await ctx.checkpoint.get<Gap[]>('signals'))!;
    const beside = {
      topic: await desk.topic(),
      concepts: concepts.join(', '),
      known_gaps: bullets(signals.map(({ statement }) => statement)),
    };
    const papers = await desk.show(keys, await desk.room(GAP_STAGE, reading_tokens, ...Object.values(beside)));
    const reply = await ctx.model.object(
      GAP_STAGE,
      citingOnly(keys, Gaps),
      gapPrompt(desk.voice, { papers, ...beside }),
    );
    const gaps = interleaved([...reply.gaps.map((gap): Gap => ({ source: 'model', ...gap })), ...signals]);
    ctx.checkpoint.set('gaps', gaps);
    ctx.log(`${counted(gaps.length, 'gap')}, ${reply.gaps.length} of them from the model.`);
    return { gaps: gaps.length };
  },
});
