import { hash } from 'node:crypto';
import { z } from 'zod';
import { Id, ReviewRequest } from '#contract';
import { sql } from '#db';
import type { ActionContext } from '#engine';
import { type LatexDocument, readLatex } from '../latex/index.ts';
import { loadSource, manuscriptOfTopic } from '../manuscripts/index.ts';

export const NO_PARAMS = z.object({});

/** `version` is set to the newest at each start. */
export const ReviewParams = ReviewRequest.extend({ manuscript_id: Id, version: z.int().default(0) });
export type ReviewParams = z.infer<typeof ReviewParams>;

export interface UnderReview extends ReviewParams {
  review_id: string;
}

export async function underReview({ db, run }: ActionContext): Promise<UnderReview> {
  const params = run.params as ReviewParams;
  await manuscriptOfTopic(db, run.project_id, params.manuscript_id);
  const review = await db.row<{ id: string }>(sql`select id from paper_reviews where voyage_id = ${run.id}`);
  return { ...params, review_id: review!.id };
}

export async function readPaper(ctx: ActionContext, { manuscript_id, version }: UnderReview): Promise<LatexDocument> {
  const { files, texts, main_file } = await loadSource(ctx, manuscript_id, version);
  const paper = await readLatex(
    files.map(({ path }) => ({ path, text: texts.get(path) ?? null })),
    main_file,
  );
  // Nothing would be checked, and so nothing found wrong.
  if (paper.passages.length + paper.citations.length === 0)
    throw new Error(`${main_file} has no text to review. Is it the main file?`);
  return paper;
}

/** What a vouch is about. It names no place, so that it outlasts edits elsewhere. */
export const subjectOf = (...content: unknown[]): string => hash('sha256', JSON.stringify(content)).slice(0, 32);
