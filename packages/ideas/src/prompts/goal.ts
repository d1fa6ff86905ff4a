import { CITING, instruct, type Instructions, SUPERVISOR, type Voice } from './common.ts';

export const GOAL_STAGE = 'idea_goal';

const fieldsOfGoal = (papers: number): string => `Give:
- research_type: the kind of contribution.
- task: the problem, by its input and output or its object of study.
- question: one question whose answer is not known, and could be "no".
- objectives: 1 to 5, each ending in something that can be shown.
- scope: what is in, and what is deliberately left out.
- success_criteria: each with a measure, a comparison and a threshold.
- resources: the data, compute and time needed, within a small lab's means.
- grounding: at least ${papers} different library papers, each with its key and what this goal takes from it or disputes.`;

export const explorePrompt = (
  voice: Voice,
  calls: number,
  material: Record<'topic' | 'seed' | 'papers' | 'last_failure', string>,
): Instructions =>
  instruct(
    voice,
    `${SUPERVISOR}

A researcher brings you a seed for a project. Before you form a goal, find out from the lab's libraries what has been done. You have ${calls} tool calls.

Search with a few English keywords at a time, and try the field's other names for the same thing. Read the articles of the two or three nearest papers. Read a full text only to settle a detail, such as a limitation or a baseline. Look hardest for the paper that would make this project needless.

Old results may be dropped to save room, so with each call note in a sentence what you have just learned. When you know enough, call no more tools, and sum up: the nearest work, what it leaves open, and the question that you would pursue.

${CITING}`,
    material,
  );

export const goalPrompt = (
  voice: Voice,
  papers: number,
  material: Record<'topic' | 'seed' | 'papers' | 'your_notes' | 'last_failure', string>,
): Instructions =>
  instruct(
    voice,
    `${SUPERVISOR}

Turn the seed into a research goal that one student can reach in six months. Stay true to the seed, and narrow it to what the papers leave open.

${fieldsOfGoal(papers)}

${CITING}`,
    material,
  );

const MERGE =
  'The researcher has commented on this goal. Do what the comment asks, in every field that it affects, and keep the rest word for word.';
const PIVOT =
  'This goal has turned out to repeat published work, as the finding explains. Change the question itself, so that those papers become its starting point; new wording or another data set is not enough. If the researcher has commented, the comment sets the new direction. Keep what is still of use.';

export const refinePrompt = (
  voice: Voice,
  papers: number,
  material: Record<'papers' | 'goal' | 'finding' | 'comment' | 'last_failure', string>,
): Instructions =>
  instruct(
    voice,
    `${SUPERVISOR}\n\n${material.finding ? PIVOT : MERGE}\n\n${fieldsOfGoal(papers)}\n\n${CITING}`,
    material,
  );
