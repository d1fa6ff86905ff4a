// How soon real processes go on after a fault, as the model server sees it.
import { setTimeout as sleep } from 'node:timers/promises';
import { startProcessLab } from '#testkit';
import { cpuSeconds } from '../processes.ts';

/** Long enough for the checks that run once a minute, and for one burst after work not to pass for a rate. */
const IDLE_SECONDS = 60;

export interface Recovery {
  kill: number;
  freeze: number;
  cancel: number;
  /** Percent of a core. Measured on Linux only. */
  idle?: number;
}

/** Times are in seconds. */
export async function recovery(): Promise<Recovery> {
  await using lab = await startProcessLab();
  const { model, admin } = lab;
  model.script(() => ({ hang: true }));
  const [first] = await Promise.all([lab.spawnWorker(), lab.spawnApi()]);
  const project = await admin.api('POST /projects', { body: { name: 'Bench' } });
  const task = await admin.api('POST /voyages', { body: { kind: 'demo', project_id: project.id, goal: 'Measure' } });
  await model.until((calls) => calls.length === 1);

  async function timed(fault: () => unknown, until: Parameters<typeof model.until>[0]): Promise<number> {
    const began = performance.now();
    await Promise.all([fault(), model.until(until)]);
    return (performance.now() - began) / 1000;
  }
  const second = await lab.spawnWorker();
  const kill = await timed(
    () => first.kill(),
    (calls) => calls.length === 2,
  );
  const third = await lab.spawnWorker();
  const freeze = await timed(
    () => second.freeze(),
    (calls) => calls.length === 3,
  );
  const cancel = await timed(
    () => admin.api('POST /voyages/:id/cancel', { params: task }),
    (calls) => calls[2]!.state === 'aborted',
  );
  if (process.platform !== 'linux') return { kill, freeze, cancel };
  const before = cpuSeconds(third);
  await sleep(IDLE_SECONDS * 1000);
  return { kill, freeze, cancel, idle: (100 * (cpuSeconds(third) - before)) / IDLE_SECONDS };
}
