import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, vi } from 'vitest';
import { createLogger } from '#config';
import { isIn, type PlannedStep } from '#contract';
import { type Sql, sql } from '#db';
import { Engine, showVoyage } from '#engine';
import { Child, startProcessLab } from '#testkit';
import { catalogue, CREATE_NOTES, pipeline } from './kinds.ts';

const WORKER = fileURLToPath(new URL('./worker.ts', import.meta.url));
const NODE_COMPILE_CACHE = join(tmpdir(), 'node-compile-cache');

/** Unlike `expect.poll`, it serves tests that run side by side. */
export const eventually = <Value>(read: () => Promise<Value>) => ({
  toBe: (due: Value) => vi.waitFor(async () => expect(await read()).toBe(due), { timeout: 90_000, interval: 50 }),
});

/** A database and a model, with no worker until one is spawned. */
export async function openSite(server_url?: string) {
  await using opened = new AsyncDisposableStack();
  const lab = opened.use(await startProcessLab({ server_url }));
  const { db, config, admin, model } = lab;
  await db.execute(CREATE_NOTES);
  const engine = opened.use(await Engine.open({ db, config, catalogue, log: createLogger(config, 'test') }));
  const running = opened.move();
  const show = (id: string) => showVoyage(engine, admin, id, true);

  function spawn(env?: Record<string, string>) {
    const child = new Child(process.execPath, [WORKER], { env: { ...lab.env, NODE_COMPILE_CACHE, ...env } });
    return running.adopt(child, async () => {
      await child.kill();
    });
  }
  return {
    db,
    model,
    engine,
    show,
    spawn,
    async worker(env?: Record<string, string>) {
      const child = spawn(env);
      await child.prints(/Ready/);
      return child;
    },
    async start(steps: PlannedStep[], kind = pipeline) {
      return (await engine.tasks.start(kind, { viewer: admin, goal: 'A goal', params: { steps } })).id;
    },
    async settled(id: string) {
      await eventually(async () => isIn('active', (await show(id)).status)).toBe(false);
      return show(id);
    },
    count: async (rows: Sql) => (await db.row<{ count: number }>(sql`select count(*) from ${rows}`))!.count,
    [Symbol.asyncDispose]: () => running.disposeAsync(),
  };
}
