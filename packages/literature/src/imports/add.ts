import { z } from 'zod';
import { sql, toJson, type Tx } from '#db';
import { defineAction } from '#engine';
import { changeMemberships, includePapers, type NewMembership } from '../libraries/memberships.ts';
import { poolPapers } from '../papers/pool.ts';
import { indexPapers } from '../search/index.ts';
import { paperRecord } from '../sources/record.ts';
import { counted } from '../wiki/common.ts';
import { saveCitations } from './citations.ts';
import { causes, changeEntries, hasTitle, type PendingEntry, pendingEntries, standInTitle } from './entries.ts';
import { otherWork } from './other-work.ts';
import { countEntries } from './results.ts';

const ONLY_AN_ID = 'No source could be asked, or knew this id, so the paper has no title yet. Import it again later.';

export const addPapers = defineAction({
  name: 'import.add_papers',
  params: z.object({}),
  async run(ctx) {
    const { id, library_id } = ctx.run;
    for await (const entries of pendingEntries(ctx)) await ctx.commit((tx) => addEntries(tx, id, library_id!, entries));
    const { added, present, unreadable, warnings } = await countEntries(ctx.db, id);
    ctx.log(`Added ${counted(added, 'paper')}. Already present: ${present}. Unreadable: ${unreadable}.`);
    return { added, present, unreadable, warnings };
  },
});

async function addEntries(tx: Tx, run_id: string, library_id: string, entries: PendingEntry[]): Promise<void> {
  const records = entries.map(({ reference }) =>
    paperRecord({ ...reference, title: reference.title || standInTitle(reference) }),
  );
  const ids = await poolPapers(tx, records, { verified: false, library_id });
  const memberships = records.map((own_record, index) => ({ paper_id: ids[index]!, own_record }));
  const added = new Set(await includePapers(tx, library_id, memberships));
  await nameNameless(
    tx,
    library_id,
    memberships.filter(({ paper_id, own_record }) => !added.has(paper_id) && hasTitle(own_record)),
  );

  const rows = await tx.rows<{ id: string; title: string }>(
    sql`select id, title from papers where verified and id = any (${ids}::uuid[])`,
  );
  const verified = new Map(rows.map((paper) => [paper.id, paper]));
  const placed = entries.map((entry, index) => {
    const paper = verified.get(ids[index]!);
    return { ...entry, paper_id: ids[index]!, paper, doubt: paper && otherWork(entry.reference, paper) };
  });
  const keyWarnings = await saveCitations(
    tx,
    library_id,
    placed.filter(({ doubt }) => !doubt),
  );

  const changes = placed.map((entry) => {
    const { position, reference, paper_id, paper, doubt } = entry;
    const isAdded = added.delete(paper_id);
    return {
      position,
      paper_id,
      reference: null,
      title: reference.title || (paper?.title ?? standInTitle(reference)),
      outcome: isAdded ? ('added' as const) : ('present' as const),
      cause: causes(
        entry.cause,
        doubt,
        keyWarnings.get(entry),
        isAdded && !paper && !hasTitle(reference) && ONLY_AN_ID,
      ),
    };
  });
  await changeEntries(tx, run_id, changes);
}

/** Papers that an earlier import could add only by their id get their details now. */
async function nameNameless(tx: Tx, library_id: string, memberships: NewMembership[]): Promise<void> {
  if (memberships.length === 0) return;
  const records = new Map(memberships.map(({ paper_id, own_record }) => [paper_id, own_record!]));
  const named = await changeMemberships(tx, library_id, {
    where: sql`held.paper_id = any (${[...records.keys()]}::uuid[])
      and held.own_record ->> 'title' = coalesce('arXiv:' || (held.own_record ->> 'arxiv_id'), 'doi:' || (held.own_record ->> 'doi'))
      and not (select verified from papers where id = held.paper_id)`,
    set: sql`own_record = ${toJson(Object.fromEntries(records))}::jsonb -> held.paper_id::text`,
  });
  await indexPapers(
    tx,
    named.map(({ paper_id }) => ({ ...records.get(paper_id)!, id: paper_id })),
    library_id,
  );
}
