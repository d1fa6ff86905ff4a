import { crc32 } from 'node:zlib';
import { taggedText } from './librarian.ts';
import type { ModelAnswer, ModelCall, ModelServer } from './model-server.ts';

export interface SupervisorOptions {
  /** The first verdicts of the novelty check. After them, everything is novel. */
  verdicts?: ('duplicate' | 'needs_differentiation' | 'novel')[];
}

interface Shown {
  key: string;
  title: string;
}

const papersIn = ({ prompt }: ModelCall): Shown[] =>
  Array.from(
    prompt.matchAll(/<paper>\n\[(P\d+)\] (.*?)(?: \([^()\n]*\))?(?:, outside the libraries)? ?\n/g),
    (found) => ({
      key: found[1]!,
      title: found[2]!,
    }),
  );
const cited = (papers: Shown[]): string => `[${[...new Set(papers.map(({ key }) => key))].join(', ')}]`;
const titleOf = (idea: string): string => /^# (.*)/.exec(idea)?.[1] ?? '';
const choose = <Item>(items: Item[], text: string): Item => items[crc32(text) % items.length]!;

/** The stand-in's fixed taste: of two ideas, its judge prefers the title with the higher number. */
export const tasteFor = (title: string): number => crc32(title);

/** The name of the reply's first field, which tells apart the calls of one stage. */
export const askedFor = ({ request }: ModelCall): string | undefined =>
  Object.keys(request.response_format?.json_schema?.schema.properties ?? {})[0];

/** Answers every stage of forging, debating and proposing from the prompt, by rule and without understanding. */
export function playSupervisor(model: ModelServer, { verdicts = [] }: SupervisorOptions = {}): void {
  const upcoming = [...verdicts];
  model.onSchema('idea_gaps', gapsIn);
  model.onSchema('idea_sketch', sketchFor);
  model.onSchema('idea_score', (call) =>
    Object.fromEntries(
      ['novelty', 'feasibility', 'operability', 'impact'].map((axis) => [
        axis,
        scoreOf(axis, taggedText(call, 'idea')),
      ]),
    ),
  );
  model.onSchema('idea_judge', rulingOn);
  model.onSchema('idea_goal', goalFor);
  model.onSchema('idea_proposal', sectionFor);
  model.onSchema('idea_reviewer', reviewOf);
  model.onSchema('idea_novelty', (call) => {
    const verdict = upcoming.shift() ?? 'novel';
    const papers = papersIn(call);
    const finding = verdict === 'novel' ? 'asks a different question' : 'already does much the same';
    const comparison = `The nearest paper, “${papers[0]!.title}” ${cited(papers.slice(0, 1))}, ${finding}. The others share only the subject ${cited(papers.slice(-6))}.`;
    return { comparison, verdict };
  });
  model.script((call) => (call.prompt.includes('<your_idea>') ? argumentIn(call) : undefined));
  model.script((call) => (JSON.stringify(call.request.tools)?.includes('search_papers') ? nextLook(call) : undefined));
}

function gapsIn(call: ModelCall): object {
  const papers = papersIn(call);
  const gaps = ['under distribution shift', 'at equal compute', 'on rare cases'].map((setting, index) => {
    const paper = papers[index % papers.length]!;
    return {
      evidence: `“${paper.title}” reports averages on one benchmark, and no result ${setting} ${cited([paper])}.`,
      statement: `Nobody has shown that the gains of “${paper.title}” hold ${setting}.`,
    };
  });
  return { gaps };
}

const ANGLES: [RegExp, string, string][] = [
  [/most direct way/, 'A direct remedy', 'Adds one trained component aimed squarely at this weakness.'],
  [
    /an assumption/,
    'Testing a shared assumption',
    'Removes what every earlier system takes for granted, then watches accuracy.',
  ],
  [
    /be measured/,
    'A diagnostic benchmark',
    'Builds controlled items whose difficulty varies along a single dimension.',
  ],
  [/another field/, 'Borrowing from control theory', 'Treats generation as feedback, so errors get damped over time.'],
  [
    /simplest or cheapest/,
    'A cheap baseline',
    'Checks whether plain heuristics match elaborate pipelines for less money.',
  ],
  [/fail worst/, 'Explaining the worst failures', 'Collects severe mistakes and traces each back to its cause.'],
  [/a guarantee/, 'A scaling law', 'Fits curves on small runs which predict how large ones behave.'],
];

function sketchFor(call: ModelCall): object {
  const papers = papersIn(call).slice(0, 2);
  const [, angle, summary] = ANGLES.find(([approach]) => approach.test(call.prompt))!;
  const [gap] = taggedText(call, 'gap').split('\n');
  return {
    title: `${angle} for ${papers[0]!.title}`.slice(0, 300),
    summary: `${summary} ${gap}`,
    motivation: `The nearest work stops short of this ${cited(papers)}.`,
    method: `${summary} Everything else is held fixed, so that a difference $\\Delta$ has one cause.`,
    experiments: `Compare with the method of ${cited(papers.slice(0, 1))} on its own data, over five seeds.`,
    risks: 'The effect may be smaller than the noise between seeds.',
    papers: papers.map(({ key }) => key),
  };
}

const scoreOf = (axis: string, text: string): object => ({
  reason: `A stand-in's reason for this ${axis} score.`,
  score: choose([4, 5, 6, 7, 8], axis + titleOf(text)),
});

function argumentIn(call: ModelCall): string {
  const [own, rival] = ['your_idea', 'rival_idea'].map((tag) => titleOf(taggedText(call, tag)));
  return taggedText(call, 'debate_so_far')
    ? `I concede that the effect may be small, but *${own}* would show that within days. My objection stands.`
    : `*${own}* can be refuted cheaply, while *${rival}* does not say what result would count against it.`;
}

function rulingOn(call: ModelCall): object {
  const [first = '', second = ''] = ['first_idea', 'second_idea'].map((tag) => titleOf(taggedText(call, tag)));
  const [winner, title] = tasteFor(first) > tasteFor(second) ? ['first', first] : ['second', second];
  return { reason: `“${title}” names the clearer test of its hypothesis.`, winner };
}

function nextLook(call: ModelCall): ModelAnswer {
  const paper = papersIn(call)[0]?.key ?? 'P1';
  const looks = [
    ['search_papers', { query: taggedText(call, 'seed').slice(0, 80) }],
    ['look_up_concepts', {}],
    ['read_article', { paper }],
    ['read_full_text', { paper }],
  ] as const;
  const step = call.request.messages!.filter(({ role }) => role === 'tool').length;
  const look = looks[step];
  if (!look) return `The nearest paper [${paper}] leaves the question open.`;
  return { tool_calls: [{ id: `call_${step}`, name: look[0], arguments: JSON.stringify(look[1]) }] };
}

function goalFor(call: ModelCall): object {
  const { schema } = call.request.response_format!.json_schema!;
  const keys = schema.properties!.grounding!.items!.properties!.paper!.enum!.slice(0, 3);
  const seed = taggedText(call, 'seed').split('\n')[0]!.replace(/^# /, '').slice(0, 120);
  const subject = taggedText(call, 'comment').slice(0, 120) || seed || 'the cases that earlier work leaves out';
  return {
    research_type: 'method',
    task: subject,
    question: `What can be gained from this: ${subject}?`,
    objectives: ['Reproduce the strongest baseline.', 'Measure the effect of the new component alone.'],
    scope: 'Public English benchmarks and open models; no pre-training.',
    success_criteria: ['Two points of accuracy over the baseline, across five seeds.'],
    resources: 'Two GPUs for three months.',
    grounding: keys.map((paper) => ({ paper, reason: 'It supplies a baseline and its data.' })),
  };
}

const REVISED = 'The sample size is now fixed in advance.';

function sectionFor(call: ModelCall): object {
  const papers = papersIn(call);
  const first = cited(papers.slice(0, 1));
  const task = /^\*\*(?:Task|任务):\*\* (.*)/m.exec(call.prompt)?.[1] ?? 'The stand-in proposal';
  if (taggedText(call, 'reviewers_points')) return { outcomes: `Code, data and a tested answer. ${REVISED}` };
  switch (askedFor(call)) {
    case 'related_work':
      return { related_work: `Earlier systems report gains on average ${cited(papers)}. None isolates their cause.` };
    case 'design':
      return {
        design: `We keep the pipeline of ${first} and add one component, trained to minimise $L = \\sum_i \\ell_i$.`,
        search_queries: papers.slice(0, 2).map(({ title }) => title.slice(0, 200)),
      };
    case 'baselines':
      return {
        baselines: [`The method of ${first}, tuned with the same budget.`],
        data: ['The public benchmark of that paper, with its own split.'],
        metrics: ['Accuracy, with a bootstrap interval.'],
        ablations: ['Without the new component.'],
        first_trial: { days: 2, steps: 'Run both systems on 200 items.', go_on_if: 'Accuracy rises by a point.' },
      };
    case 'risks':
      return {
        risks: [
          { risk: 'The hypothesis is wrong.', mitigation: 'Publish the controlled comparison.' },
          { risk: 'The baseline cannot be reproduced.', mitigation: 'Use its released outputs.' },
        ],
      };
    default:
      return { title: task, summary: `A controlled study that builds on ${first}.`, outcomes: 'Code and data.' };
  }
}

function reviewOf(call: ModelCall): object {
  const axis = /^(\w+): /m.exec(call.prompt)![1]!;
  const must_fix = axis === 'operability' && !call.prompt.includes(REVISED) ? ['Fix the sample size in advance.'] : [];
  return { ...scoreOf(axis, taggedText(call, 'proposal')), must_fix };
}
