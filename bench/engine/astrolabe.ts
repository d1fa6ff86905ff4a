// Our engine as it ships: fenced, with access checks, attempts, logs, events and notices.
import { Worker } from 'bullmq';
import { z } from 'zod';
import { createLogger, loadConfig } from '#config';
import { connect, newId } from '#db';
import { defineAction, defineKind, Engine, queueSetup, Runner, WAKE_UP_QUEUE } from '#engine';
import { contend, DATABASE_URL, emptyStep } from './contender.ts';

const empty = defineAction({ name: 'empty', params: z.object({}), run: async () => ({ count: emptyStep() }) });

const kind = defineKind({
  name: 'bench',
  mode: 'pipeline',
  level: 'topic',
  params: z.object({ steps: z.int() }),
  actions: [empty],
  plan: ({ steps }) =>
    Array.from({ length: steps }, (_, index) => ({ title: `Step ${index}`, action: empty.name, params: {} })),
});

await contend(async (role) => {
  const config = loadConfig({ ASTROLABE_SECRET: newId() });
  const db = connect(DATABASE_URL);
  const catalogue = { kinds: [kind], gates: [], schedules: [] };
  const engine = await Engine.open({ db, config, catalogue, log: createLogger(config, 'bench') });
  if (role !== 'client') {
    const runner = new Runner(engine);
    await runner.start();
    const setup = queueSetup(config, DATABASE_URL);
    await new Worker(WAKE_UP_QUEUE, () => runner.wake(), setup, setup.backendFactory as undefined).waitUntilReady();
  }
  const viewer = await db.orm.User.create({ name: 'Bench', email: `${role}@example.org` });
  const { id: project_id } = await db.orm.Project.create({ name: 'Bench' });
  await db.orm.ProjectMember.create({ project_id, user_id: viewer.id, role: 'owner' });
  return {
    start: (params) => engine.tasks.start(kind, { viewer, project_id, goal: 'Measure', params }),
    finished: `select from voyage_runs where status = 'done'`,
  };
});
