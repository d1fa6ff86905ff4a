import type { ResearchGoal, ScoreAxis } from '#contract';
import { ANCHORS } from './common.ts';

export const PROPOSAL_STAGE = 'idea_proposal';
export const NOVELTY_STAGE = 'idea_novelty';
export const REVIEW_STAGE = 'idea_reviewer';

/** What a design of each type must settle. The writer and the judge of the step are given the same words. */
export const DESIGN_NEEDS: Record<ResearchGoal['research_type'], string> = {
  method:
    'the hypothesis, each component with its input and output, how it is trained or run, and why it should beat the nearest method',
  benchmark:
    'the ability measured, where the items come from, how they are labelled and checked, the guard against contamination, and the scoring',
  analysis:
    'the competing hypotheses, what is varied and what is held fixed, the confounders, and the outcome that would tell the hypotheses apart',
  survey:
    'the search and inclusion rules, the taxonomy, the dimensions of comparison, and what the synthesis adds to a list of papers',
  application:
    'the users and their constraints, the parts of the system, the source of its data, and how benefit is shown in real use',
  theory:
    'the formal setting, the assumptions, the claims to be proved, the route of the proof, and how the predictions can be checked',
};

export const DESIGN_RUBRIC =
  'The design answers the question, settles every point under must_settle, and is concrete enough for a doctoral student to begin. Fail it for a missing or contradictory point, not for style.';

export const RELATED_WORK = `Write the related work of this proposal, in 250 to 450 words. Group the papers by approach, never one by one. For each group say what it achieves and which limit matters for our question. End with what this project does that none of them does. Cite every paper that the goal rests on, and leave out those that do not bear on it.`;

export const design = (type: ResearchGoal['research_type']): string =>
  `Write the design of this ${type} project, in 400 to 700 words. It must settle ${DESIGN_NEEDS[type]}. Make each choice rather than listing options, give its reason, and say which parts are taken from a paper and which are new. Every objective must be served by some part.

Also give search_queries: two or three searches, each of three to six English keywords, that would find a paper which has already done this.`;

export const EXPERIMENTS = `Plan the experiments that would convince a sceptical referee.
- baselines: the strongest method among the papers, and the simplest one that might do as well, each with how the comparison is kept fair.
- data: each data set or source, with its split and why it suits the question.
- metrics: the primary one first, tied to the success criteria, with how noise is estimated.
- ablations: one for each new part of the design, with the result that would show the part to be needless.
- first_trial: the cheapest run, of 1 to 3 days, that could refute the main hypothesis. Give its steps, and in go_on_if the threshold on a metric at which the project continues.
For a survey or for theory, give the nearest equivalents, such as earlier surveys, known bounds and numerical checks.`;

export const NOVELTY = `Now act as the referee who looks for a reason to reject. Compare the goal and design with the papers, by question, mechanism and evaluation. Different words for the same thing are no difference, and a shared subject is no overlap.

In comparison, take the two to five nearest papers, cite each, and say what it shares with the proposal and what it does not. Claim nothing about papers that you were not shown. Then give the verdict:
- duplicate: a paper already answers this question in essentially this way. Only a new goal would help.
- needs_differentiation: the question is open, but the design is a small variation of a paper's. Say what must change.
- novel: a referee who knows these papers would see a contribution.`;

export const RISKS = `Name the 2 to 5 risks that are most likely to sink this project, the gravest first. At least one must be that the hypothesis is wrong. Each must be particular to this design, with the early sign by which it would show. Its mitigation is an action or a fallback that still gives a result; "monitor closely" is none.`;

export const ASSEMBLE = `Finish this proposal, promising nothing that its sections do not support.
- title: the claim or the mechanism, in at most 15 words, with no coined acronym.
- summary: 80 to 150 words for a reader from a neighbouring field: the problem, the approach, the test.
- outcomes: what will exist and be known at the end, and what is still learned if the hypothesis fails.`;

export const review = (axis: ScoreAxis): string =>
  `Review this proposal on one axis alone; colleagues take the others.

${ANCHORS[axis]}

Give the reason in two or three sentences, then the score from 0 to 10. Under must_fix list at most three faults on your axis for which you would refuse to start the project, each naming the section and the change that would cure it. Wishes and matters of style do not belong there, and an empty list is a good answer for a sound proposal.`;

export const REVISE = `Revise the proposal so that it cures each of the reviewers' points. Change the substance, rather than adding a promise to deal with it. Where a point cannot be cured within the goal, admit it under risks. Return only the sections that change, each whole, with its sub-headings and citations, and without its own heading. The experiments keep their metrics and first trial. Return the summary too if it no longer holds.`;
