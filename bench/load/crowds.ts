// Ten thousand tasks at once.
import { setTimeout as sleep } from 'node:timers/promises';
import { startProcessLab } from '#testkit';
import { type Finding, show } from '../findings.ts';
import { cpuSeconds, residentMb } from '../processes.ts';
import { addWorkflow, MODEL_CALL, nap, repeat, secondsOf, taskSeconds, untilCount, usualSeconds } from './work.ts';

const CROWD = 10_000;
const SETTLE_MS = 10_000;
const IDLE_SECONDS = 60;

export async function waiting(): Promise<Finding> {
  await using lab = await startProcessLab();
  const [api, worker] = await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
  const member = await lab.addUser();
  const small = await addWorkflow(member, [nap(0)]);
  const gated = await addWorkflow(member, [{ ...nap(0), requires_gate: 'compute_budget' }]);
  const asleep = await addWorkflow(member, [nap(86_400)]);
  const alone = await usualSeconds(member, small);

  await repeat(CROWD, (index) => (index % 2 ? gated : asleep).start());
  await untilCount(lab, 'paused_gate', CROWD / 2);
  await sleep(SETTLE_MS);
  const before = cpuSeconds(worker);
  await sleep(IDLE_SECONDS * 1000);
  const share = (100 * (cpuSeconds(worker) - before)) / IDLE_SECONDS;
  const memory = residentMb(api, worker);
  const { workers, sleeping } = await lab.admin.api('GET /admin/workers');
  const beside = await usualSeconds(member, small);
  return {
    summary: `5,000 tasks at gates and ${show(sleeping)} asleep hold ${workers[0]!.driving} slots; the worker uses ${show(share)}% of a core, and API and worker ${show(memory)} MB (target 400); a new task takes ${show(beside * 1000)} ms, and took ${show(alone * 1000)} ms before`,
    holds: workers[0]!.driving === 0 && memory <= 400 && beside <= 2 * alone,
  };
}

export async function burst(): Promise<Finding[]> {
  await using lab = await startProcessLab();
  lab.model.latency_ms = 100;
  const processes = await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
  const [busy, other] = [await lab.addUser(), await lab.addUser()];
  const [many, small] = [await addWorkflow(busy, [MODEL_CALL]), await addWorkflow(other, [MODEL_CALL])];
  const alone = await usualSeconds(other, small);

  const accepting = await secondsOf(() => repeat(CROWD, () => many.start()));
  const { queued } = await lab.admin.api('GET /admin/workers');
  let beside = 0;
  const finishing = await secondsOf(async () => {
    beside = await taskSeconds(other, small);
    await untilCount(lab, 'done', CROWD + 6);
  });
  const calls = lab.model.calls.length - 6;
  return [
    {
      summary: `a burst of 10,000 starts is accepted in ${show(accepting)} s and done after ${show(accepting + finishing)} s, with ${show(calls)} model calls of 100 ms; API and worker end at ${show(residentMb(...processes))} MB`,
      holds: calls === CROWD,
    },
    {
      summary: `behind ${show(queued)} queued tasks of one person, another's takes ${show(beside)} s, and ${show(alone)} s alone (target: at most 2 s more)`,
      holds: beside <= alone + 2,
    },
  ];
}
