import { conflict, type Gate, type GateQuery, notFound, type Page } from '#contract';
import { canSeeRun, empty, newestFirst, newId, type Queries, sql, toJson, type Tx, type Viewer } from '#db';
import { type Actor, decideGate } from '../core/people.ts';
import type { Engine } from '../engine.ts';
import { decidedBy, mayDecide, SELECT_GATES } from './gate-view.ts';
import { onlyItsCreator, transition } from './transition.ts';

export type GateRequest = Pick<Gate, 'kind' | 'title' | 'subject_type' | 'subject_id' | 'payload' | 'project_id'>;

export function listGates(db: Queries, viewer: Viewer, query: GateQuery): Promise<Page<Gate>> {
  const { status, project_id, voyage_id } = query;
  const select = sql`${SELECT_GATES} where ${decidedBy(viewer)} ${status ? sql`and status = ${status}` : empty}
    ${project_id ? sql`and project_id = ${project_id}` : empty} ${voyage_id ? sql`and voyage_id = ${voyage_id}` : empty}`;
  return newestFirst(db, select, query);
}

/** Opens a gate that belongs to no run. Its subject has one pending gate at most, which is returned. */
export async function requestGate(engine: Engine, tx: Tx, request: GateRequest): Promise<Gate> {
  const { kind, title, subject_type, subject_id, payload, project_id } = request;
  const gate_id = newId();
  const created =
    await tx.execute(sql`insert into gates (id, kind, title, subject_type, subject_id, payload, project_id)
    values (${gate_id}, ${kind}, ${title}, ${subject_type}, ${subject_id}, ${toJson(payload)}, ${project_id})
    on conflict do nothing`);
  const data = { gate_id, voyage_id: null, project_id };
  if (created) engine.tasks.notifyTopic(tx, project_id, { type: 'gate.created', data });
  return (await tx.row<Gate>(sql`${SELECT_GATES} where subject_id = ${subject_id} order by id desc limit 1`))!;
}

/** Cancels the gate that `requestGate` opened for a subject, if it is still pending. */
export async function withdrawGate(tx: Tx, subject_id: string): Promise<void> {
  await tx.execute(sql`update gates set status = 'cancelled', decided_at = now()
    where subject_id = ${subject_id} and status = 'pending'`);
}

export function decide(
  engine: Engine,
  person: Viewer & Actor,
  id: string,
  status: 'approved' | 'rejected',
  given?: string,
): Promise<Gate> {
  const comment = given || null;
  return engine.db.transaction(async (tx) => {
    const read = (): Promise<Gate | undefined> =>
      tx.row(sql`${SELECT_GATES} where id = ${id} and ${mayDecide(person)}`);
    async function close(): Promise<void> {
      const closed = await tx.execute(sql`update gates
        set status = ${status}, comment = ${comment}, decided_by = ${person.id}, decided_at = now()
        where id = ${id} and status = 'pending'`);
      if (!closed)
        throw conflict('GATE_ALREADY_DECIDED', 'This approval has already been decided, or its task has ended.');
    }

    const gate = await read();
    if (!gate) {
      const isSeen = await tx.execute(sql`select from gates gate join voyage_runs run on run.id = gate.voyage_id
        where gate.id = ${id} and ${canSeeRun(person)}`);
      throw isSeen ? onlyItsCreator() : notFound('gate', 'approval');
    }
    // The run is locked before its gate, as a cancel locks them.
    if (gate.voyage_id) {
      await transition(engine, tx, sql`run.id = ${gate.voyage_id}`, async (state) => {
        await close();
        decideGate(state, person, status === 'approved', comment);
      });
    } else {
      await close();
      const { project_id } = gate;
      engine.tasks.notifyTopic(tx, project_id, { type: 'gate.decided', data: { gate_id: id, project_id } });
    }
    const decided = await read();
    if (!decided) throw notFound('gate', 'approval');
    await engine.catalogue.gates.find(({ subject_type }) => subject_type === gate.subject_type)?.decided(tx, decided);
    return decided;
  });
}
