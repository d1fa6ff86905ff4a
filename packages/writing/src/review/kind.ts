import { conflict, type ReviewRequest, type Voyage } from '#contract';
import { newId, sql } from '#db';
import { defineKind, type Host, modelNotConfigured, type StepOf } from '#engine';
import { personaInWords } from '#lab';
import type { Requester } from '#literature';
import { loadBuild, manuscriptOfTopic, visibleManuscript, reviewKey } from '../manuscripts/index.ts';
import { citationCheck } from './citations/check.ts';
import { guardrail, metaReview } from './conclude.ts';
import { factCheck } from './facts/check.ts';
import { referees } from './referees.ts';
import { render } from './render.ts';
import { ReviewParams } from './subject.ts';

const actions = [citationCheck, factCheck, render, referees, metaReview, guardrail];
type Name = (typeof actions)[number]['name'];

const step = (action: Name, title: string): StepOf<(typeof actions)[number]> => ({
  action,
  title,
  params: {},
  on_failure: 'fail',
});

export const paperReview = defineKind({
  name: 'paper_review',
  mode: 'pipeline',
  level: 'topic',
  params: ReviewParams,
  actions,
  exclusive: {
    key: ({ params }) => reviewKey(params.manuscript_id),
    code: 'REVIEW_IN_PROGRESS',
    message: 'This manuscript is already being reviewed. Wait for that task, answer it, or cancel it.',
  },
  async admit({ db, viewer, project_id, params, hasModel }) {
    const { id: manuscript_id, version } = await manuscriptOfTopic(db, project_id, params.manuscript_id);
    const admitted = { ...params, manuscript_id, version };
    if (params.citations_only) return { params: admitted };
    if (!(await loadBuild(db, manuscript_id, version))?.ok) {
      throw conflict('COMPILE_REQUIRED', 'Referees read the newest version. Compile it without errors first.');
    }
    if (!(await hasModel(actions.flatMap(({ stages = [] }) => stages)))) throw modelNotConfigured();
    const personas = await Promise.all(
      params.personas.map((persona, index) => personaInWords(db, viewer!, persona, `personas.${index}`)),
    );
    return { params: { ...admitted, personas }, max_tokens: params.budget_tokens };
  },
  async started(tx, { id, created_by, params: { manuscript_id, version, citations_only } }) {
    await tx.execute(sql`insert into paper_reviews (id, manuscript_id, version, citations_only, voyage_id, created_by)
      values (${newId()}, ${manuscript_id}, ${version}, ${citations_only}, ${id}, ${created_by})`);
  },
  plan: ({ citations_only }) => [
    step('review.citation_check', 'Check the citations'),
    step('review.fact_check', 'Check numbers, figures and labels'),
    ...(citations_only
      ? []
      : [
          step('review.render', 'Prepare the paper for the referees'),
          step('review.referees', 'Hear the referees'),
          step('review.meta_review', 'Weigh the opinions'),
        ]),
    step('review.guardrail', 'Conclude the review'),
  ],
});

export async function startReview(host: Host, by: Requester, id: string, request: ReviewRequest): Promise<Voyage> {
  const { id: manuscript_id, project_id, title } = await visibleManuscript(host.db, by.viewer, id);
  const goal = request.citations_only ? `Check the citations of “${title}”` : `Review “${title}”`;
  return host.tasks.start(paperReview, { ...by, project_id, goal, params: { ...request, manuscript_id } });
}
