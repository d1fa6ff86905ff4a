import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { sumBy } from 'es-toolkit';
import { expect, test, vi } from 'vitest';
import { isIn, type Voyage } from '#contract';
import { Child, useLab } from '#testkit';
import { builtLibrary, newTopic } from './topic.ts';

const WORKER = fileURLToPath(new URL('./stalling-worker.ts', import.meta.url));

const lab = useLab({ worker: false });

test(
  'a worker killed at every step creates no second idea and moves no rating twice',
  { timeout: 240_000 },
  async () => {
    const { admin, model } = lab;
    const builder = await lab.startWorker();
    const library = await builtLibrary(admin, model, 4);
    await builder.stop();
    const [forging, ranking, proposing] = [
      await newTopic(admin, [library.id]),
      await newTopic(admin),
      await newTopic(admin, [library.id]),
    ];
    await ranking.addMany(4);
    // One more kill falls in the middle of a round, with one match on record and the other before its judge.
    let isHeld = true;
    model.script(({ schema_name, prompt }) =>
      isHeld && schema_name === 'idea_judge' && prompt.includes('# Idea 1\n') ? { hang: true } : undefined,
    );
    const tasks = [
      await forging.start.forge({ num_ideas: 3 }),
      await ranking.start.tournament({ rounds: 1 }),
      await proposing.start.proposal({ knobs: { confirm_goal: true } }),
    ];
    const show = ({ id }: Voyage) => admin.api('GET /voyages/:id', { params: { id } });

    const env = { ...lab.env, NODE_COMPILE_CACHE: join(lab.config.data_dir, 'compiled') };
    const killedAt: string[] = [];
    for (let isOver = false; !isOver;) {
      const worker = new Child(process.execPath, [WORKER, ...killedAt], { env });
      async function standsStill(task: Voyage): Promise<boolean> {
        if (!worker.isRunning) throw new Error(worker.output);
        if (worker.stdout.includes(task.id)) return true;
        if (task.kind === 'idea_review' && isHeld && (await ranking.debates()).length === 1) return true;
        const { status, pending_gate } = await show(task);
        if (pending_gate)
          await admin.api('POST /gates/:id/approve', {
            params: { id: pending_gate.id },
            body: { comment: 'Narrow it' },
          });
        return !pending_gate && !isIn('active', status);
      }
      try {
        for (const task of tasks) await vi.waitUntil(() => standsStill(task), { timeout: 60_000, interval: 100 });
      } finally {
        await worker.kill();
      }
      isHeld &&= (await ranking.debates()).length === 0;
      killedAt.push(...Array.from(worker.stdout.matchAll(/^Stalled \S+ (\S+)/gm), ([, step]) => step!));
      isOver = !worker.stdout.includes('Stalled');
    }

    const ended = await Promise.all(tasks.map(show));
    expect(ended.map(({ status, finish_reason }) => `${status} ${finish_reason}`)).toEqual(
      tasks.map(() => 'done stop'),
    );
    expect(killedAt.toSorted()).toEqual(ended.flatMap(({ steps }) => steps.map(({ id }) => id)).toSorted());
    expect(await forging.list()).toHaveLength(3);
    expect(await proposing.details()).toMatchObject([
      { title: 'Narrow it', proposal: { reviewed: true, revisions: 1 } },
    ]);

    const debates = await ranking.debates();
    const { items, tournament } = await ranking.leaderboard();
    expect(tournament).toMatchObject({ planned: 6, completed: 6, failed: 0 });
    for (const { id, rating, wins, losses } of items) {
      const own = debates.flatMap(({ pro, con }) => [pro, con]).filter((side) => side.id === id);
      expect([own.length, wins + losses]).toEqual([3, 3]);
      expect(rating).toBeCloseTo(1200 + sumBy(own, ({ rating_change }) => rating_change));
    }
  },
);
