import { forbidden, isFinished, notFound } from '#contract';
import { canSeeRun, canSteerRun, prepared, type Queries, type Sql, sql, type Tx, type Viewer } from '#db';
import type { RunState } from '../core/state.ts';
import type { Engine } from '../engine.ts';
import { commitEntries, toEntry } from '../store/commit.ts';
import { lockRuns } from '../store/load.ts';

export const noSuchTask = (): Error => notFound('voyage', 'task');

/** A condition on `voyage_runs run`. Without a viewer it is the system that asks. */
export const visibleRun = (viewer: Viewer | null, id: string): Sql =>
  viewer ? sql`run.id = ${id} and ${canSeeRun(viewer)}` : sql`run.id = ${id}`;

/** Changes runs from outside their drivers: under their locks, by the same pure functions and the same statement. */
export async function transition(
  engine: Engine,
  tx: Tx,
  which: Sql,
  decide: (state: RunState) => unknown,
): Promise<RunState[]> {
  const states = await lockRuns(tx, which);
  if (states.length === 0) return states;
  for (const state of states) await decide(state);
  await commitEntries(
    tx,
    states.map(({ run, change }) => toEntry(run, change)),
  );
  tx.afterCommit(() => {
    for (const { run, change } of states) engine.notices.announce(run, change);
    if (states.some(({ change }) => change.release?.wake_in != null)) engine.wakeUps.send();
    const ended = states.flatMap(({ run }) => (isFinished(run.status) ? run.id : []));
    if (ended.length > 0) engine.bus.publish('cancels', ended).catch(() => {});
  });
  return states;
}

export async function changeRun(
  engine: Engine,
  viewer: Viewer | null,
  id: string,
  decide: (state: RunState, tx: Tx) => unknown,
): Promise<void> {
  await engine.db.transaction(async (tx) => {
    const states = await transition(engine, tx, visibleRun(viewer, id), (state) => decide(state, tx));
    if (states.length === 0) throw noSuchTask();
  });
}

export const maySteer = async (db: Queries, viewer: Viewer, id: string): Promise<boolean> =>
  (await db.execute(prepared(sql`select from voyage_runs run where run.id = ${id} and ${canSteerRun(viewer)}`))) > 0;

export const onlyItsCreator = (): Error =>
  forbidden('Only the person who started this task may approve, answer or steer it. You can watch or cancel it.');

/** `changeRun`, for what only those who steer the run may do. */
export const steerRun: typeof changeRun = (engine, viewer, id, decide) =>
  changeRun(engine, viewer, id, async (state, tx) => {
    if (viewer && !(await maySteer(tx, viewer, id))) throw onlyItsCreator();
    return decide(state, tx);
  });

export async function assertVisible(db: Queries, viewer: Viewer, id: string): Promise<void> {
  if (!(await db.execute(prepared(sql`select from voyage_runs run where ${visibleRun(viewer, id)}`))))
    throw noSuchTask();
}
