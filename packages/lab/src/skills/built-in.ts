import { isEqual } from 'es-toolkit';
import type { PlannedStep } from '#contract';
import { type Db, sql } from '#db';
import { addVersion } from './edit.ts';

const HONESTY =
  'Use only the material given. Never invent a paper, a number or a result: where something is missing, write [TO FILL IN: what is needed].';

const asking = (title: string, artifact: string, ...paragraphs: string[]): PlannedStep => ({
  title,
  action: 'llm.complete',
  params: { prompt: paragraphs.join('\n\n'), artifact },
});

const BUILT_IN = [
  {
    id: '00000000-0000-7000-8000-000000000002',
    name: 'Literature review sketch',
    description: 'Sketches a review around your goal, from the titles, abstracts or notes that you give as "papers".',
    steps: [
      asking(
        'Group the work into themes',
        'themes',
        'I am reviewing the literature on this subject: {goal}',
        '<papers>\n{papers}\n</papers>',
        'Group the work into three to six themes. For each, give its question, its approach and its papers. If I gave no papers, name the themes to search for.',
        HONESTY,
      ),
      asking(
        'Find disagreements and gaps',
        'gaps',
        'These are the themes of a literature review on this subject: {goal}',
        '<themes>\n{themes}\n</themes>',
        'List where the approaches disagree, what they all assume, and which questions none of them answers.',
        HONESTY,
      ),
      asking(
        'Sketch the review',
        'review-sketch.md',
        'Sketch a literature review, in Markdown, on this subject: {goal}',
        '<themes>\n{themes}\n</themes>\n<gaps>\n{gaps}\n</gaps>',
        'Open with its scope, give each theme a section that compares its papers, and close with the open questions.',
        HONESTY,
      ),
    ],
  },
  {
    id: '00000000-0000-7000-8000-000000000001',
    name: 'Rebuttal draft',
    description: 'Answers the "reviews" point by point, from the "evidence" that you have: the paper, and new results.',
    steps: [
      asking(
        "List the reviewers' points",
        'points',
        'I am writing a rebuttal. My aim: {goal}',
        '<reviews>\n{reviews}\n</reviews>',
        'List every distinct point, the gravest first. For each, say who raised it, quote its key phrase, and class it as a misreading, a request or a real weakness.',
        HONESTY,
      ),
      asking(
        'Plan an answer to each',
        'answers',
        '<points>\n{points}\n</points>\n<evidence>\n{evidence}\n</evidence>',
        'For each point of the reviewers, decide whether to correct, concede or supply something, and name the evidence for it.',
        HONESTY,
      ),
      asking(
        'Draft the rebuttal',
        'rebuttal.md',
        'Draft a rebuttal in Markdown. My aim: {goal}',
        '<points>\n{points}\n</points>\n<answers>\n{answers}\n</answers>',
        'Take shared concerns first, then each reviewer. Lead with the direct answer, stay courteous and brief, and end with the changes that I will make.',
        HONESTY,
      ),
    ],
  },
];

/** Stores them like any other skill. One that this release words differently gets a new version. */
export function installBuiltInSkills(db: Db): Promise<void> {
  return db.transaction(async (tx) => {
    for (const { id, name, description, steps } of BUILT_IN) {
      await tx.execute(sql`insert into skills (id, kind, name, description, visibility)
        values (${id}, 'workflow', ${name}, ${description}, 'public')
        on conflict (id) do update set name = excluded.name, description = excluded.description`);
      const latest = await tx.row<{ version: number; steps: PlannedStep[] }>(
        sql`select version, steps from skill_versions where skill_id = ${id} order by version desc limit 1`,
      );
      if (!isEqual(latest?.steps, steps)) {
        await addVersion(tx, id, (latest?.version ?? 0) + 1, { body: null, targets: [], steps });
      }
    }
  });
}
