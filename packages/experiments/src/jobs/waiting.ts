// Waiting for a job, a GPU, a turn, the host or a person. None of it holds a worker.
import { clamp } from 'es-toolkit';
import type { Experiment } from '#contract';
import { sql } from '#db';
import type { ActionContext, Hold, Observation, Sleep } from '#engine';
import { PlaceError } from '../places/index.ts';

type Wait = NonNullable<Experiment['waiting_for']>;

const MAX_HOST_ABSENCE_HOURS = 24;

/** Leaves the action from any depth. It is entered again later, and finds its place from the records. */
export class Leave extends Error {
  override readonly name = 'Leave';
  readonly how: Sleep | Hold | Observation;

  constructor(how: Sleep | Hold | Observation) {
    super('The step waits.');
    this.how = how;
  }
}

/** Says so once, and resolves to the seconds that it has waited. */
async function noteWait(ctx: ActionContext, what: Wait, message: string): Promise<number> {
  const waiting = await ctx.db.row<{ seconds: number }>(sql`
    select extract(epoch from now() - waiting_since)::float8 as seconds from experiments
    where id = ${ctx.run.id} and waiting_for = ${what}`);
  if (waiting) return waiting.seconds;
  await ctx.commit((tx) =>
    tx.execute(sql`update experiments set waiting_for = ${what}, waiting_since = now() where id = ${ctx.run.id}`),
  );
  ctx.log(message, 'warning');
  return 0;
}

/** Resolves to whether it had been waiting for that. */
export async function endWait(ctx: ActionContext, what: Wait): Promise<boolean> {
  const waiting = sql`id = ${ctx.run.id} and waiting_for = ${what}`;
  if ((await ctx.db.execute(sql`select from experiments where ${waiting}`)) === 0) return false;
  await ctx.commit((tx) => tx.execute(sql`update experiments set waiting_for = null where ${waiting}`));
  return true;
}

export async function noteHostIsBack(ctx: ActionContext): Promise<void> {
  if (await endWait(ctx, 'host')) ctx.log('The host answers again.');
}

const nextTry = (ctx: ActionContext, waited: number): Sleep => ctx.sleep(clamp(waited / 10, 1, 30), { quiet: true });

export const waitInLine = async (ctx: ActionContext, what: Wait, message: string): Promise<Leave> =>
  new Leave(nextTry(ctx, await noteWait(ctx, what, message)));

async function waitForHost(ctx: ActionContext, { message }: PlaceError): Promise<Sleep | Hold> {
  const waited = await noteWait(ctx, 'host', `${message} Trying again; a job that has started goes on meanwhile.`);
  if (waited < MAX_HOST_ABSENCE_HOURS * 3600) return nextTry(ctx, waited);
  await endWait(ctx, 'host');
  return ctx.pause(`The host has not answered for ${MAX_HOST_ABSENCE_HOURS} hours. ${message}`);
}

/** Runs an action that uses the host. */
export async function patiently(
  ctx: ActionContext,
  work: () => Promise<Observation>,
): Promise<Observation | Sleep | Hold> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Leave) return error.how;
    if (!(error instanceof PlaceError)) throw error;
    return error.problem === 'unreachable' ? waitForHost(ctx, error) : ctx.pause(error.message);
  }
}
