import { keyBy } from 'es-toolkit';
import type { Gate, InboxItem, Page, PageQuery, Voyage } from '#contract';
import { canSteerRun, join, newestFirst, newestOf, type Queries, type Sql, sql, type Viewer } from '#db';
import { ownsGate, SELECT_GATES } from './gate-view.ts';
import { selectVoyages } from './voyage-view.ts';

const MOST_COUNTED = 100;

type Waiting = Pick<InboxItem, 'id' | 'ask' | 'created_at'> & { voyage_id: string | null };

const waitsFor = (viewer: Viewer): Sql => sql`run.status in ('paused_gate', 'paused_ask') and ${canSteerRun(viewer)}`;

/** Each source gives its own newest, so that a page never sorts all that waits. */
function waitingFor(viewer: Viewer, query: PageQuery): Sql {
  // Nearly all of it waits for an admin, and little for a member.
  const isMine = (run_id: Sql): Sql =>
    viewer.role === 'admin'
      ? sql`(select ${waitsFor(viewer)} from voyage_runs run where run.id = ${run_id})`
      : sql`${run_id} = any (array(select id from voyage_runs run where ${waitsFor(viewer)}))`;
  const sources = [
    sql`select id, voyage_id, created_at, null::json as ask from gates gate
      where status = 'pending' and (${isMine(sql`gate.voyage_id`)} or ${ownsGate(viewer)})`,
    sql`select id, run_id, created_at, json_build_object('id', id, 'ask_kind', ask_kind, 'text', text, 'choices', choices)
      from voyage_messages ask where status = 'open' and ${isMine(sql`ask.run_id`)}`,
  ];
  return join(
    sources.map((source) => sql`(${newestOf(source, query)})`),
    ' union all ',
  );
}

/** Every page asks for it. A paused run has one gate or ask, so these need not be read. */
export async function countInbox(db: Queries, viewer: Viewer): Promise<{ count: number }> {
  return (await db.row<{ count: number }>(sql`select count(*) from (
    select from voyage_runs run where ${waitsFor(viewer)}
    union all select from gates gate where status = 'pending' and ${ownsGate(viewer)} limit ${MOST_COUNTED}) waiting`))!;
}

export async function listInbox(db: Queries, viewer: Viewer, query: PageQuery): Promise<Page<InboxItem>> {
  const { items, next_cursor } = await newestFirst<Waiting>(db, waitingFor(viewer, query), query);
  const [gates, voyages] = await Promise.all([
    db.rows<Gate>(sql`${SELECT_GATES} where id = any (${items.map(({ id }) => id)})`),
    db.rows<Voyage>(sql`${selectVoyages()} where run.id = any (${items.map(({ voyage_id }) => voyage_id)})`),
  ]);
  const [gateOf, voyageOf] = [keyBy(gates, ({ id }) => id), keyBy(voyages, ({ id }) => id)];
  return {
    items: items.map(({ voyage_id, ...item }) => ({
      ...item,
      gate: gateOf[item.id] ?? null,
      voyage: voyageOf[voyage_id ?? ''] ?? null,
    })),
    next_cursor,
  };
}
