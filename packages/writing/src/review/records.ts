import { type CheckedCitation, type FactCheck, type Language, notFound, type Opinion, type Page } from '#contract';
import type { PageQuery, Review, ReviewDetail, Vouch } from '#contract';
import { newestFirst, projectsOf, type Queries, sql, type Sql, type Viewer } from '#db';
import { personOf } from '#engine';
import { visibleManuscript } from '../manuscripts/index.ts';
import { writeNotes } from './notes.ts';
import { faultsOf, obstaclesOf } from './verdict.ts';

const COLUMNS = sql`review.id, review.manuscript_id, review.version, review.version = manuscript.version as current,
  review.citations_only, review.voyage_id, (select status from voyage_runs where id = review.voyage_id) as status,
  review.rating, review.decision, ${personOf(sql`review.created_by`)} as creator, review.finished_at, review.created_at,
  (select json_build_object('id', gate.id, 'status', gate.status, 'comment', gate.comment, 'decided_at', gate.decided_at,
      'decider', ${personOf(sql`gate.decided_by`)}) from gates gate where gate.id = review.gate_id) as submission`;
const REVIEWS = sql`paper_reviews review join manuscripts manuscript on manuscript.id = review.manuscript_id`;

/** A condition on `review`: the newest finished one of a manuscript. Only a full one can pass it. */
export const newestOf = (manuscript_id: Sql | string, { full }: { full: boolean }): Sql =>
  sql`review.id = (select id from paper_reviews newest where newest.manuscript_id = ${manuscript_id}
    and newest.finished_at is not null and not (${full} and newest.citations_only) order by id desc limit 1)`;

export async function listReviews(db: Queries, viewer: Viewer, id: string, query: PageQuery): Promise<Page<Review>> {
  await visibleManuscript(db, viewer, id);
  return newestFirst(db, sql`select ${COLUMNS} from ${REVIEWS} where review.manuscript_id = ${id}`, query);
}

export async function loadCitations(db: Queries, review_id: string): Promise<CheckedCitation[]> {
  const rows = await db.rows<{ citation: CheckedCitation }>(
    sql`select citation from review_citations where review_id = ${review_id} order by position`,
  );
  return rows.map(({ citation }) => citation);
}

export async function loadOpinions(db: Queries, review_id: string): Promise<Opinion[]> {
  const rows = await db.rows<{ opinion: Opinion }>(
    sql`select opinion from review_opinions where review_id = ${review_id} order by position`,
  );
  return rows.map(({ opinion }) => opinion);
}

/** `condition` is on `review` and `manuscript`. */
export async function findReview(db: Queries, condition: Sql): Promise<ReviewDetail | undefined> {
  const row = await db.row<Review & { facts: FactCheck | null; language: Language; superseded: boolean }>(sql`
    select ${COLUMNS}, review.facts, (select language from projects where id = manuscript.project_id) as language,
      not review.citations_only and not ${newestOf(sql`review.manuscript_id`, { full: true })} as superseded
    from ${REVIEWS} where ${condition}`);
  if (!row) return undefined;
  const { language, superseded, facts, ...review } = row;

  const given = await db.rows<Vouch & { subject: string }>(sql`select subject, note, created_at,
    ${personOf(sql`vouch.created_by`)} as creator from vouches vouch where manuscript_id = ${review.manuscript_id}`);
  const vouches = new Map<string | null, Vouch>(given.map(({ subject, ...vouch }) => [subject, vouch]));
  const vouched = <Item extends { subject: string | null }>(item: Item): Item => ({
    ...item,
    vouch: vouches.get(item.subject) ?? null,
  });

  const outcome = {
    ...review,
    citations: (await loadCitations(db, review.id)).map(vouched),
    facts: facts && { ...facts, numbers: facts.numbers.map(vouched) },
    opinions: await loadOpinions(db, review.id),
  };
  const obstacles = obstaclesOf(outcome, superseded);
  const wantsRevision = review.finished_at && (review.citations_only || faultsOf(outcome).length > 0);
  return {
    ...outcome,
    passed: obstacles.length === 0,
    obstacles,
    revision_notes: (wantsRevision && writeNotes(outcome, language)) || null,
  };
}

export async function loadReview(db: Queries, condition: Sql): Promise<ReviewDetail> {
  const review = await findReview(db, condition);
  if (!review) throw notFound('review');
  return review;
}

export const showReview = (db: Queries, viewer: Viewer, id: string): Promise<ReviewDetail> =>
  loadReview(db, sql`review.id = ${id} and manuscript.project_id in (${projectsOf(viewer)})`);

/** For the next draft: what the newest review asks to be changed. */
export async function revisionNotes(db: Queries, manuscript_id: string): Promise<string | null> {
  return (await findReview(db, newestOf(manuscript_id, { full: false })))?.revision_notes ?? null;
}
