import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import type { VoyageDetail } from '#contract';
import { sql } from '#db';
import { logRetention } from '#engine';
import { asking, failing, kinds, onBothTransports, refusal, statusesOf, step } from './rig.ts';

const gated = (script?: Parameters<typeof step>[0]) =>
  step(script, { title: 'Train', requires_gate: 'compute_budget' });
const fatal = () => failing('Fatal.', { on_failure: 'fail' });
const decided = vi.fn();

onBothTransports(
  (rig) => {
    const { lab } = rig;
    const cancel = (id: string) => rig.owner.api('POST /voyages/:id/cancel', { params: { id } });
    const inbox = async () => (await rig.owner.api('GET /inbox')).items.map(({ voyage }) => voyage?.id);

    describe("a kind's own ask", () => {
      test('enters its action again with each answer, and spends no attempt', async () => {
        const first = await rig.run([
          step((ctx) => (ctx.answers.length < 2 ? ctx.ask('Which?') : { answers: ctx.answers })),
        ]);
        expect(first.open_ask).toMatchObject({ ask_kind: 'question', text: 'Which?' });
        const { status, steps } = await rig.answer(await rig.answer(first, 'continue', { text: 'Left' }), 'finish');
        const answers = [
          { choice: 'continue', text: 'Left' },
          { choice: 'finish', text: '' },
        ];
        expect({ status, steps }).toMatchObject({ status: 'done', steps: [{ attempt: 1, observation: { answers } }] });
      });

      test('from a branch table is answered to the next step', async () => {
        const plan_signal = { reason: 'Unsure.', ask: 'Go on?', add: [step(({ answers }) => ({ answers }))] };
        const waiting = await rig.run([step(() => ({ plan_signal }))]);
        expect(statusesOf(waiting)).toEqual(['passed', 'pending']);
        const { steps } = await rig.answer(waiting, 'continue', { text: 'Yes' });
        expect(steps[1]!.observation).toEqual({ answers: [{ choice: 'continue', text: 'Yes' }] });
      });
    });

    test('quiet sleeps store no events', async () => {
      const polling = (times: number) =>
        rig.run([step((ctx) => (ctx.wakes < times ? ctx.sleep(0, { quiet: true }) : {}))]);
      expect((await polling(5)).last_event_id).toBe((await polling(0)).last_event_id);
    });

    test('a task that its creator steers can only be watched or cancelled by others, admins too', async () => {
      let isMended = false;
      const steps = [gated((ctx) => (isMended ? ctx.ask('Which?') : ctx.pause('The host is off.')))];
      const { id, pending_gate } = await rig.run(steps, { kind: kinds.personal });
      const { api } = lab.admin;
      const isRefused = (call: Promise<unknown>) => expect(call).rejects.toMatchObject(refusal(403, 'FORBIDDEN'));
      const waitsForAdmin = async () => (await api('GET /inbox')).items.some(({ voyage }) => voyage?.id === id);

      expect([(await rig.show(id)).can_steer, await waitsForAdmin()]).toEqual([false, false]);
      await isRefused(api('POST /gates/:id/approve', { params: pending_gate! }));
      await isRefused(api('POST /voyages/:id/messages', { params: { id }, body: { text: 'Faster' } }));
      await rig.owner.api('POST /gates/:id/approve', { params: pending_gate! });
      expect(await rig.settled(id)).toMatchObject({ status: 'paused_error', status_reason: 'The host is off.' });
      await isRefused(api('POST /voyages/:id/resume', { params: { id } }));
      isMended = true;
      const params = { id, message_id: (await rig.resume({ id })).open_ask!.id };
      expect([(await inbox()).includes(id), await waitsForAdmin()]).toEqual([true, false]);
      await isRefused(api('POST /voyages/:id/asks/:message_id/answer', { params, body: { choice: 'finish' } }));
      expect((await api('POST /voyages/:id/cancel', { params: { id } })).status).toBe('cancelled');
    });

    test('what waits for a person is counted up to 100', async () => {
      const waiting = await Promise.all(Array.from({ length: 101 }, () => rig.run([gated()])));
      expect(await rig.owner.api('GET /inbox/count')).toEqual({ count: 100 });
      await Promise.all(waiting.map(({ id }) => cancel(id)));
      expect(await rig.owner.api('GET /inbox/count')).toEqual({ count: (await inbox()).length });
    });

    describe('a gate', () => {
      test('holds its step until it is approved, once', async () => {
        const waiting = await rig.run([
          step((ctx) => ctx.checkpoint.set('gate_payload', { hours: 3 })),
          gated(({ gate_comment }) => ({ gate_comment })),
        ]);
        expect(waiting).toMatchObject({
          status: 'paused_gate',
          pending_gate: { title: 'Train', payload: { hours: 3 } },
        });
        expect(await inbox()).toContain(waiting.id);

        const call = { params: waiting.pending_gate!, body: { comment: 'Go' } };
        const decisions = await Promise.allSettled([1, 2, 3].map(() => rig.owner.api('POST /gates/:id/approve', call)));
        expect(decisions.filter(({ status }) => status === 'fulfilled')).toMatchObject([
          { value: { decider: { name: 'Owner' } } },
        ]);
        expect(decisions).toContainEqual({
          status: 'rejected',
          reason: expect.objectContaining({ code: 'GATE_ALREADY_DECIDED' }),
        });
        expect((await rig.show(waiting.id)).status).not.toBe('paused_gate');
        expect((await rig.settled(waiting.id)).steps[1]!.observation).toEqual({ gate_comment: 'Go' });
      });

      test('fails its task when rejected', async () => {
        const { id, pending_gate } = await rig.run([gated()]);
        await rig.owner.api('POST /gates/:id/reject', { params: pending_gate!, body: { comment: 'Too dear' } });
        expect(await rig.show(id)).toMatchObject({
          status: 'failed',
          status_reason: 'Owner rejected "Train": Too dear',
        });
      });

      test('needs no run, and is then for the topic’s owners and its handler', async () => {
        const member = await lab.addUser();
        await rig.owner.api('POST /projects/:id/members', {
          params: { id: rig.project_id },
          body: { email: member.email },
        });
        const subject = { subject_type: 'idea', subject_id: randomUUID(), project_id: rig.project_id };
        const request = { ...subject, kind: 'idea_promotion', title: 'Promote', payload: {} };
        const gate = await lab.db.transaction((tx) => rig.engine.tasks.requestGate(tx, request));
        await expect(member.api('POST /gates/:id/approve', { params: gate })).rejects.toMatchObject({ status: 404 });
        await rig.owner.api('POST /gates/:id/approve', { params: gate });
        expect(decided).toHaveBeenLastCalledWith(
          expect.anything(),
          expect.objectContaining({ ...subject, status: 'approved' }),
        );
      });
    });

    describe('an ask', () => {
      test('cannot be bypassed, made up, borrowed or answered twice', async () => {
        const [asked, other] = await Promise.all([rig.run([fatal()]), rig.run([fatal()])]);
        const answer = (message_id: string, choice = 'abort') =>
          rig.owner.api('POST /voyages/:id/asks/:message_id/answer', {
            params: { id: asked.id, message_id },
            body: { choice } as never,
          });
        await expect(rig.resume(asked)).rejects.toMatchObject(refusal(409, 'VOYAGE_WAITING_ANSWER'));
        await expect(answer(randomUUID())).rejects.toMatchObject(refusal(404, 'ASK_NOT_FOUND'));
        await expect(answer(other.open_ask!.id)).rejects.toMatchObject(refusal(404, 'ASK_NOT_FOUND'));
        await expect(answer(asked.open_ask!.id, 'accept')).rejects.toMatchObject(refusal(400, 'INVALID_REQUEST'));
        expect(await rig.show(asked.id)).toEqual(asked);

        expect(await answer(asked.open_ask!.id)).toMatchObject({ status: 'failed' });
        await expect(answer(asked.open_ask!.id)).rejects.toMatchObject(refusal(409, 'ASK_ALREADY_ANSWERED'));
        expect((await rig.owner.api('GET /voyages/:id/messages', { params: asked })).items).toMatchObject([
          { role: 'agent', kind: 'ask', status: 'answered' },
          { role: 'user', kind: 'answer', choice: 'abort', author: { name: 'Owner' } },
        ]);
      });
    });

    test('a suggestion reaches the next model call, even within a step', async () => {
      const said = Promise.withResolvers<void>();
      const id = await rig.start([
        step(async ({ model }) => {
          await model.text('work', 'First');
          await said.promise;
          await model.text('work', 'Second');
        }),
      ]);
      await lab.model.until((calls) => calls.length === 1);
      const suggest = () =>
        rig.owner.api('POST /voyages/:id/messages', { params: { id }, body: { text: 'Be brief.' } });
      await suggest();
      said.resolve();
      expect(await rig.settled(id)).toMatchObject({ status: 'done' });
      expect(lab.model.calls.map(({ prompt }) => prompt.includes('Be brief.'))).toEqual([false, true]);
      await expect(suggest()).rejects.toMatchObject(refusal(409, 'VOYAGE_ALREADY_FINISHED'));
    });

    describe('a cancel', () => {
      test('ends the call in flight, and is final', async () => {
        lab.model.answerNext({ hang: true });
        const id = await rig.start([asking('Think'), step()]);
        await lab.model.until((calls) => calls.length === 1);
        await expect(rig.owner.api('DELETE /voyages/:id', { params: { id } })).rejects.toMatchObject(
          refusal(409, 'VOYAGE_STILL_RUNNING'),
        );
        expect(statusesOf(await cancel(id))).toEqual(['failed', 'pending']);
        await lab.model.until(([call]) => call!.state === 'aborted');
        await expect(cancel(id)).rejects.toMatchObject(refusal(409, 'VOYAGE_ALREADY_FINISHED'));
        await expect(rig.resume({ id })).rejects.toMatchObject(refusal(409, 'VOYAGE_NOT_PAUSED_ERROR'));
      });

      test('leaves a step that ignores it unable to write or to be tried again', async () => {
        const [entered, late] = [Promise.withResolvers<void>(), Promise.withResolvers<unknown>()];
        const stubborn = vi.fn(async (ctx) => {
          entered.resolve();
          await once(ctx.signal, 'abort');
          late.resolve(await ctx.commit(() => 'written').catch((error: Error) => error.name));
          throw new Error('Late.');
        });
        const id = await rig.start([step(stubborn)], { kind: kinds.loop });
        await entered.promise;
        const cancelled = await cancel(id);
        expect(await late.promise).toBe('Interrupted');
        await rig.run([step()]);
        expect(await rig.show(id)).toEqual(cancelled);
        expect(stubborn).toHaveBeenCalledOnce();
      });

      test('gets its turn while the commits of a batch overlap without a break, and none follows it', async () => {
        const items = Array.from({ length: 2000 }, (_, index) => ({ id: `${index}` }));
        const id = await rig.start([
          step((ctx) =>
            ctx.each(
              items,
              (_, item) =>
                item.commit(async (tx) => {
                  await tx.execute(sql`select pg_sleep(0.05 + random() / 5)`);
                }),
              {
                concurrency: 8,
              },
            ),
          ),
        ]);
        const committed = () => lab.db.execute(sql`select from voyage_items where run_id = ${id}`);
        await expect.poll(committed).toBeGreaterThan(20);
        await cancel(id);
        const atCancel = await committed();
        expect(atCancel).toBeLessThan(items.length / 8);
        await rig.run([step((ctx) => ctx.commit((tx) => tx.execute(sql`select pg_sleep(0.3)`)).then(() => ({})))]);
        expect(await committed()).toBe(atCancel);
      });

      test('takes a waiting task out of the inbox, and refuses a late decision', async () => {
        const [atGate, atAsk] = await Promise.all([rig.run([gated()]), rig.run([fatal()])]);
        await Promise.all([cancel(atGate.id), cancel(atAsk.id)]);
        expect(await inbox()).not.toContain(atGate.id);
        expect(await inbox()).not.toContain(atAsk.id);
        await expect(rig.owner.api('POST /gates/:id/approve', { params: atGate.pending_gate! })).rejects.toMatchObject({
          status: 409,
        });
        await expect(rig.answer(atAsk, 'retry')).rejects.toMatchObject({ status: 409 });
      });

      test('that races the last step of 500 runs leaves each one final state, which its reply agrees with', async () => {
        const replies = new Map<string, Promise<string>>();
        const racing = step(async ({ run }) => {
          const cancelling = rig.engine.tasks.cancel(rig.owner, run.id);
          replies.set(
            run.id,
            cancelling.then(
              () => 'cancelled',
              () => 'done',
            ),
          );
          if (replies.size % 3 === 0) await cancelling;
        });
        const ids = await Promise.all(Array.from({ length: 500 }, () => rig.start([racing])));
        await expect.poll(() => replies.size).toBe(500);
        const told = await Promise.all(ids.map((id) => replies.get(id)!));
        const rows = await lab.db.rows(sql`select status, (select count(*) from voyage_events
          where run_id = id and type = 'status' and data->>'status' in ('done', 'cancelled')) as endings
        from unnest(${ids}::uuid[]) with ordinality as asked(id, place) join voyage_runs using (id) order by place`);
        expect(rows).toEqual(told.map((status) => ({ status, endings: 1 })));
      });
    });

    describe('starting', () => {
      test('twice with one idempotency key gives one task', async () => {
        const [steps, idempotency] = [[step()], { key: randomUUID() }];
        const ids = await Promise.all([1, 2, 3].map(() => rig.start(steps, { idempotency })));
        expect(new Set(ids).size).toBe(1);
        await expect(rig.start([step()], { idempotency })).rejects.toMatchObject(
          refusal(409, 'IDEMPOTENCY_KEY_REUSED'),
        );
      });

      test('an exclusive kind is refused until its run ends, or is superseded while paused', async () => {
        const start = () => rig.start([failing('Broken.')], { kind: kinds.exclusive });
        const attempts = await Promise.allSettled([start(), start(), start()]);
        const [id, ...more] = attempts.flatMap((attempt) => (attempt.status === 'fulfilled' ? attempt.value : []));
        expect(more).toEqual([]);
        await rig.settled(id!);
        await expect(start()).rejects.toMatchObject(refusal(409, 'ONLY_ONE'));
        await rig.engine.tasks.supersede(`only:${rig.project_id}`);
        expect(await rig.show(id!)).toMatchObject({ status: 'cancelled' });
        await cancel(await start());
      });

      test('again repeats the work, and a fork reuses what came before its step', async () => {
        const write = step(async (ctx, { text }) => {
          ctx.checkpoint.set(
            'artifacts.notes',
            `${(await ctx.checkpoint.get<string>('artifacts.notes')) ?? ''}${text as string}`,
          );
        });
        const writing = (text: string) => ({ ...write, params: { ...write.params, text } });
        const first = await rig.run([asking('Think'), writing('a'), writing('b'), writing('c')]);
        const body = { from_step_id: first.steps[2]!.id, params: { text: 'X' } };
        const fork = await rig.settled((await rig.owner.api('POST /voyages/:id/fork', { params: first, body })).id);
        expect(fork).toMatchObject({ forked_from: first.id, artifacts: { notes: 'aXc' }, usage: { total_tokens: 0 } });
        expect(fork.steps.map(({ provenance }) => provenance.reused)).toEqual([true, true, undefined, undefined]);
        expect(lab.model.calls).toHaveLength(1);

        const again = await rig.settled((await rig.owner.api('POST /voyages/:id/rerun', { params: first })).id);
        expect(again.artifacts).toEqual({ notes: 'abc' });
        expect(lab.model.calls).toHaveLength(2);

        const forkAgain = await rig.settled((await rig.owner.api('POST /voyages/:id/rerun', { params: fork })).id);
        expect(forkAgain.artifacts).toEqual({ notes: 'aXc' });
        expect(lab.model.calls).toHaveLength(3);
      });

      test('a fork of a task that was cut short does the lost steps, or else is partial too', async () => {
        const cut = await rig.run([step(), asking('Think'), step(undefined, { wrapup: true })], { max_tokens: 10 });
        expect([cut.finish_reason, ...statusesOf(cut)]).toEqual(['budget', 'passed', 'obsolete', 'passed']);
        async function fork(of: VoyageDetail, index: number, budget?: { max_tokens: number }) {
          const body = { from_step_id: of.steps[index]!.id, budget };
          return rig.settled((await rig.owner.api('POST /voyages/:id/fork', { params: of, body })).id);
        }
        expect(await fork(cut, 0)).toMatchObject({ finish_reason: 'budget' });
        const wrapped = await fork(cut, 2);
        expect(wrapped).toMatchObject({ finish_reason: 'budget', cursor: 2, step_count: 2 });
        const whole = await fork(wrapped, 1, { max_tokens: 10_000 });
        expect([whole.finish_reason, ...statusesOf(whole)]).toEqual(['stop', 'passed', 'passed', 'passed']);
      });

      test('a fork needs the earlier results, and a new approval', async () => {
        const waiting = await rig.run([gated(), step()]);
        const fork = (index: number) =>
          rig.owner.api('POST /voyages/:id/fork', {
            params: waiting,
            body: { from_step_id: waiting.steps[index]!.id },
          });
        await expect(fork(1)).rejects.toMatchObject(refusal(409, 'STEP_NOT_REACHED'));
        await rig.owner.api('POST /gates/:id/approve', { params: waiting.pending_gate! });
        expect(await rig.settled((await fork(0)).id)).toMatchObject({ status: 'paused_gate' });
      });
    });

    test('a deleted task leaves only its spending, and an old one only loses its terminal', async () => {
      const [deleted, old] = await Promise.all([rig.run([asking('Think')]), rig.run([step()])]);
      await rig.owner.api('DELETE /voyages/:id', { params: deleted });
      await expect(rig.show(deleted.id)).rejects.toMatchObject(refusal(404, 'VOYAGE_NOT_FOUND'));
      const left = await lab.db
        .row(sql`select (select count(*) from llm_usage where voyage_id = ${deleted.id}) as usage,
      (select count(*) from voyage_steps where run_id = ${deleted.id}) + (select count(*) from voyage_events where run_id = ${deleted.id}) as rest`);
      expect(left).toEqual({ usage: 1, rest: 0 });

      const expireAfter = (days: number) =>
        logRetention.run(rig.engine, new Date(Date.now() + days * 86_400_000), new AbortController().signal);
      await expireAfter(29);
      expect(await rig.logs(old.id)).not.toEqual([]);
      await expireAfter(31);
      expect(await rig.logs(old.id)).toEqual([]);
      expect(await rig.show(old.id)).toEqual(old);
    });
  },
  { catalogue: { kinds: Object.values(kinds), schedules: [], gates: [{ subject_type: 'idea', decided }] } },
);
