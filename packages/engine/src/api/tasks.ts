import type { z } from 'zod';
import { conflict, type Gate, isFinished, type LiveEvent, STATUS_GROUPS, type Voyage } from '#contract';
import { raw, type Sql, sql, type Tx, type Viewer } from '#db';
import { stop } from '../core/endings.ts';
import { type Actor, resume } from '../core/people.ts';
import type { RunState } from '../core/state.ts';
import type { Engine } from '../engine.ts';
import type { Kind } from '../kind.ts';
import { assertUnfinished, closeAsk } from './conversation.ts';
import { type GateRequest, requestGate } from './gates.ts';
import { type Idempotency, startedWith, type StartRequest, startRun } from './start.ts';
import { changeRun, noSuchTask, steerRun, transition, visibleRun } from './transition.ts';

export type Owner =
  | { project_id: string }
  | { library_id: string }
  | { created_by: string }
  | { exclusive_key: string };

function ownedBy(owner: Owner): Sql {
  const [column, id] = Object.entries(owner)[0] as [string, string];
  return sql`run.${raw(column)} = ${id}`;
}

async function cancel(tx: Tx, state: RunState, reason: string): Promise<void> {
  const { id, status } = state.run;
  if (status === 'paused_ask') await closeAsk(tx, state, 'superseded');
  if (status === 'paused_gate') {
    await tx.execute(sql`update gates set status = 'cancelled', decided_at = now()
      where voyage_id = ${id} and status = 'pending'`);
  }
  stop(state, 'cancelled', reason);
}

async function erase(tx: Tx, which: Sql): Promise<void> {
  await tx.execute(sql`with gone as (delete from voyage_runs run where ${which} returning id),
      steps as (delete from voyage_steps where run_id in (select id from gone)),
      events as (delete from voyage_events where run_id in (select id from gone))
    delete from usage_counters where key in (select id::text from gone)`);
}

/** What the rest of the product does with tasks. */
export class Tasks {
  readonly #engine: Engine;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  /** A refusal is an ApiError, and leaves `tx` usable. */
  start<Params extends z.ZodType>(
    kind: Kind<Params>,
    request: StartRequest<z.input<Params>>,
    tx?: Tx,
  ): Promise<Voyage> {
    return startRun(this.#engine, kind, request, tx);
  }

  cancel(viewer: Viewer | null, id: string, reason = 'The task was cancelled.'): Promise<void> {
    return changeRun(this.#engine, viewer, id, (state, tx) => {
      assertUnfinished(state);
      return cancel(tx, state, reason);
    });
  }

  async cancelAll(tx: Tx, owner: Owner, reason: string): Promise<void> {
    const unfinished = sql`${ownedBy(owner)} and status <> 'done' and finished_at is null`;
    await transition(this.#engine, tx, unfinished, (state) => cancel(tx, state, reason));
  }

  /** Cancels the run that holds an exclusive key, if it is only waiting for someone. */
  async supersede(exclusive_key: string): Promise<void> {
    const paused = sql`exclusive_key = ${exclusive_key} and finished_at is null and status = any (${STATUS_GROUPS.waiting})`;
    await this.#engine.db.transaction((tx) =>
      transition(this.#engine, tx, paused, (state) => cancel(tx, state, 'Superseded by the next scheduled run.')),
    );
  }

  resume(person: (Viewer & Actor) | null, id: string): Promise<void> {
    return steerRun(this.#engine, person, id, (state) => {
      const { status } = state.run;
      if (status === 'paused_ask')
        throw conflict('VOYAGE_WAITING_ANSWER', 'This task waits for the answer to its question.');
      if (status !== 'paused_error')
        throw conflict('VOYAGE_NOT_PAUSED_ERROR', 'Only a task that an error paused can be retried.');
      resume(state, person);
    });
  }

  delete(viewer: Viewer, id: string): Promise<void> {
    return this.#engine.db.transaction(async (tx) => {
      const run = await tx.row<Pick<Voyage, 'status' | 'project_id' | 'library_id' | 'created_by'>>(sql`
        select status, project_id, library_id, created_by from voyage_runs run where ${visibleRun(viewer, id)} for update`);
      if (!run) throw noSuchTask();
      if (!isFinished(run.status)) throw conflict('VOYAGE_STILL_RUNNING', 'Cancel this task before deleting it.');
      await erase(tx, sql`run.id = ${id}`);
      tx.afterCommit(() => this.#engine.notices.hint(run, { type: 'voyage.deleted', data: { voyage_id: id } }));
    });
  }

  /** For a topic or library that is being purged. What the runs spent stays on record. */
  deleteRuns(tx: Tx, owner: Owner): Promise<void> {
    return erase(tx, ownedBy(owner));
  }

  requestGate(tx: Tx, request: GateRequest): Promise<Gate> {
    return requestGate(this.#engine, tx, request);
  }

  startedWith(viewer: Viewer, idempotency: Idempotency): Promise<Voyage | undefined> {
    return startedWith(this.#engine.db, viewer, idempotency);
  }

  /** Tells the open pages of a topic's members, once `tx` has committed. */
  notifyTopic(tx: Tx, project_id: string | null, event: LiveEvent): void {
    tx.afterCommit(() => this.#engine.notices.hint({ project_id, library_id: null, created_by: null }, event));
  }

  /** Makes every open stream check again who its viewer is, and what they may see. */
  accessChanged(tx: Tx): void {
    tx.afterCommit(() => this.#engine.notices.send({ access: 'changed' }, 'access'));
  }
}
