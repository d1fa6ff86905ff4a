import { ForgeRequest } from '#contract';
import { defineKind, type StepOf } from '#engine';
import { ONE_A_TOPIC, requireModels, requirePapers } from '../common.ts';
import { dedup } from './dedup.ts';
import { collectSignals, gapAnalysis, readContext } from './gaps.ts';
import { generate, persist, score } from './sketches.ts';

const TOKENS_AN_IDEA = 20_000;
/** Of the budget, for the papers in which the model looks for gaps. */
const READING_SHARE = 0.2;

const actions = [readContext, collectSignals, gapAnalysis, generate, score, dedup, persist];
type Planned = StepOf<(typeof actions)[number]>;

export const ideaForge = defineKind({
  name: 'idea_forge',
  mode: 'pipeline',
  level: 'topic',
  params: ForgeRequest,
  actions,
  exclusive: ONE_A_TOPIC,
  async admit(application) {
    await requirePapers(application);
    await requireModels(application, actions);
    return { max_tokens: application.params.knobs.num_ideas * TOKENS_AN_IDEA };
  },
  plan: ({ knobs: { num_ideas: count, max_context_papers, signals, dedup_threshold: threshold } }): Planned[] => [
    { title: 'Read the libraries', action: 'forge.read_context', params: { max_papers: max_context_papers } },
    { title: 'Collect signals', action: 'forge.collect_signals', params: { signals } },
    {
      title: 'Find the gaps',
      action: 'forge.gap_analysis',
      params: { reading_tokens: Math.round(count * TOKENS_AN_IDEA * READING_SHARE) },
    },
    { title: 'Sketch the ideas', action: 'forge.generate', params: { count } },
    { title: 'Score the ideas', action: 'forge.score', params: { count } },
    { title: 'Drop near-copies', action: 'forge.dedup', params: { count, threshold }, wrapup: true },
    { title: 'Save the ideas', action: 'forge.persist', params: { count }, wrapup: true },
  ],
});
