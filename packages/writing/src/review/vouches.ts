import { notFound, type ReviewDetail } from '#contract';
import { type Db, sql, type Tx } from '#db';
import type { Caller } from '#lab';
import { lockManuscript } from '../manuscripts/index.ts';
import { showReview } from './records.ts';

interface Address {
  id: string;
  subject: string;
}

/** Gives the manuscript's id. */
async function lockSubject(tx: Tx, caller: Caller, { id, subject }: Address): Promise<string> {
  const { manuscript_id, citations, facts } = await showReview(tx, caller, id);
  await lockManuscript(tx, caller, manuscript_id);
  if (![...citations, ...(facts?.numbers ?? [])].some((item) => item.subject === subject)) {
    throw notFound('subject', 'citation or number to vouch for');
  }
  return manuscript_id;
}

export function vouch(db: Db, caller: Caller, address: Address, note: string): Promise<ReviewDetail> {
  return db.transaction(async (tx) => {
    await tx.execute(sql`insert into vouches (manuscript_id, subject, note, created_by)
      values (${await lockSubject(tx, caller, address)}, ${address.subject}, ${note}, ${caller.id})
      on conflict (manuscript_id, subject) do update set note = ${note}, created_by = ${caller.id}, created_at = now()`);
    return showReview(tx, caller, address.id);
  });
}

export function withdrawVouch(db: Db, caller: Caller, address: Address): Promise<void> {
  return db.transaction(async (tx) => {
    const manuscript_id = await lockSubject(tx, caller, address);
    await tx.execute(sql`delete from vouches where manuscript_id = ${manuscript_id} and subject = ${address.subject}`);
  });
}
