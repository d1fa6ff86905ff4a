import type { z } from 'zod';
import { DraftRequest, Id, ManuscriptVersion } from '#contract';
import type { ActionContext } from '#engine';
import type { Subject } from '../manuscripts/revise.ts';

export const DraftParams = DraftRequest.extend({
  manuscript_id: Id,
  /** The version that the person saw. Whatever differs from it later is an edit made meanwhile. */
  base_version: ManuscriptVersion.shape.version.optional(),
});
export type DraftParams = z.infer<typeof DraftParams>;

/** As admitted, with every default filled in. */
export const requestOf = (ctx: ActionContext): Required<DraftParams> => ctx.run.params as Required<DraftParams>;

export const subjectOf = (ctx: ActionContext): Subject & { project_id: string } => ({
  id: requestOf(ctx).manuscript_id,
  project_id: ctx.run.project_id!,
});
