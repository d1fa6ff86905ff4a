import { Webhook } from 'standardwebhooks';
import { beforeAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { type NewWebhook, WebhookEvent } from '#contract';
import { sql } from '#db';
import { type Member, playLibrarian, type ProcessLab, type Received, startProcessLab, startReceiver } from '#testkit';
import { newLibrary, settled } from '../../literature/test/wiki/helpers.ts';

let lab: ProcessLab;
let worker: Awaited<ReturnType<ProcessLab['spawnWorker']>>;
let member: Member;

beforeAll(async () => {
  lab = await startProcessLab();
  [worker] = await Promise.all([lab.spawnWorker(), lab.spawnApi()]);
  member = await lab.addUser({ name: 'Member' });
  return () => lab.stop();
});
beforeEach(() => {
  lab.model.reset();
  playLibrarian(lab.model);
});

/** A webhook with a receiver of its own, for one test. */
async function newWebhook(settings: Partial<NewWebhook> = {}) {
  const receiver = await startReceiver();
  const body = { name: 'Hook', url: `${receiver.url}/in/key-in-path`, ...settings };
  const { id, secret } = await lab.admin.api('POST /admin/webhooks', { body });
  const params = { id };
  onTestFinished(async () => {
    await lab.admin.api('DELETE /admin/webhooks/:id', { params });
    await receiver[Symbol.asyncDispose]();
  });
  const verified = ({ body, headers }: Received) => new Webhook(secret).verify(body, headers);
  const deliveries = async () => (await lab.admin.api('GET /admin/webhooks/:id/deliveries', { params })).items;
  async function arrived(count: number) {
    await expect.poll(() => receiver.requests.length).toBeGreaterThanOrEqual(count);
    return receiver.requests.map(verified);
  }
  return {
    params,
    secret,
    receiver,
    verified,
    deliveries,
    events: async (count: number) => (await arrived(count)).map((event) => WebhookEvent.parse(event)),
    texts: async (count: number) => (await arrived(count)).map((message) => (message as { text: string }).text),
    test: () => lab.admin.api('POST /admin/webhooks/:id/test', { params }),
    makeDue: () =>
      lab.db.execute(
        sql`update webhook_deliveries set next_attempt_at = now() where webhook_id = ${id} and status = 'pending'`,
      ),
    async attempted(count: number) {
      await expect.poll(async () => (await deliveries())[0]?.attempts.length).toBe(count);
      return (await deliveries())[0]!;
    },
  };
}

const newTopic = async (name = 'Topic') => (await member.api('POST /projects', { body: { name } })).id;

/** A task of the member's that waits for an approval. */
async function gatedTask(project_id: string, goal = 'A goal') {
  const task = await settled(member, await member.api('POST /voyages', { body: { kind: 'demo', project_id, goal } }));
  expect(task.status).toBe('paused_gate');
  return { ...task, cancel: () => member.api('POST /voyages/:id/cancel', { params: { id: task.id } }) };
}

test('approvals, questions, errors and endings arrive once each, signed, as JSON and as Slack messages', async () => {
  const topic = await newTopic('R&D');
  const hook = await newWebhook({ project_ids: [topic] });
  const slack = await newWebhook({ project_ids: [topic], format: 'slack', events: ['voyage.finished'] });
  const elsewhere = await gatedTask(await newTopic());
  await elsewhere.cancel();

  const goal = '<!channel> & <https://example.org|a link>\n@here [a](b)';
  const task = await gatedTask(topic, goal);
  const url = `${lab.config.public_url}/tasks/${task.id}`;
  const voyage = { id: task.id, kind: 'demo', goal, creator: { name: 'Member' } };
  expect(await hook.events(1)).toMatchObject([
    {
      type: 'attention.needed',
      data: { need: 'approval', gate_id: task.pending_gate!.id, url, voyage, project: { name: 'R&D' } },
    },
  ]);
  await member.api('POST /gates/:id/approve', { params: { id: task.pending_gate!.id }, body: {} });
  expect((await hook.events(2))[1]).toMatchObject({
    type: 'voyage.finished',
    data: { url, voyage: { ...voyage, status: 'done', finish_reason: 'stop' } },
  });
  expect(await slack.texts(1)).toEqual([
    `*A task is done* · R&amp;D · Member\n<${url}|&lt;!channel&gt; &amp; &lt;https://example.org|a link&gt; @\u200Bhere [a]\u200B(b)>`,
  ]);

  lab.model.script(() => ({ status: 400 }));
  const steps = [{ title: 'Ask', action: 'llm.complete', params: { prompt: 'Hello' }, on_failure: 'fail' as const }];
  const skill = await member.api('POST /skills', { body: { name: 'Failing', kind: 'workflow', steps } });
  const asking = await settled(
    member,
    await member.api('POST /skills/:id/run', { params: { id: skill.id }, body: { project_id: topic } }),
  );
  expect((await hook.events(3))[2]!.data).toMatchObject({
    need: 'answer',
    ask_id: asking.open_ask!.id,
    text: asking.open_ask!.text,
  });

  const library = await newLibrary(member, { visibility: 'public' });
  await lab.admin.api('PATCH /admin/webhooks/:id', { params: hook.params, body: { library_ids: [library.id] } });
  lab.sources.rule({ source: 'arxiv_api', reply: { status: 400 } });
  const build = await library.build();
  await hook.events(4);
  await settled(member, await member.api('POST /voyages/:id/resume', { params: { id: build.id } }));
  const pause = { data: { need: 'retry', text: build.status_reason, library: { id: library.id } } };
  expect((await hook.events(5)).slice(3)).toMatchObject([pause, pause]);
  lab.sources.heal();

  const ids = hook.receiver.requests.map(({ headers }) => headers['webhook-id']);
  expect((await hook.deliveries()).map(({ id }) => id).toReversed()).toEqual(ids);
  expect(ids).toHaveLength(5);
  expect(slack.receiver.requests).toHaveLength(1);
});

test('nothing is lost to a crash: a request in flight is sent again under its id, and what happened meanwhile is found', async () => {
  const topic = await newTopic();
  const hook = await newWebhook({ project_ids: [topic], events: ['voyage.finished'] });
  const [first, second] = [await gatedTask(topic), await gatedTask(topic)];
  hook.receiver.answer = () => {};
  await first.cancel();
  await hook.events(1);
  await worker.kill();
  await second.cancel();

  // As if the lab had been down for a day.
  await lab.db.execute(sql`update webhooks set finished_until = finished_until - interval '1 day'`);
  await lab.db.execute(
    sql`update voyage_runs set finished_at = finished_at - interval '1 day' where id = ${second.id}`,
  );
  await hook.makeDue();
  hook.receiver.answer = (response) => response.end();
  worker = await lab.spawnWorker();

  const ended = [first, first, second].map(({ id }) => ({ data: { voyage: { id, status: 'cancelled' } } }));
  expect(await hook.events(3)).toMatchObject(ended);
  const [lost, again] = hook.receiver.requests.map(({ headers }) => headers['webhook-id']);
  expect(again).toBe(lost);
});

test('a backlog of endings is worked off in full, and a webhook that was off skips what it missed', async () => {
  const topic = await newTopic();
  const hook = await newWebhook({ project_ids: [topic], events: ['voyage.finished'] });
  const end = (count: number, goal: string, ago: string) => sql`insert into voyage_runs
      (id, kind, mode, goal, params, status, unattended, project_id, created_by, finished_at)
    select gen_random_uuid(), 'demo', 'loop', ${goal}, '{}', 'cancelled', false, ${topic}, ${member.id},
      now() - ${ago}::interval + n / 3 * interval '1 second' from generate_series(1, ${count}::int) n`;
  const turn = (enabled: boolean) =>
    lab.admin.api('PATCH /admin/webhooks/:id', { params: hook.params, body: { enabled } });
  await turn(false);
  await lab.db.execute(end(1, 'Missed', '0 hours'));
  await turn(true);
  await lab.db.execute(end(1, 'Heard', '0 hours'));
  expect(await hook.events(1)).toMatchObject([{ data: { voyage: { goal: 'Heard' } } }]);

  await lab.db.transaction(async (tx) => {
    await tx.execute(sql`delete from voyage_runs where goal = 'Missed'`);
    await tx.execute(end(230, 'Backlog', '2 hours'));
    await tx.execute(sql`update webhooks set finished_until = now() - interval '3 hours'`);
  });
  const ids = (await hook.events(231)).map(({ data }) => 'voyage' in data && data.voyage!.id);
  expect(new Set(ids).size).toBe(231);
});

test('a failure is tried again later and later, then given up, and can be sent again by hand', async () => {
  const topic = await newTopic();
  const hook = await newWebhook({ project_ids: [topic], events: ['attention.needed'] });
  const minutesAhead = async (attempts: number) => {
    const delivery = await hook.attempted(attempts);
    return (Date.parse(delivery.next_attempt_at!) - Date.parse(delivery.attempts[0]!.at)) / 60_000;
  };
  hook.receiver.answer = (response) => response.writeHead(429, { 'retry-after': '3600' }).end('Slow\0down');
  await gatedTask(topic);
  expect(await minutesAhead(1)).toBeGreaterThanOrEqual(60);

  hook.receiver.answer = (response) => response.writeHead(500).end();
  await hook.makeDue();
  expect(await minutesAhead(2)).toSatisfy((minutes: number) => minutes >= 1 && minutes < 5);
  await hook.makeDue();
  expect(await minutesAhead(3)).toSatisfy((minutes: number) => minutes >= 5 && minutes < 30);
  await lab.db.execute(sql`update webhook_deliveries set tries = 9`);
  await hook.makeDue();
  const given_up = await hook.attempted(4);
  expect(given_up).toMatchObject({ status: 'failed', next_attempt_at: null });
  expect(given_up.attempts.at(-1)).toMatchObject({ status_code: 429, response: 'Slow\uFFFDdown' });

  hook.receiver.answer = (response) => response.end();
  const params = { ...hook.params, delivery_id: given_up.id };
  expect(await lab.admin.api('POST /admin/webhooks/:id/deliveries/:delivery_id/redeliver', { params })).toMatchObject({
    status: 'delivered',
  });
  expect(await hook.events(5)).toEqual(Array(5).fill(given_up.event));
  expect(new Set(hook.receiver.requests.map(({ headers }) => headers['webhook-id']))).toEqual(new Set([given_up.id]));
});

test('a test event says what went wrong; no redirect is followed, no reply is waited out, and 410 turns the webhook off', async () => {
  const hook = await newWebhook({ events: ['library.digest'], timeout_seconds: 1 });
  async function errorWhen(answer: typeof hook.receiver.answer) {
    hook.receiver.answer = answer;
    const { attempts, next_attempt_at } = await hook.test();
    expect(next_attempt_at).toBeNull();
    return attempts[0]!.error;
  }
  expect(await errorWhen((response) => response.writeHead(307, { location: '/moved' }).end())).toMatch(
    /Redirects are not followed/,
  );
  expect(await errorWhen(() => {})).toMatch(/did not answer within 1 s/);
  expect(await errorWhen((response) => response.destroy())).toMatch(/the connection was cut/);
  await lab.admin.api('PATCH /admin/webhooks/:id', { params: hook.params, body: { timeout_seconds: 30 } });
  expect(await errorWhen((response) => response.write('An endless reply'))).toBeNull();
  expect(await errorWhen((response) => response.writeHead(410).end())).toMatch(/turned off/);
  expect(hook.receiver.requests.map(({ path }) => path)).toEqual(Array(5).fill('/in/key-in-path'));
  expect(await lab.admin.api('GET /admin/webhooks/:id', { params: hook.params })).toMatchObject({
    enabled: false,
    last_attempt: { status_code: 410 },
  });
});

test('only admins see webhooks, and nobody sees the address or the secret again; a replaced secret signs for a day', async () => {
  const hook = await newWebhook({ events: ['library.digest'] });
  const { params } = hook;
  await expect(member.api('GET /admin/webhooks/:id/deliveries', { params })).rejects.toMatchObject({ status: 403 });
  for (const url of ['file:///hook', `${hook.receiver.url.replace('//', '//user:password@')}/in`]) {
    await expect(lab.admin.api('PATCH /admin/webhooks/:id', { params, body: { url } })).rejects.toMatchObject({
      details: [{ field: 'url' }],
    });
  }

  const { secret } = await lab.admin.api('POST /admin/webhooks/:id/secret', { params });
  await hook.test();
  await lab.db.execute(sql`update webhooks set rotated_at = rotated_at - interval '25 hours'`);
  await hook.test();
  const [during, after] = hook.receiver.requests;
  for (const { body, headers } of [during!, after!])
    expect(new Webhook(secret).verify(body, headers)).toMatchObject({ type: 'webhook.test' });
  expect(hook.verified(during!)).toMatchObject({ type: 'webhook.test' });
  expect(() => hook.verified(after!)).toThrow(/No matching signature/);

  const kept = JSON.stringify([
    await lab.db.rows(sql`select * from webhooks`),
    await lab.admin.api('GET /admin/webhooks'),
    await hook.deliveries(),
  ]);
  for (const hidden of [secret.slice(6), hook.secret.slice(6), 'key-in-path']) expect(kept).not.toContain(hidden);
});

test('a digest has the papers kept since the last, and personal libraries stay out of everything unless asked for', async () => {
  const [open, personal] = [
    await newLibrary(member, { name: 'Open', visibility: 'public' }),
    await newLibrary(member, { name: 'Confidential' }),
  ];
  const topic = await newTopic();
  await member.api('PUT /projects/:id/libraries/:library_id', { params: { id: topic, library_id: personal.id } });
  const digest_time = new Date(Date.now() - 3_600_000).toISOString().slice(11, 16);
  const scope = { project_ids: [topic], library_ids: [open.id, personal.id], digest_time };
  const plain = await newWebhook(scope);
  const trusted = await newWebhook({
    ...scope,
    include_private: true,
    events: ['library.digest'],
    format: 'slack',
    language: 'zh',
  });

  async function add({ params }: typeof open, ...titles: string[]) {
    const entries = titles.map((title, at) => `@article{key${at}, title={${title}}, year=2020}`);
    await settled(
      member,
      await member.api('POST /libraries/:id/import', { params, body: new File([entries.join('\n')], 'a.bib') }),
    );
  }
  await add(personal, 'Confidential paper');
  await add(open, 'An old paper', 'A dropped paper', 'A late paper', 'A new paper');
  const idOf = new Map((await open.papers()).map(({ id, title }) => [title, id]));
  await open.decide('exclude', idOf.get('A dropped paper')!, idOf.get('A late paper')!);
  await lab.db.execute(sql`update library_papers set kept_at = kept_at - interval '3 days'
    where paper_id = any (${[idOf.get('An old paper'), idOf.get('A late paper')]}::uuid[])`);
  await open.decide('keep', idOf.get('A late paper')!, idOf.get('An old paper')!);
  const task = await gatedTask(topic, 'Confidential goal');
  expect(await plain.events(2)).toMatchObject([
    { type: 'voyage.finished', data: { library: { name: 'Open' } } },
    { type: 'attention.needed', data: { text: null, voyage: { id: task.id, goal: null } } },
  ]);

  // As if all of this had been before today's digest was due.
  await lab.db.execute(sql`update library_papers set kept_at = kept_at - interval '2 hours'`);
  await lab.db.execute(sql`update webhooks set digested_until = digested_until - interval '1 day'`);
  expect((await plain.events(3))[2]).toMatchObject({
    type: 'library.digest',
    data: {
      library: { id: open.id },
      count: 2,
      papers: expect.arrayContaining(
        ['A late paper', 'A new paper'].map((title) => expect.objectContaining({ title })),
      ),
    },
  });
  expect(await trusted.texts(2)).toEqual([
    expect.stringMatching(/^\*2 篇新论文\* · <.*\|Open>\n• /),
    expect.stringContaining('|Confidential paper>'),
  ]);
  await task.cancel();
  await plain.events(4);
  expect(plain.receiver.requests).toHaveLength(4);
  expect(JSON.stringify(await plain.deliveries())).not.toMatch(new RegExp(`Confidential|${personal.id}`));
});
