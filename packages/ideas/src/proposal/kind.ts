import { ProposalRequest } from '#contract';
import { defineKind, type StepOf } from '#engine';
import { ONE_A_TOPIC, requireModels, requirePapers } from '../common.ts';
import { DESIGN_RUBRIC } from '../prompts/proposal.ts';
import { assemble, reviewRevise } from './finish.ts';
import { explore, refine } from './goal.ts';
import { noveltyCheck, type Verdict } from './novelty.ts';
import { design, experiments, relatedWork, risks } from './sections.ts';
import { readSeed } from './seed.ts';

const actions = [explore, refine, relatedWork, design, experiments, noveltyCheck, risks, assemble, reviewRevise];
type Planned = StepOf<(typeof actions)[number]>;

/** All that depends on the goal. */
const WRITING: Planned[] = [
  { title: 'Position the work', action: 'proposal.related_work', params: {} },
  {
    title: 'Write the design',
    action: 'proposal.design',
    params: {},
    acceptance: { checks: [{ kind: 'llm_rubric', rubric: DESIGN_RUBRIC }] },
  },
  { title: 'Plan the experiments', action: 'proposal.experiments', params: {} },
  { title: 'Check the novelty', action: 'proposal.novelty_check', params: {} },
  { title: 'Weigh the risks', action: 'proposal.risks', params: {} },
  { title: 'Assemble the proposal', action: 'proposal.assemble', params: {} },
  { title: 'Review and revise', action: 'proposal.review_revise', params: {} },
];

const CONFIRM: Planned = { title: 'Confirm the goal', action: 'goal.refine', params: {}, requires_gate: 'idea_goal' };

const plan = ({ knobs }: ProposalRequest): Planned[] => [
  { title: 'Explore and form the goal', action: 'goal.explore', params: {} },
  ...(knobs.confirm_goal ? [CONFIRM] : []),
  ...WRITING,
];

function redoFrom(steps: Planned[], action: string, diagnosis: string): Planned[] {
  const [first, ...rest] = steps.slice(steps.findIndex((step) => step.action === action));
  return [{ ...first!, params: { ...first!.params, diagnosis } }, ...rest];
}

export const ideaProposal = defineKind({
  name: 'idea_proposal',
  mode: 'template',
  level: 'topic',
  params: ProposalRequest,
  actions,
  exclusive: ONE_A_TOPIC,
  async admit(application) {
    const { project_id, params } = application;
    await readSeed(await requirePapers(application), project_id!, params.seed);
    await requireModels(application, actions, WRITING);
    return { max_tokens: params.knobs.budget_tokens };
  },
  plan,
  replan({ params, step }) {
    const { verdict, text = '' } = step.observation as { verdict?: Verdict; text?: string };
    if (verdict === 'duplicate') {
      const pivot: Planned = {
        title: 'Change direction',
        action: 'goal.refine',
        params: { finding: text },
        requires_gate: 'idea_pivot',
      };
      return { reason: 'The goal repeats published work, so it needs a new direction.', steps: [pivot, ...WRITING] };
    }
    if (verdict === 'needs_differentiation') {
      const reason = 'The design is too close to published work, so it is written again.';
      return { reason, steps: redoFrom(WRITING, 'proposal.design', text) };
    }
    // Its gate has been approved already.
    const approved: Planned = { title: step.title, action: 'goal.refine', params: step.params };
    const steps = step.action === approved.action ? [approved, ...WRITING] : plan(params);
    return { reason: `“${step.title}” is done again.`, steps: redoFrom(steps, step.action, step.verdict!.reason) };
  },
});
