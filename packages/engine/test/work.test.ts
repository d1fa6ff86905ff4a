import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test, vi } from 'vitest';
import { sql } from '#db';
import { type ActionContext, together, type WorkContext } from '#engine';
import { asking, failing, kinds, onBothTransports, statusesOf, step, useRig } from './rig.ts';

const itemsOf = (length: number) => Array.from({ length }, (_, index) => ({ id: `${index}` }));
const nothing = async () => {};
const scoring = (length: number, check: (id: string) => void = () => {}) =>
  step((ctx) =>
    ctx.each(itemsOf(length), async ({ id }, item: WorkContext) => {
      await item.model.text('work', `Score ${id}`);
      check(id);
      await item.commit(nothing);
    }),
  );

onBothTransports(
  (rig) => {
    const { lab } = rig;
    const prompts = () => lab.model.calls.map(({ request }) => request.messages!.at(-1)!.content);
    const billed = () =>
      lab.model.calls.reduce((sum, { billed }) => sum + billed.prompt_tokens + billed.completion_tokens, 0);

    describe('a batch', () => {
      test('bears a fifth of its items failing', async () => {
        const task = await rig.run([scoring(10, (id) => Number(id) < 2 && JSON.parse('{'))]);
        expect(task).toMatchObject({ status: 'done', steps: [{ observation: { done: 8, failed: 2, skipped: 0 } }] });
      });

      test('fails beyond that, and a retry pays only for the items that failed', async () => {
        let broken = ['1', '2', '3'];
        const paused = await rig.run([scoring(10, (id) => broken.includes(id) && JSON.parse('{'))]);
        expect(paused).toMatchObject({
          status_reason: expect.stringContaining('3 of 10 items failed'),
          progress: { done: 10, total: 10 },
        });
        broken = [];
        expect((await rig.resume(paused)).steps[0]).toMatchObject({
          observation: { done: 10, failed: 0 },
          tokens: billed(),
        });
        expect(prompts().slice(10).toSorted()).toEqual(['Score 1', 'Score 2', 'Score 3']);
      });

      test('shows the sum of batches that run at once, and a later batch on its own', async () => {
        const batch = (ctx: ActionContext, name: string, count: number) =>
          ctx.each(itemsOf(count), (_, item) => item.commit(nothing), { name });
        const pair = (ctx: ActionContext) => together(batch(ctx, 'few', 2), batch(ctx, 'many', 5));
        const stop = { error: 'Stopped to be looked at.' };
        expect((await rig.run([step((ctx) => pair(ctx).then(() => stop))])).progress).toEqual({ done: 7, total: 7 });
        const later = step(async (ctx) => {
          await pair(ctx);
          return { ...(await batch(ctx, 'later', 3)), ...stop };
        });
        expect((await rig.run([later])).progress).toEqual({ done: 3, total: 3 });
      });

      test('stops at a refused key, and keeps the replies that came before', async () => {
        const stop = lab.model.script(({ prompt }) => (prompt.includes('Second') ? { status: 401 } : undefined));
        const twoCalls = step((ctx) =>
          ctx.each(
            itemsOf(50),
            async ({ id }, { model, commit }) => {
              await model.text('work', `First ${id}`);
              await model.text('work', `Second ${id}`);
              await commit(nothing);
            },
            { concurrency: 2 },
          ),
        );
        const paused = await rig.run([twoCalls]);
        expect(paused.status_reason).toContain('refused the API key');
        expect(lab.model.calls).toHaveLength(4);
        stop();
        await rig.resume(paused);
        expect(prompts().filter((prompt) => prompt.startsWith('First'))).toHaveLength(50);
      });

      test('undoes an item’s writes together with its mark', async () => {
        const name = randomUUID();
        const half = step((ctx) =>
          ctx.each(itemsOf(1), (_, item) =>
            item.commit(async (tx) => {
              await tx.orm.Project.create({ name });
              if (!ctx.diagnosis) throw new Error('Halfway.');
            }),
          ),
        );
        await rig.resume(await rig.run([half]));
        expect(await lab.db.rows(sql`select from projects where name = ${name}`)).toHaveLength(1);
      });
    });

    describe('a budget', () => {
      const long = () => lab.model.script(() => 'word '.repeat(400));
      const summary = () => asking('Sum up', { title: 'Summary', wrapup: true });

      test('is not exceeded by 16 calls at once, and more of it lets the batch go on', async () => {
        long();
        const asked = await rig.run([scoring(40)], { max_tokens: 5000 });
        expect(asked.open_ask).toMatchObject({ ask_kind: 'budget', choices: ['add_budget', 'abort'] });
        expect(asked.usage.total_tokens).toBe(billed());
        expect(billed()).toBeLessThanOrEqual(5000);
        expect(billed()).toBeGreaterThan(4900);

        const done = await rig.answer(asked, 'add_budget', { add_tokens: 1_000_000 });
        expect(done).toMatchObject({
          finish_reason: 'stop',
          budget: { max_tokens: 1_005_000 },
          steps: [{ attempt: 1 }],
        });
        expect(lab.model.calls.length).toBeLessThanOrEqual(41);
      });

      test('that covers half of the first round still gives the summary, marked as partial', async () => {
        lab.model.script(({ prompt }) => (prompt.includes('Sum up') ? 'In short.' : 'word '.repeat(400)));
        const task = await rig.run([scoring(20), scoring(20), summary()], { max_tokens: 5000 });
        expect(task).toMatchObject({ status: 'done', finish_reason: 'budget', plan_history: [{ source: 'budget' }] });
        expect(statusesOf(task)).toEqual(['obsolete', 'obsolete', 'passed']);
        expect(billed()).toBeLessThanOrEqual(5000);
      });

      test('with nothing to wrap up asks, or pauses when nobody is there', async () => {
        expect((await rig.run([asking('Think'), summary()], { max_tokens: 10 })).open_ask).toMatchObject({
          ask_kind: 'budget',
        });
        expect(await rig.run([asking('Think')], { max_tokens: 10, viewer: null })).toMatchObject({
          status: 'paused_error',
        });
        expect(lab.model.calls).toEqual([]);
      });

      test.each(['person', 'library'])('of a %s holds across the month’s tasks', async (whose) => {
        long();
        const viewer = await lab.addUser();
        const library = await lab.db.orm.Library.create({ name: 'Shelf', definition: {}, created_by: viewer.id });
        await (whose === 'person'
          ? lab.db.execute(sql`update users set monthly_budget = 4000 where id = ${viewer.id}`)
          : lab.db.execute(sql`update libraries set monthly_budget = 4000 where id = ${library.id}`));
        const request = { kind: kinds.shelved, viewer, project_id: null, library_id: library.id };
        const tasks = await Promise.all([1, 2, 3].map(() => rig.run([scoring(16)], request)));
        for (const { open_ask } of tasks)
          expect(open_ask!.text).toMatch(new RegExp(`monthly.*${whose}|${whose}'s monthly`));
        expect(billed()).toBeLessThanOrEqual(4000);
      });
    });

    describe('a model call', () => {
      test('whose stream closes after three tokens is made again, and both are charged', async () => {
        lab.model.answerNext({ text: 'One two three', then_fault: 'end' }, 'Whole');
        const task = await rig.run([asking('Think')]);
        expect(task.steps[0]!.observation).toEqual({ content: 'Whole' });
        expect(
          await lab.db.rows(sql`select from llm_usage where voyage_id = ${task.id} and state = 'settled'`),
        ).toHaveLength(2);
        expect(await rig.logs(task.id)).toContainEqual(
          expect.objectContaining({ event: 'llm', stage: 'work', message: 'Whole' }),
        );
      });

      test('that hangs times out, and holds no database connection meanwhile', async () => {
        lab.model.answerNext(...Array.from({ length: 14 }, () => ({ hang: true }) as const));
        const ids = await Promise.all(Array.from({ length: 10 }, () => rig.start([scoring(4)])));
        await lab.model.until((calls) => calls.length >= 14);
        expect(await rig.run([step((ctx) => ctx.commit(nothing))])).toMatchObject({ status: 'done' });
        for (const id of ids) expect(await rig.settled(id)).toMatchObject({ status: 'done' });
      });

      test('that was cut off makes the result partial', async () => {
        const task = await rig.run([step(() => ({ finish_reason: 'length' }), { title: 'Draft' }), step()]);
        expect(task).toMatchObject({
          finish_reason: 'length',
          status_reason: expect.stringContaining('"Draft" was cut off'),
        });
      });
    });

    test('a sleeping run holds no slot, and its action is entered again', async () => {
      const nap = (seconds: number) => step((ctx) => (ctx.wakes < 2 ? ctx.sleep(seconds) : { wakes: ctx.wakes }));
      const sleepers = await Promise.all(Array.from({ length: 60 }, () => rig.start([nap(3600)])));
      expect((await rig.run([nap(0.01)])).steps[0]).toMatchObject({ attempt: 1, observation: { wakes: 2 } });
      await expect
        .poll(() => lab.admin.api('GET /admin/workers'))
        .toMatchObject({ sleeping: 60, workers: [{ driving: 0 }] });
      expect(await rig.show(sleepers[0]!)).toMatchObject({ status: 'executing', wake_at: expect.any(String) });
    });

    test('a clock that jumps back changes nothing', async () => {
      const jump = step((ctx) => (ctx.wakes ? {} : (vi.setSystemTime(Date.now() - 5000), ctx.sleep(0.05))));
      const task = await rig.run([jump, asking('Think')]).finally(() => vi.useRealTimers());
      expect(task).toMatchObject({ status: 'done', steps: [{ attempt: 1 }, { attempt: 1 }] });
    });

    describe('one bad run harms no other', () => {
      const beside = async (bad: Promise<string>) => {
        const ids = await Promise.all([
          bad,
          ...Array.from({ length: 10 }, () => rig.start(Array.from({ length: 8 }, () => step()))),
        ]);
        const [task, ...others] = await Promise.all(ids.map(rig.settled));
        expect(others.map(({ status }) => status)).toEqual(Array(10).fill('done'));
        return task!;
      };

      test.each(['a\0b', 'a\ud800b'])('with %j in its goal, output, keys and error', async (text) => {
        lab.model.answerNext(text);
        const keyed = step((ctx) => (ctx.checkpoint.set(`artifacts.${text}`, text), ctx.log(text), { [text]: 1 }));
        expect(await beside(rig.start([asking('Think'), keyed, failing(text)], { goal: text }))).toMatchObject({
          goal: 'a\uFFFDb',
          artifacts: { 'a\uFFFDb': 'a\uFFFDb' },
          steps: [
            { observation: { content: 'a\uFFFDb' } },
            { observation: { 'a\uFFFDb': 1 } },
            { verdict: { reason: 'a\uFFFDb' } },
          ],
        });
      });

      test.each([
        ['a result that is not JSON', () => ({ big: 1n }), 'BigInt'],
        ['a huge result', () => ({ text: 'x'.repeat(3e6) }), 'at most 2 MB'],
        ['an empty error', () => Promise.reject(new Error('')), 'failed: Error'],
        ['a branch table that throws', () => ({ plan_signal: 'unknown' }), 'No such signal'],
        [
          'a commit that the database refuses',
          (ctx) => ctx.checkpoint.set(Array.from({ length: 400 }, () => randomUUID()).join(), 1),
          'index row',
        ],
      ] as [string, Parameters<typeof step>[0], string][])('with %s', async (_, script, reason) => {
        const task = await beside(rig.start([step(), step(script)]));
        expect(task).toMatchObject({
          status: 'paused_error',
          cursor: 1,
          status_reason: expect.stringContaining(reason),
        });
      });
    });
  },
  { env: { ASTROLABE_MODEL_IDLE_SECONDS: '1' } },
);

describe('a worker with one slot', () => {
  const rig = useRig({ env: { ASTROLABE_WORKER_CONCURRENCY: '1' } });

  test("serves another person before one person's queue is empty", async () => {
    const queue = await Promise.all(itemsOf(60).map(() => rig.start([step(() => sleep(200))])));
    expect(await rig.run([step()], { viewer: rig.lab.admin })).toMatchObject({ status: 'done' });
    const statuses = await Promise.all(queue.map(async (id) => (await rig.show(id)).status));
    expect(statuses.filter((status) => status !== 'done').length).toBeGreaterThan(10);
  });
});
