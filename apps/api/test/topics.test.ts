import { randomUUID } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import type { ProjectDetail, Voyage } from '#contract';
import { sql } from '#db';
import { type Member, useLab } from '#testkit';
import { Visitor } from './visitor.ts';

const lab = useLab({ worker: false });
const refusal = (call: Promise<unknown>) => expect(call).rejects;

async function topicOfTwo(): Promise<{ owner: Member; member: Member; params: { id: string }; topic: ProjectDetail }> {
  const [owner, member] = [await lab.addUser({ language: 'zh' }), await lab.addUser()];
  const topic = await owner.api('POST /projects', { body: { name: ' Retrieval ' } });
  const params = { id: topic.id };
  await owner.api('POST /projects/:id/members', { params, body: { email: member.email.toUpperCase() } });
  return { owner, member, params, topic };
}

const startTask = ({ api }: Member, project_id: string): Promise<Voyage> =>
  api('POST /voyages', { body: { kind: 'demo', project_id, goal: 'Try it' } });

const addLibrary = ({ api }: Member) =>
  api('POST /libraries', {
    body: { name: 'Mine', definition: { statement: 'Retrieval', categories: ['cs.IR'], keywords: [] } },
  });

describe('a topic', () => {
  test('is seen by its members and admins, and changed by its owners', async () => {
    const { owner, member, params, topic } = await topicOfTwo();
    const stranger = await lab.addUser();
    expect(topic).toMatchObject({ name: 'Retrieval', language: 'zh', can_manage: true });
    expect((await member.api('GET /projects')).items).toMatchObject([
      { ...params, can_manage: false, member_count: 2 },
    ]);
    expect(await lab.admin.api('GET /projects/:id', { params })).toMatchObject({ can_manage: true });
    expect((await stranger.api('GET /projects')).items).toEqual([]);
    await refusal(stranger.api('GET /projects/:id', { params })).toMatchObject({ code: 'PROJECT_NOT_FOUND' });
    await refusal(stranger.api('GET /projects/:id/activity', { params })).toMatchObject({ status: 404 });

    const body = { name: 'Ranking', language: 'zh' } as const;
    await refusal(member.api('PATCH /projects/:id', { params, body })).toMatchObject({ status: 403 });
    await refusal(member.api('DELETE /projects/:id', { params })).toMatchObject({ status: 403 });
    expect(await owner.api('PATCH /projects/:id', { params, body })).toMatchObject(body);
    expect((await member.api('GET /projects/:id/activity', { params })).items).toMatchObject([
      { kind: 'project.updated', details: { fields: ['name'] }, user: { name: owner.name } },
      { kind: 'member.added', details: { name: member.name } },
      { kind: 'project.created' },
    ]);
  });

  test('pins only a provider that exists', async () => {
    const body = { name: 'Pinned', provider_id: randomUUID() };
    await refusal(lab.admin.api('POST /projects', { body })).toMatchObject({ details: [{ field: 'provider_id' }] });
    await lab.db.execute(
      sql`insert into providers (id, name, base_url) values (${body.provider_id}, 'Own', ${lab.model.url})`,
    );
    const params = await lab.admin.api('POST /projects', { body });
    expect(params).toMatchObject(body);
    expect(
      (await lab.admin.api('PATCH /projects/:id', { params, body: { provider_id: null } })).provider_id,
    ).toBeNull();
  });

  test('takes each member once, and keeps an owner even when two leave together', async () => {
    const { owner, member, params } = await topicOfTwo();
    const add = (email: string) => owner.api('POST /projects/:id/members', { params, body: { email } });
    await refusal(add(member.email)).toMatchObject({ code: 'ALREADY_MEMBER' });
    await refusal(add('nobody@example.org')).toMatchObject({ code: 'USER_NOT_FOUND' });
    const remove = (by: Member, { id }: Member) =>
      by.api('DELETE /projects/:id/members/:user_id', { params: { ...params, user_id: id } });
    await refusal(remove(member, owner)).toMatchObject({ status: 403 });
    await refusal(remove(owner, owner)).toMatchObject({ code: 'LAST_OWNER' });

    await owner.api('PATCH /projects/:id/members/:user_id', {
      params: { ...params, user_id: member.id },
      body: { role: 'owner' },
    });
    await Promise.allSettled([remove(owner, owner), remove(member, member)]);
    expect((await lab.admin.api('GET /projects/:id', { params })).members).toMatchObject([{ role: 'owner' }]);
  });

  test('opens a linked library to its members, who cannot pass it on', async () => {
    const { owner, member, params } = await topicOfTwo();
    const library = await addLibrary(owner);
    const link = { params: { ...params, library_id: library.id } };
    await refusal(member.api('PUT /projects/:id/libraries/:library_id', link)).toMatchObject({ status: 404 });
    await owner.api('PUT /projects/:id/libraries/:library_id', link);
    expect((await member.api('GET /projects/:id', { params })).libraries).toEqual([{ id: library.id, name: 'Mine' }]);
    expect(await member.api('GET /libraries/:id', { params: library })).toMatchObject({ name: 'Mine' });

    const { id } = await member.api('POST /projects', { body: { name: 'Elsewhere' } });
    const onward = { params: { id, library_id: library.id } };
    await refusal(member.api('PUT /projects/:id/libraries/:library_id', onward)).toMatchObject({ status: 403 });
    await owner.api('DELETE /projects/:id/libraries/:library_id', link);
    await refusal(member.api('GET /libraries/:id', { params: library })).toMatchObject({ status: 404 });
  });
});

describe('the trash', () => {
  test("cancels a topic's tasks and hides them until an owner restores it", async () => {
    const { owner, member, params } = await topicOfTwo();
    const task = await startTask(member, params.id);
    await owner.api('DELETE /projects/:id', { params });
    expect((await owner.api('GET /projects')).items).toEqual([]);
    expect((await owner.api('GET /projects', { query: { trashed: true } })).items).toMatchObject([params]);
    await refusal(member.api('GET /voyages/:id', { params: task })).toMatchObject({ status: 404 });
    await refusal(startTask(owner, params.id)).toMatchObject({ status: 404 });
    await refusal(member.api('POST /projects/:id/restore', { params })).toMatchObject({ status: 404 });

    await owner.api('POST /projects/:id/restore', { params });
    expect(await member.api('GET /voyages/:id', { params: task })).toMatchObject({ status: 'cancelled' });
  });

  test('is emptied of topics and libraries after 30 days, with their tasks', async () => {
    const [old, recent] = [await topicOfTwo(), await topicOfTwo()];
    const library = await addLibrary(old.owner);
    const task = await startTask(old.owner, old.params.id);
    for (const { owner, params } of [old, recent]) await owner.api('DELETE /projects/:id', { params });
    await old.owner.api('DELETE /libraries/:id', { params: library });
    await lab.db.execute(sql`update libraries set trashed_at = trashed_at - interval '30 days'`);
    await lab.db.execute(sql`update projects
      set trashed_at = trashed_at - make_interval(days => case when id = ${old.params.id} then 30 else 29 end)`);

    const worker = await lab.startWorker();
    const trash = sql`select id from projects where trashed_at is not null
      union select id from libraries where trashed_at is not null union select id from voyage_runs where id = ${task.id}`;
    await expect.poll(() => lab.db.rows(trash)).toEqual([recent.params]);
    await worker.stop();
  });
});

describe('an admin', () => {
  test('deactivates someone, which ends their sessions, tokens, streams, tasks, keys and links', async () => {
    const leaver = await lab.addUser({ role: 'admin' });
    const visitor = new Visitor(lab.url);
    await visitor.signIn(leaver);
    const task = await startTask(leaver, (await leaver.api('POST /projects', { body: { name: 'Left' } })).id);
    const stream = await leaver.api('GET /events');
    expect((await visitor.send('POST /admin/invitations', { role: 'admin' })).status).toBe(201);
    await lab.db.execute(sql`with provider as (
        insert into providers (id, name, base_url) values (${randomUUID()}, 'Keyed', ${lab.model.url}) returning id)
      insert into user_keys (user_id, provider_id, encrypted_key) select ${leaver.id}, id, 'key' from provider`);

    await lab.admin.api('PATCH /admin/users/:id', { params: leaver, body: { active: false } });
    await stream.text();
    expect((await visitor.send('GET /me')).status).toBe(401);
    expect((await visitor.signIn(leaver)).body.code).toBe('USER_DEACTIVATED');
    expect(await lab.admin.api('GET /voyages/:id', { params: task })).toMatchObject({ status: 'cancelled' });
    expect(await lab.db.rows(sql`select from user_keys union all select from invitations`)).toEqual([]);

    await lab.admin.api('PATCH /admin/users/:id', { params: leaver, body: { active: true } });
    expect((await visitor.signIn(leaver)).status).toBe(200);
    await refusal(leaver.api('GET /me')).toMatchObject({ status: 401 });
    await lab.admin.api('PATCH /admin/users/:id', { params: leaver, body: { role: 'member', monthly_budget: 5e9 } });
    expect((await visitor.send('GET /me')).body).toMatchObject({ role: 'member', monthly_budget: 5e9 });
  });

  test.each([{ active: false }, { role: 'member' }] as const)('who is the last cannot be set to %o', async (body) => {
    await refusal(lab.admin.api('PATCH /admin/users/:id', { params: lab.admin, body })).toMatchObject({
      code: 'LAST_ADMIN',
    });
    expect(await lab.admin.api('GET /me')).toMatchObject({ role: 'admin' });
  });
});
