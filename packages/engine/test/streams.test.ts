import { expect, test } from 'vitest';
import { sql } from '#db';
import type { EventStream } from '#testkit';
import { asking, onBothTransports, step } from './rig.ts';

const idsOf = (...streams: EventStream[]) => streams.flatMap(({ events }) => events.flatMap(({ id }) => id ?? []));
const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

onBothTransports((rig) => {
  const { lab } = rig;
  const held = () => {
    const go = Promise.withResolvers<void>();
    return { go: go.resolve, step: step(() => go.promise) };
  };

  test('a stream opens with the status, carries a call’s output between its start and end, and closes with the task', async () => {
    const text = '多语言 text with\n\nblank lines 😀. '.repeat(120);
    lab.model.answerNext({ text, piece_delay_ms: 15 });
    const hold = held();
    const id = await rig.start([hold.step, asking('Think')]);
    const { last_event_id } = await rig.until(id, ({ status }) => status === 'executing');
    using stream = await rig.watch(`/voyages/${id}/events`);
    expect(await stream.until(() => true)).toMatchObject({
      id: last_event_id,
      type: 'status',
      data: { status: 'executing' },
    });
    hold.go();
    await stream.ended;

    const deltas = stream.events.filter(({ type }) => type === 'llm_delta');
    expect(stream.events.map(({ type }) => type).join()).toMatch(/llm_start(,llm_delta)+,llm_end,step,log,status$/);
    expect(deltas.map(({ id, data }) => [id, data.seq])).toEqual(deltas.map((_, seq) => [undefined, seq]));
    expect(text.startsWith(deltas.map(({ data }) => data.delta).join(''))).toBe(true);
    expect((await stream.until(({ type }) => type === 'llm_end')).data.message).toBe(text);
  });

  test('a viewer who reconnects, even across a restart and after the end, misses nothing and sees nothing twice', async () => {
    const [first, second] = [held(), held()];
    const chatty = step((ctx) => upTo(1200).forEach((line) => ctx.log(`Line ${line}`)));
    const id = await rig.start([chatty, first.step, chatty, second.step, chatty]);
    const path = `/voyages/${id}/events`;
    using before = await rig.watch(path, 0);
    await before.until(({ data }) => data.message === 'Line 1200');
    await lab.restartApi(async () => first.go());
    await before.ended;

    using between = await rig.watch(path, idsOf(before).at(-1));
    await rig.owner.api('POST /voyages/:id/messages', { params: { id }, body: { text: 'Faster' } });
    await between.until(({ type, data }) => type === 'message' && data.text === 'Faster');
    between[Symbol.dispose]();
    await between.ended;
    second.go();
    const { last_event_id } = await rig.settled(id);
    using after = await rig.watch(path, idsOf(between).at(-1));
    await after.ended;
    expect(idsOf(before, between, after)).toEqual(upTo(last_event_id));

    using late = await rig.watch(path);
    await late.ended;
    expect(late.events).toMatchObject([{ type: 'status', data: { status: 'done', finish_reason: 'stop' } }]);
  });

  test('the terminal is paged, filtered and downloaded whole', async () => {
    const task = await rig.run([step(), step((ctx) => upTo(3500).forEach((line) => ctx.log(`\x1b[2JLine ${line}`)))]);
    const lines = [];
    for (let cursor: string | null | undefined; cursor !== null;) {
      const query = { cursor, limit: 200, step_id: task.steps[1]!.id };
      const page = await rig.owner.api('GET /voyages/:id/logs', { params: task, query });
      lines.push(...page.items);
      cursor = page.next_cursor;
    }
    expect(lines).toHaveLength(3501);
    const text = await (await rig.owner.api('GET /voyages/:id/logs/download', { params: task })).text();
    expect(text.match(/\[info\] \[2JLine \d+\n/g)).toHaveLength(3500);
  });

  test('a topic’s members are told of its statuses and gates, and nobody else is', async () => {
    const outsider = await lab.addUser();
    const own = await outsider.api('POST /projects', { body: { name: 'Own' } });
    using member = await rig.watch(`/events?project_id=${rig.project_id}`);
    using other = await rig.watch('/events', undefined, outsider);
    const { id, pending_gate } = await rig.run([step(undefined, { requires_gate: 'compute_budget' })]);
    expect((await member.until(({ type }) => type === 'gate.created')).data).toMatchObject({
      gate_id: pending_gate!.id,
    });
    await member.until(
      ({ type, data }) => type === 'voyage.status' && data.voyage_id === id && data.status === 'paused_gate',
    );

    await rig.start([step()], { viewer: outsider, project_id: own.id });
    await other.until(({ data }) => data.status === 'done');
    expect(new Set(other.events.map(({ data }) => data.project_id))).toEqual(new Set([own.id]));
  });

  test('a stream ends when its viewer loses access, without waiting for the next ping', async () => {
    const guest = await lab.addUser();
    await rig.owner.api('POST /projects/:id/members', { params: { id: rig.project_id }, body: { email: guest.email } });
    const { id } = await rig.run([step(undefined, { requires_gate: 'compute_budget' })]);
    using stream = await rig.watch(`/voyages/${id}/events`, undefined, guest);
    await rig.owner.api('DELETE /projects/:id/members/:user_id', { params: { id: rig.project_id, user_id: guest.id } });
    await stream.ended;
    expect(stream.pings).toBe(0);
    await expect(rig.watch(`/voyages/${id}/events`, undefined, guest)).rejects.toThrow('404');
  });

  test('losing the connections of the queue and the notices loses nothing', async () => {
    const hold = held();
    const id = await rig.start([hold.step]);
    using stream = await rig.watch(`/voyages/${id}/events`, 0);
    await stream.until(({ type }) => type === 'log');
    await lab.redis?.flush();
    await lab.db.execute(sql`select pg_terminate_backend(pid) from pg_stat_activity
      where datname = current_database() and query ilike 'listen%'`);
    hold.go();
    await stream.ended;
    expect(idsOf(stream)).toEqual(upTo((await rig.show(id)).last_event_id));
    expect(await rig.run([step()])).toMatchObject({ status: 'done' });
  });
});
