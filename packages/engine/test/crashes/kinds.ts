// Kinds for workers that are real processes. One started with DOOMED=1 plays the victim's part.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { range } from 'es-toolkit';
import { z } from 'zod';
import type { PlannedStep } from '#contract';
import { sql } from '#db';
import { type ActionContext, defineAction, defineKind, type Kind, type WorkContext } from '#engine';

const isDoomed = process.env.DOOMED === '1';

/** Stands for a domain's records. */
export const CREATE_NOTES = sql`create table notes (run_id uuid, text text, pid int)`;

const note = (ctx: ActionContext, text: string, within: WorkContext = ctx, meanwhile?: () => Promise<void>) =>
  within.commit(async (tx) => {
    await tx.execute(sql`insert into notes values (${ctx.run.id}, ${text}, ${process.pid})`);
    await meanwhile?.();
  });

const thawed = Promise.withResolvers<void>();
let arrived = 0;
/** The third to arrive freezes the process. On thawing, all three go on before it can learn what has happened. */
async function freeze(): Promise<void> {
  if (++arrived === 3) {
    process.kill(process.pid, 'SIGSTOP');
    thawed.resolve();
  }
  await thawed.promise;
}

async function freezing(ctx: ActionContext, where: 'before' | 'within' | 'after'): Promise<object> {
  if (!isDoomed) {
    await note(ctx, where);
    while (!(await ctx.db.execute(sql`select from notes where text = 'go on'`))) await sleep(50);
    return { by: 'heir' };
  }
  try {
    if (where !== 'within') await freeze();
    if (where !== 'after') await note(ctx, where, ctx, where === 'within' ? freeze : undefined);
    ctx.log('Stale');
    ctx.checkpoint.set('stale', true);
    return { by: 'stale' };
  } finally {
    console.log(`Left ${where}`);
  }
}

const scripts = {
  async ask(ctx: ActionContext) {
    ctx.signal.addEventListener('abort', () => console.log('Told to stop'));
    return { content: await ctx.model.text('work', ctx.run.goal) };
  },
  batch: (ctx: ActionContext) =>
    ctx.each(
      range(20).map((number) => ({ id: `${number}` })),
      async ({ id }, item) => {
        await item.model.text('work', `read ${id}`);
        await item.model.text('work', `score ${id}`);
        await note(ctx, id, item);
      },
      { concurrency: 4 },
    ),
  async noteOnce(ctx: ActionContext) {
    console.log('Entered');
    if (isDoomed) await once(ctx.signal, 'abort');
    return ctx.each([{ id: 'only' }], (_, item) => note(ctx, ctx.step_id, item));
  },
  async readUntilTold(ctx: ActionContext) {
    console.log(`Entered ${++arrived} times`);
    while (!(await ctx.db.execute(sql`select from notes where run_id = ${ctx.run.id}`))) await sleep(10);
    return {};
  },
  linger: () => sleep(500, {}),
  kill: async () => ({ killed: process.kill(process.pid, 'SIGKILL') }),
  freezeBeforeCommit: (ctx: ActionContext) => freezing(ctx, 'before'),
  freezeWithinCommit: (ctx: ActionContext) => freezing(ctx, 'within'),
  freezeBeforeOutcome: (ctx: ActionContext) => freezing(ctx, 'after'),
};
export type Script = keyof typeof scripts;

const work = defineAction({
  name: 'test.work',
  uses_model: true,
  params: z.object({ script: z.enum(Object.keys(scripts) as Script[]) }),
  run: async (ctx, { script }) => ({ ...(await scripts[script](ctx)) }),
});

export const step = (script: Script, fields?: Partial<PlannedStep>): PlannedStep => ({
  title: script,
  action: work.name,
  params: { script },
  ...fields,
});

const Params = z.custom<{ steps: PlannedStep[] }>();
export const pipeline: Kind<typeof Params> = {
  name: 'pipeline',
  mode: 'pipeline',
  level: 'lab',
  params: Params,
  actions: [work],
  plan: ({ steps }) => steps,
};
export const unplanned = defineKind({ ...pipeline, name: 'unplanned', mode: 'loop', plan: undefined });

export const catalogue = { kinds: [pipeline, unplanned], gates: [], schedules: [] };
