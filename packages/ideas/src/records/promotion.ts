import { pick } from 'es-toolkit';
import { conflict, type Gate, type Idea, type PromotionPayload } from '#contract';
import { sql } from '#db';
import type { GateHandler, Host } from '#engine';
import type { Caller } from '#lab';
import { insertComment } from './comments.ts';
import { inTrash, lockIdea } from './list.ts';
import { recordIdeaActivity } from './store.ts';

export const ideaPromotion: GateHandler = {
  subject_type: 'idea',
  async decided(tx, { status, subject_id, decider, comment }) {
    // Only owners see the gate, and whoever asked should learn why.
    if (comment) await insertComment(tx, subject_id, decider!.id, comment);
    if (status !== 'approved') return;
    const idea = await tx.row<Pick<Idea, 'id' | 'project_id' | 'title'>>(sql`update ideas set status = 'promoted'
      where id = ${subject_id} and trashed_at is null returning id, project_id, title`);
    if (!idea) throw inTrash();
    await recordIdeaActivity(tx, 'promoted', idea, decider!.id);
  },
};

/** Asking again while the owners decide gives the same gate. */
export function requestPromotion({ db, tasks }: Host, caller: Caller, id: string): Promise<Gate> {
  return db.transaction(async (tx) => {
    const idea = await lockIdea(tx, caller, id);
    if (idea.status === 'promoted') throw conflict('IDEA_ALREADY_PROMOTED', 'This idea is already promoted.');
    const payload = {
      idea: pick(idea, ['id', 'title', 'summary', 'depth', 'composite', 'rating']),
      requested_by: pick(caller, ['id', 'name']),
    } satisfies PromotionPayload;
    return tasks.requestGate(tx, {
      kind: 'idea_promotion',
      title: `Promote “${idea.title}”`,
      subject_type: ideaPromotion.subject_type,
      subject_id: id,
      project_id: idea.project_id,
      payload,
    });
  });
}
