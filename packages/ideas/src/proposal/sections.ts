import { z } from 'zod';
import type { Section } from '#contract';
import { type Action, defineAction, type Observation } from '#engine';
import { paragraphs } from '#literature';
import { Text } from '../common.ts';
import { bullets, section } from '../markdown.ts';
import * as prompts from '../prompts/proposal.ts';
import { citedKeys } from '../reading/citations.ts';
import { Desk } from '../reading/desk.ts';
import { groundingOf, readWork, Redo, saveWork, type Work } from './state.ts';
import { type Assignment, consult, relatedWorkOn, writtenBefore } from './write.ts';

const NEAREST_PAPERS = 8;
const CLOSE_READING_TOKENS = 8000;

interface Sitting {
  desk: Desk;
  work: Work;
  ask: <Reply>(assignment: Omit<Assignment<Reply>, 'proposal' | 'notes'>) => Promise<Reply>;
}

/** An action that writes one section, in view of the goal and the sections before it. It may change `work`. */
export function writesSection<const Name extends string>(
  { name, description, stage = prompts.PROPOSAL_STAGE }: { name: Name; description: string; stage?: string },
  heading: Section,
  write: (sitting: Sitting) => Promise<Observation & { text: string }>,
): Action<Name, typeof Redo> {
  return defineAction({
    name,
    description,
    stages: [stage],
    params: Redo,
    async run(ctx, { diagnosis }) {
      const [desk, work] = await Promise.all([Desk.open(ctx), readWork(ctx)]);
      const notes = {
        rejected_version: diagnosis && (work.sections[heading] ?? ''),
        fault_to_cure: diagnosis,
      };
      const proposal = writtenBefore(desk, work, heading);
      const ask: Sitting['ask'] = (assignment) => consult(desk, { ...assignment, stage, proposal, notes });
      const observation = await write({ desk, work, ask });
      saveWork(ctx, { ...work, sections: { ...work.sections, [heading]: observation.text } });
      return observation;
    },
  });
}

export const relatedWork = writesSection(
  { name: 'proposal.related_work', description: 'Positions a proposal among the papers nearest to it.' },
  'related_work',
  async ({ desk, work: { goal }, ask }) => {
    const nearest = desk.shelve(await desk.corpus.search(`${goal.task} ${goal.question}`, NEAREST_PAPERS));
    const { related_work } = await ask({
      task: prompts.RELATED_WORK,
      reply: z.object({ related_work: relatedWorkOn(goal) }),
      papers: [...groundingOf(goal), ...nearest],
      reading_tokens: CLOSE_READING_TOKENS,
    });
    return { cited: citedKeys(related_work).length, text: related_work };
  },
);

export const design = writesSection(
  { name: 'proposal.design', description: "Writes a proposal's design." },
  'design',
  async ({ work, ask }) => {
    const { research_type, question } = work.goal;
    const reply = await ask({
      task: prompts.design(research_type),
      reply: z.object({ design: Text, search_queries: z.array(Text.max(200)).min(1).max(3) }),
      reading_tokens: CLOSE_READING_TOKENS,
    });
    work.search_queries = reply.search_queries;
    return { research_type, question, must_settle: prompts.DESIGN_NEEDS[research_type], text: reply.design };
  },
);

const List = z.array(Text).min(1);
const Experiments = z.object({
  baselines: List,
  data: List,
  metrics: List,
  ablations: List,
  first_trial: z.object({ days: z.number().min(1).max(3), steps: Text, go_on_if: Text }),
});

export const experiments = writesSection(
  { name: 'proposal.experiments', description: "Plans a proposal's experiments and its first trial." },
  'experiments',
  async ({ desk: { words }, ask }) => {
    const plan = await ask({ task: prompts.EXPERIMENTS, reply: Experiments, reading_tokens: CLOSE_READING_TOKENS });
    const { days, steps, go_on_if } = plan.first_trial;
    const text = paragraphs(
      ...(['baselines', 'data', 'metrics', 'ablations'] as const).map((part) =>
        section(words[part], bullets(plan[part]), 3),
      ),
      section(words.first_trial(days), paragraphs(steps, `**${words.go_on_if}:** ${go_on_if}`), 3),
    );
    return { baselines: plan.baselines.length, trial_days: days, text };
  },
);

export const risks = writesSection(
  { name: 'proposal.risks', description: "Names a proposal's risks, and what to do about each." },
  'risks',
  async ({ desk: { words }, ask }) => {
    const reply = z.object({ risks: z.array(z.object({ risk: Text, mitigation: Text })).min(2) });
    const found = (await ask({ task: prompts.RISKS, reply })).risks;
    const text = bullets(found.map(({ risk, mitigation }) => `${risk} **${words.mitigation}:** ${mitigation}`));
    return { risks: found.length, text };
  },
);
