import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { range, uniq } from 'es-toolkit';
import { expect, test } from 'vitest';
import { callingTools, Child, scriptAgent, useLab } from '#testkit';
import { newTopic, unattended } from './helpers.ts';

const WORKER = fileURLToPath(new URL('./stalling-worker.ts', import.meta.url));

const lab = useLab({ worker: false, env: { ASTROLABE_MODEL_CONTEXT: '14000', ASTROLABE_MODEL_MAX_OUTPUT: '2000' } });
const spawnWorker = (...passed: string[]) =>
  new Child(process.execPath, [WORKER, ...passed], {
    env: { ...lab.env, NODE_COMPILE_CACHE: join(lab.config.data_dir, 'compiled') },
  });

test('a worker killed while compacting pays for its notes once, and loses no step', { timeout: 120_000 }, async () => {
  const { admin, model } = lab;
  let steps = 0;
  model.script(({ request }) => {
    if (!request.tools) return 'Counting on.';
    return ++steps > 5
      ? 'Done.'
      : callingTools(['write_file', { path: 'n', content: `${steps}`.repeat(2000), append: true }]);
  });
  const task = await unattended(admin, { prompt: 'Stall noted', projectId: (await newTopic(admin)).id });
  await using first = spawnWorker();
  await first.prints(/Stalled/);
  await first.kill();
  await using _second = spawnWorker(`${task.id}/1`);

  expect(await task.ended()).toMatchObject({ finishReason: 'stop', turns: 1, steps: 6 });
  expect(await task.file('n')).toBe(
    range(1, 6)
      .map((step) => `${step}`.repeat(2000))
      .join(''),
  );
  const summaries = (await task.transcript()).filter(({ event }) => event.type === 'summary');
  expect(model.calls).toHaveLength(6 + summaries.length);
  expect(model.calls.at(-1)!.prompt).toMatch(/Stall noted[^]*Counting on\.[^]*n \(\d+ bytes\)/);
});

test('a worker killed at each boundary between turns loses and doubles none', { timeout: 240_000 }, async () => {
  const { admin, model } = lab;
  model.reset();
  scriptAgent(model, '', (step) =>
    callingTools(['write_file', { path: 'count.txt', content: `${step} `, append: true }]),
  );
  const { id: projectId } = await newTopic(admin);
  const tasks = await Promise.all(
    ['before', 'paid', 'after'].map((when) => unattended(admin, { prompt: `Stall ${when}`, projectId, maxSteps: 2 })),
  );
  const watching = tasks.map(async (task) => {
    const seen = [await task.poll()];
    while (['not_started', 'running'].includes(seen.at(-1)!.status)) seen.push(await sleep(50).then(task.poll));
    return seen;
  });

  const passed: string[] = [];
  for (const turn of range(1, 7)) {
    const worker = spawnWorker(...passed);
    const places = tasks.map(({ id }) => `${id}/${turn}`);
    try {
      for (const place of places) await worker.prints(new RegExp(`Stalled ${place}`));
    } finally {
      await worker.kill();
    }
    passed.push(...places);
    for (const task of tasks) expect(await task.poll()).toMatchObject({ status: 'running', turns: turn });
  }
  await lab.startWorker();

  for (const [place, seen] of (await Promise.all(watching)).entries()) {
    expect(uniq(seen.map(({ status }) => status))).toEqual(['not_started', 'running', 'completed']);
    expect(seen.at(-1)).toMatchObject({
      finishReason: 'budget',
      turns: 6,
      steps: 12,
      continuations: 5,
      continuationLimitReached: true,
    });
    const task = tasks[place]!;
    expect(await task.file('count.txt')).toBe(`${range(12).join(' ')} `);
    expect((await task.transcript()).map(({ turn, event }) => `${turn} ${event.type}`)).toEqual(
      range(1, 7).flatMap((turn) =>
        [turn > 1 ? 'continue' : 'instructions', 'step', 'step', 'stop'].map((type) => `${turn} ${type}`),
      ),
    );
  }
  expect(model.calls).toHaveLength(3 * 12);
});
