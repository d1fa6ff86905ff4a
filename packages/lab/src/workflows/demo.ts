import { z } from 'zod';
import { defineKind, type StepOf } from '#engine';
import { complete, workflowActions } from './actions.ts';

type DemoStep = StepOf<(typeof workflowActions)[number]>;

const REPORT = 'demo-report.md';
const TIMED_STEP_SECONDS = 1;

function thinking(with_model: boolean, title: string, prompt: string, artifact: string): DemoStep {
  return with_model
    ? { title, action: 'llm.complete', params: { prompt, artifact } }
    : { title, action: 'sleep', params: { seconds: TIMED_STEP_SECONDS } };
}

function report(with_model: boolean): DemoStep {
  const analysis = with_model ? '{analysis}' : 'No model is set, so the steps around this one only waited a moment.';
  return {
    title: 'Write the report',
    action: 'artifact.write',
    params: { name: REPORT, content: `# Demo report\n\n## Goal\n\n{goal}\n\n## Analysis\n\n${analysis}\n` },
    requires_gate: 'compute_budget',
  };
}

/** Shows a newcomer a task, its terminal and an approval, with or without a model. */
export const demo = defineKind({
  name: 'demo',
  mode: 'loop',
  level: 'topic',
  params: z.object({ with_model: z.boolean().default(false) }),
  actions: workflowActions,
  forkable: true,
  admit: async ({ hasModel }) => ({ params: { with_model: await hasModel(complete.stages) } }),
  plan: ({ with_model }) => [
    thinking(
      with_model,
      'Analyse the goal',
      'Analyse this research goal in under 200 words: what it asks, what is hard about it, and where to begin.\n\n{goal}',
      'analysis',
    ),
    report(with_model),
    thinking(with_model, 'Summarise', `Summarise this report in two sentences.\n\n{${REPORT}}`, 'summary'),
  ],
});
