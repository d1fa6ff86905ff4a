import { pick } from 'es-toolkit';
import { conflict, type Gate, type ReviewDetail, type SubmissionPayload } from '#contract';
import { recordActivity, sql, type Tx } from '#db';
import type { GateHandler, Host } from '#engine';
import type { Caller } from '#lab';
import { lockManuscript, manuscriptOfTopic } from '../manuscripts/index.ts';
import { findReview, newestOf } from './records.ts';

async function passedReview(tx: Tx, manuscript_id: string): Promise<ReviewDetail> {
  const review = await findReview(tx, newestOf(manuscript_id, { full: true }));
  if (review?.passed) return review;
  let why = 'This manuscript has not been reviewed. Start a review first.';
  if (review) why = 'This manuscript has not passed its review. See what the review asks for.';
  if (review?.current === false) why = 'This manuscript has changed since its review. Review it again.';
  throw conflict('REVIEW_REQUIRED', why);
}

/** An edit cancels the gate. A later review or a withdrawn vouch does not, so an approval checks the pass again. */
export const paperSubmission: GateHandler = {
  subject_type: 'manuscript',
  async decided(tx, { status, subject_id, project_id, decider }) {
    if (status !== 'approved') return;
    const { title, version } = await manuscriptOfTopic(tx, project_id, subject_id);
    await passedReview(tx, subject_id);
    const details = { manuscript_id: subject_id, title, version };
    await recordActivity(tx, { kind: 'manuscript.submitted', project_id, user_id: decider!.id, details });
  },
};

/** Asking again while the owners decide gives the same gate. */
export function requestSubmission({ db, tasks }: Host, caller: Caller, id: string): Promise<Gate> {
  return db.transaction(async (tx) => {
    const manuscript = await lockManuscript(tx, caller, id);
    const { id: review_id, version, rating, submission, citations, facts } = await passedReview(tx, id);
    if (submission?.status === 'approved')
      throw conflict('ALREADY_SUBMITTED', 'This version is already approved for submission.');
    const { numbers, findings } = facts!;
    const payload = {
      manuscript: pick(manuscript, ['id', 'project_id', 'title']),
      version,
      review_id,
      rating,
      requested_by: pick(caller, ['id', 'name']),
      citations: citations.length,
      vouched: [...citations, ...numbers].filter(({ vouch }) => vouch).length,
      numbers_not_checked: numbers.filter(({ status }) => status === 'not_checked').length,
      findings: findings.length,
    } satisfies SubmissionPayload;
    const gate = await tasks.requestGate(tx, {
      kind: 'paper_submission',
      title: `Submit “${manuscript.title}”`,
      subject_type: paperSubmission.subject_type,
      subject_id: id,
      project_id: manuscript.project_id,
      payload,
    });
    await tx.execute(sql`update paper_reviews set gate_id = ${gate.id} where id = ${review_id}`);
    return gate;
  });
}
