import { range } from 'es-toolkit';
import { freePort, startProcessLab } from '#testkit';
import { type Finding, show } from '../findings.ts';
import { cpuSeconds } from '../processes.ts';
import { addWorkflow, MODEL_CALL, repeat, secondsOf, untilCount } from './work.ts';

const TASKS_A_WORKER = 160;
const STEPS = [MODEL_CALL, MODEL_CALL];

/** Model calls a second, and the CPU time that each costs the workers. */
async function throughput(count: number, latency_ms: number): Promise<{ rate: number; cpu_ms: number }> {
  await using lab = await startProcessLab({ redis: true });
  lab.model.latency_ms = latency_ms;
  const apis = [await lab.spawnApi(), await lab.spawnApi({ PORT: `${await freePort()}` })];
  const workers = await Promise.all(range(count).map(() => lab.spawnWorker()));
  const workflow = await addWorkflow(await lab.addUser(), STEPS);
  const tasks = TASKS_A_WORKER * count * (latency_ms ? 1 : 5);
  const before = cpuSeconds(...workers);
  const seconds = await secondsOf(async () => {
    await repeat(tasks, (index) => workflow.start(apis[index % 2]!.url));
    await untilCount(lab, 'done', tasks);
  });
  const calls = tasks * STEPS.length;
  return { rate: calls / seconds, cpu_ms: (1000 * (cpuSeconds(...workers) - before)) / calls };
}

export async function scale(): Promise<Finding> {
  const [one, two, four] = [await throughput(1, 1000), await throughput(2, 1000), await throughput(4, 1000)];
  const most = await throughput(4, 0);
  return {
    summary: `on Redis with two APIs, 1, 2 and 4 workers make ${show(one.rate)}, ${show(two.rate)} and ${show(four.rate)} calls of 1 s a second (target: 3.5 × with four); with no latency this machine ends at ${show(most.rate)}, and a call costs a worker ${show(most.cpu_ms)} ms of CPU`,
    holds: four.rate >= 3.5 * one.rate,
  };
}
