import { setTimeout as sleep } from 'node:timers/promises';
import { countBy, range, sumBy } from 'es-toolkit';
import { describe, expect, test, vi } from 'vitest';
import { sql } from '#db';
import { EventStream, hasRedis, startPostgres, startProcessLab } from '#testkit';
import { step, unplanned } from './crashes/kinds.ts';
import { eventually, openSite } from './crashes/site.ts';

vi.setConfig({ testTimeout: 240_000, maxConcurrency: 2 });

describe.concurrent('after kill -9', () => {
  test('a run goes on by itself from planning, executing, verifying and replanning', async () => {
    await using site = await openSite();
    const { model } = site;
    const judged = step('ask', { acceptance: { checks: [{ kind: 'llm_rubric', rubric: 'It is right.' }] } });
    const phases = {
      planning: { json: { steps: [judged] } },
      executing: 'A draft',
      verifying: { json: { passed: false, reason: 'It is wrong.' } },
      replanning: { json: { reason: 'Anew.', decision: 'edit', add_nodes: [step('ask')] } },
    };
    model.answerNext(...Object.values(phases).flatMap((answer) => [{ hang: true } as const, answer]));
    model.answerNext('A better draft', { json: { passed: true, reason: 'It is right.' } });
    const id = await site.start([], unplanned);

    for (const [place, status] of Object.keys(phases).entries()) {
      const worker = site.spawn();
      await model.until((calls) => calls.length === 2 * place + 1);
      expect((await site.show(id)).status).toBe(status);
      await worker.kill();
    }
    site.spawn();
    const { status, steps } = await site.settled(id);
    expect(status).toBe('done');
    expect(steps.map((row) => [row.status, row.attempt])).toEqual([
      ['obsolete', 1],
      ['passed', 1],
    ]);
    expect(countBy(model.calls, ({ state }) => state)).toEqual({ aborted: 4, finished: 6 });
  });

  test('a run that crashes twice in one step, and is then paused and resumed at once, is taken up each time', async () => {
    await using site = await openSite();
    site.model.answerNext({ hang: true }, { hang: true }, { status: 401 }, { status: 401 });
    const id = await site.start([step('ask')]);
    for (const calls of [1, 2]) {
      const worker = site.spawn();
      await site.model.until(({ length }) => length === calls);
      await worker.kill();
    }
    site.spawn();
    for (const calls of [3, 4]) {
      expect((await site.settled(id)).status).toBe('paused_error');
      expect(site.model.calls).toHaveLength(calls);
      await site.engine.tasks.resume(null, id);
    }
    expect((await site.settled(id)).status).toBe('done');

    // Viewers drop the calls that a dead worker left open at the next step event.
    const events = await site.db.rows<{ type: string }>(sql`select type from voyage_events order by seq`);
    expect(events.map(({ type }) => type).join(' ')).toMatch(/(llm_start log step ){2}llm_start llm_end/);
  });

  test('a batch repeats only the calls in flight, which are charged as estimates', async () => {
    await using site = await openSite();
    const { model } = site;
    const inFlight = ['score 8', 'score 9', 'score 10', 'score 11'];
    const release = model.script(({ prompt }) => (inFlight.includes(prompt) ? { hang: true } : undefined));
    const id = await site.start([step('batch')]);
    const worker = site.spawn();
    await model.until((calls) => calls.filter(({ prompt }) => inFlight.includes(prompt)).length === 4);
    await worker.kill();
    release();
    site.spawn();

    expect((await site.settled(id)).steps[0]).toMatchObject({ attempt: 1, observation: { done: 20, failed: 0 } });
    const made = Object.entries(countBy(model.calls, ({ prompt }) => prompt));
    expect(Object.fromEntries(made.filter(([, times]) => times > 1))).toEqual(
      Object.fromEntries(inFlight.map((prompt) => [prompt, 2])),
    );
    expect(await site.count(sql`notes`)).toBe(20);
    await eventually(() => site.count(sql`llm_usage where state = 'lost' and estimated`)).toBe(4);
    const ledger = await site.db.rows<{ tokens: number }>(
      sql`select prompt_tokens + completion_tokens as tokens from llm_usage`,
    );
    expect(ledger).toHaveLength(44);
    expect(
      await site.db.row(sql`select prompt_tokens + completion_tokens as spent, reserved_tokens
        from usage_counters where key = ${id}`),
    ).toEqual({ spent: sumBy(ledger, ({ tokens }) => tokens), reserved_tokens: 0 });
  });

  test('a run that keeps killing its worker is parked, and its neighbours finish', async () => {
    await using site = await openSite();
    const before = await site.start([step('linger')]);
    const killer = await site.start([step('kill')]);
    const after = await site.start([step('linger')]);
    const parked = site.settled(killer);
    let deaths = 0;
    while (await Promise.race([site.spawn().exited.then(() => true), parked.then(() => false)])) deaths++;

    expect(deaths).toBe(6);
    expect(await parked).toMatchObject({ status: 'paused_error', status_reason: expect.stringContaining('died 6') });
    for (const id of [before, after]) expect((await site.settled(id)).status).toBe('done');
  });
});

test.concurrent('a frozen worker that thaws can write nothing, to its runs or to other records', async () => {
  await using site = await openSite();
  const scripts = ['freezeBeforeCommit', 'freezeWithinCommit', 'freezeBeforeOutcome'] as const;
  const ids = await Promise.all(scripts.map((script) => site.start([step(script)])));
  const stale = site.spawn({ DOOMED: '1' });
  await eventually(() => site.count(sql`voyage_runs where worker_id is not null`)).toBe(3);
  const heir = await site.worker();
  await eventually(() => site.count(sql`notes`)).toBe(3);

  stale.thaw();
  for (const where of ['before', 'within', 'after']) await stale.prints(new RegExp(`Left ${where}`));
  expect(await stale.stop()).toBe(0);
  expect(await site.count(sql`notes where pid <> ${heir.pid}`)).toBe(0);
  expect(await site.count(sql`voyage_runs where status = 'executing' and worker_id is not null`)).toBe(3);

  await site.db.execute(sql`insert into notes (text) values ('go on')`);
  for (const id of ids) expect((await site.settled(id)).steps[0]!.observation).toEqual({ by: 'heir' });
  expect(await site.count(sql`voyage_checkpoints`)).toBe(0);
  expect(await site.count(sql`voyage_events where data ->> 'message' = 'Stale'`)).toBe(0);
});

test.concurrent('on SIGTERM a worker waits for the reply that it has paid for, and hands the run over', async () => {
  await using site = await openSite();
  const reply = Promise.withResolvers<string>();
  site.model.script(() => reply.promise);
  const id = await site.start([step('ask')]);
  const worker = site.spawn();
  await site.model.until(({ length }) => length === 1);
  const stopped = worker.stop();
  await worker.prints(/Told to stop/);
  reply.resolve('Paid for');
  expect(await stopped).toBe(0);
  expect(await site.count(sql`voyage_runs where worker_id is null and crashes = 0`)).toBe(1);

  site.spawn();
  expect((await site.settled(id)).steps[0]).toMatchObject({ attempt: 1, observation: { content: 'Paid for' } });
  expect(site.model.calls).toHaveLength(1);
  expect(await site.count(sql`voyage_events where type = 'llm_end' and data ->> 'message' = 'Paid for'`)).toBe(1);
});

describe.concurrent('when PostgreSQL stops abruptly', () => {
  test('during a takeover of 250 runs, all finish', async () => {
    await using postgres = await startPostgres();
    await using site = await openSite(postgres.url);
    await Promise.all(range(250).map(() => site.start(range(3).map(() => step('noteOnce')))));
    const doomed = site.spawn({ DOOMED: '1', ASTROLABE_WORKER_CONCURRENCY: '250' });
    await eventually(() => site.count(sql`voyage_runs where status = 'executing'`)).toBe(250);
    const [heir] = await Promise.all([site.worker(), site.worker()]);

    await doomed.kill();
    await heir.prints(/Entered/);
    await postgres.crash();
    expect(await site.count(sql`voyage_runs where status = 'done'`)).toBeLessThan(250);
    await eventually(() => site.count(sql`voyage_runs where status = 'done'`)).toBe(250);
    expect(await site.db.row(sql`select count(*), count(distinct text) as steps from notes`)).toEqual({
      count: 750,
      steps: 750,
    });
    expect(await site.count(sql`voyage_steps where state ->> 'attempt' <> '1'`)).toBe(0);
  });

  test('a step is entered again, with no attempt and no crash held against it', async () => {
    await using postgres = await startPostgres();
    await using site = await openSite(postgres.url);
    const id = await site.start([step('readUntilTold')]);
    const worker = site.spawn();
    await worker.prints(/Entered 1 times/);
    await postgres.crash(() => sleep(500));
    await worker.prints(/Entered 2 times/);
    expect(await site.count(sql`voyage_runs where crashes = 0`)).toBe(1);
    await site.db.execute(sql`insert into notes (run_id) values (${id})`);
    expect(await site.settled(id)).toMatchObject({ status: 'done', steps: [{ attempt: 1 }] });
  });

  test('a new worker gives the others time to come back, however long ago the server started', async () => {
    await using postgres = await startPostgres();
    await using site = await openSite(postgres.url);
    const reply = Promise.withResolvers<string>();
    site.model.script(() => reply.promise);
    const id = await site.start([step('ask')]);
    const slow = site.spawn();
    await site.model.until(({ length }) => length === 1);
    slow.freeze();
    await postgres.crash();
    await eventually(() => site.db.execute(sql`select where now() > pg_postmaster_start_time() + '3 s'`)).toBe(1);
    await site.worker();
    slow.thaw();
    reply.resolve('Paid for');
    expect((await site.settled(id)).status).toBe('done');
    expect(site.model.calls).toHaveLength(1);
  });

  test('the API answers 503, and the queue carries wake-ups again afterwards', async () => {
    await using postgres = await startPostgres();
    await using lab = await startProcessLab({ server_url: postgres.url });
    const children = await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
    const { api } = lab.admin;
    await postgres.crash(() => expect(api('GET /voyages')).rejects.toMatchObject({ status: 503 }));

    const { id: project_id } = await api('POST /projects', { body: { name: 'Topic' } });
    const params = await api('POST /voyages', { body: { kind: 'demo', project_id, goal: 'A goal' } });
    await eventually(async () => (await api('GET /voyages/:id', { params })).status).toBe('paused_gate');
    await eventually(() => lab.db.execute(sql`select from bullmq.job where queue = 'wake-ups'`)).toBe(0);
    const stopAll = async () => expect(await Promise.all(children.map((child) => child.stop()))).toEqual([0, 0]);
    await postgres.crash(stopAll);
  });
});

test.concurrent.skipIf(!hasRedis)(
  'an API and a worker start, work and stop without Redis, and use it once it is back',
  async () => {
    await using lab = await startProcessLab({ redis: true });
    const { api, token } = lab.admin;
    async function startDemo() {
      const { id: project_id } = await api('POST /projects', { body: { name: 'Topic' } });
      return api('POST /voyages', { body: { kind: 'demo', project_id, goal: 'A goal' } });
    }
    const watch = ({ id }: { id: string }) => EventStream.open(`${lab.url}/api/voyages/${id}/events`, token, 0);

    let children: Awaited<ReturnType<typeof lab.spawnWorker>>[] = [];
    await lab.redis!.restart(async () => {
      const [neverConnected, ...others] = await Promise.all([lab.spawnWorker(), lab.spawnApi(), lab.spawnWorker()]);
      children = others;
      expect(neverConnected.output).toContain('Cannot connect to REDIS_URL');
      using stream = await watch(await startDemo());
      await stream.until(({ data }) => data.status === 'paused_gate');
      expect(await neverConnected.stop()).toBe(0);
    });

    // Only Redis carries a call's output as it is written.
    lab.model.script(() => ({ text: 'word '.repeat(100), piece_delay_ms: 500 }));
    const params = await startDemo();
    using stream = await watch(params);
    await stream.until(({ type }) => type === 'llm_delta');

    await lab.redis!.restart(async () => {
      await api('POST /voyages/:id/cancel', { params });
      await lab.model.until((calls) => calls.at(-1)!.state === 'aborted');
      expect(await Promise.all(children.map((child) => child.stop()))).toEqual([0, 0]);
    });
  },
);
