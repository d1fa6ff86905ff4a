import { countBy, range } from 'es-toolkit';
import { beforeAll, describe, expect, test } from 'vitest';
import { type Client, createClient } from '#contract';
import { sql } from '#db';
import { firstAdminLink } from '#lab';
import { type Member, startLab, useLab } from '#testkit';
import { Visitor } from './visitor.ts';

const lab = useLab({ worker: false });
const password = 'correct horse battery';
const tokenOf = (link: string): string => new URL(link).hash.slice(1);

let adminInBrowser: Client;
beforeAll(async () => void (adminInBrowser = await lab.admin.signIn()));

async function signedIn(member: Member): Promise<Visitor> {
  const visitor = new Visitor(lab.url);
  expect(await visitor.signIn(member)).toMatchObject({ status: 200, body: { id: member.id } });
  return visitor;
}

test('the first-admin link creates one admin, however many use it at once', async () => {
  await using empty = await startLab({ worker: false, model: false });
  await empty.db.execute(sql`delete from users`);
  const token = tokenOf((await firstAdminLink(empty.db, empty.config))!);
  const visitors = range(3).map(() => new Visitor(empty.url));
  expect((await visitors[0]!.send('GET /auth/session')).body).toEqual({ user: null, needs_admin: true });
  expect((await visitors[0]!.send('POST /auth/link', { token })).body.purpose).toBe('first_admin');
  expect((await visitors[0]!.send('POST /auth/join', { token: 'guess', password })).status).toBe(410);

  const answers = await Promise.all(
    visitors.map((visitor, n) => visitor.send('POST /auth/join', { token, password, email: `a${n}@example.org` })),
  );
  expect(countBy(answers, ({ status }) => status)).toEqual({ 200: 1, 410: 2 });
  expect(await firstAdminLink(empty.db, empty.config)).toBeUndefined();
  const admin = visitors[answers.findIndex(({ status }) => status === 200)]!;
  expect((await admin.send('GET /setup')).body).toMatchObject({
    has_model: false,
    has_colleagues: false,
    reachable: false,
  });
  await admin.send('POST /admin/invitations', {});
  expect((await admin.send('GET /setup')).body.has_colleagues).toBe(true);
});

describe('signing in', () => {
  test('takes the address in any case, and lasts until signing out', async () => {
    const member = await lab.addUser();
    const visitor = new Visitor(lab.url);
    const { headers } = await visitor.signIn({ ...member, email: ` ${member.email.toUpperCase()} ` });
    expect(headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    await visitor.send('PATCH /me', { name: '李 明', language: 'zh' });
    expect((await visitor.send('GET /auth/session')).body.user).toMatchObject({ name: '李 明', language: 'zh' });

    const { cookie } = visitor;
    expect((await visitor.send('POST /auth/sign-out')).status).toBe(204);
    expect(await visitor.send('GET /me', undefined, { cookie })).toMatchObject({ body: { code: 'UNAUTHENTICATED' } });
  });

  test('answers alike for a wrong password and an unknown address', async () => {
    const visitor = new Visitor(lab.url);
    const wrong = await visitor.signIn({ email: lab.admin.email, password });
    expect(wrong).toMatchObject({ status: 401, body: { code: 'WRONG_PASSWORD' } });
    expect((await visitor.signIn({ email: 'nobody@example.org', password })).body).toEqual(wrong.body);
  });

  test('allows 10 failures a minute for an account, even in parallel', async () => {
    const member = await lab.addUser();
    const visitor = await signedIn(member);
    const answers = await Promise.all(range(14).map(() => visitor.signIn({ ...member, password })));
    expect(countBy(answers, ({ status }) => status)).toEqual({ 401: 10, 429: 4 });
    expect((await visitor.signIn(member)).body.code).toBe('TOO_MANY_ATTEMPTS');
    await signedIn(lab.admin);
    await lab.db.execute(sql`update password_attempts set since = since - interval '1 minute'`);
    await signedIn(member);
  });

  test('a new password needs the old one, and ends the other sessions', async () => {
    const member = await lab.addUser();
    const [here, elsewhere] = [await signedIn(member), await signedIn(member)];
    const refused = await here.send('POST /me/password', { current_password: 'wrong', new_password: password });
    expect(refused.body.details).toMatchObject([{ field: 'current_password' }]);
    await here.send('POST /me/password', { current_password: member.password, new_password: password });
    expect((await here.send('GET /me')).status).toBe(200);
    expect((await elsewhere.send('GET /me')).status).toBe(401);
    expect((await elsewhere.signIn(member)).status).toBe(401);
    await signedIn({ ...member, password });
  });
});

describe('an access token', () => {
  test('is shown once, stored hashed, and works until its owner revokes it', async () => {
    const member = await lab.addUser();
    const { id, token } = await (await member.signIn())('POST /me/tokens', { body: { name: 'Laptop' } });
    const api = createClient({ url: lab.url, token });
    expect(await api('GET /me')).toMatchObject({ id: member.id });
    const { items } = await member.api('GET /me/tokens');
    expect(items[0]).toMatchObject({ name: 'Laptop', expires_at: null, last_used_at: expect.any(String) });
    expect(JSON.stringify([items, await lab.db.rows(sql`select * from access_tokens`)])).not.toContain(token);

    await expect(lab.admin.api('DELETE /me/tokens/:id', { params: { id } })).rejects.toMatchObject({ status: 404 });
    const stream = await api('GET /events');
    await member.api('DELETE /me/tokens/:id', { params: { id } });
    await stream.text();
    await expect(api('GET /me')).rejects.toMatchObject({ status: 401 });
  });

  test('can be read-only, and can expire', async () => {
    const body = { name: 'Dashboard', read_only: true, expires_in_days: 1 };
    const { id, token } = await adminInBrowser('POST /me/tokens', { body });
    const api = createClient({ url: lab.url, token });
    expect(await api('GET /me')).toMatchObject({ role: 'admin' });
    await expect(api('PATCH /me', { body: { name: 'Other' } })).rejects.toMatchObject({ status: 403 });
    await lab.db.execute(sql`update access_tokens set expires_at = expires_at - interval '1 day' where id = ${id}`);
    await expect(api('GET /me')).rejects.toMatchObject({ status: 401 });
  });

  test('cannot make a way in that would outlive it', async () => {
    const { api } = lab.admin;
    const refused = { status: 403, message: expect.stringContaining('A token cannot') };
    await expect(api('POST /me/tokens', { body: { name: 'Heir' } })).rejects.toMatchObject(refused);
    await expect(api('POST /admin/invitations', { body: { role: 'admin' } })).rejects.toMatchObject(refused);
    await expect(api('POST /admin/users/:id/password-link', { params: lab.admin })).rejects.toMatchObject(refused);
  });
});

describe('a one-time link', () => {
  test('invites the named address once, in the given role', async () => {
    const body = { email: 'Invited@example.org', role: 'admin' } as const;
    const { id, url } = await adminInBrowser('POST /admin/invitations', { body });
    expect((await lab.admin.api('GET /admin/invitations')).items).toMatchObject([{ id }]);
    const joining = { token: tokenOf(url), password, name: 'Invited', email: 'other@example.org' };
    const visitor = new Visitor(lab.url);
    expect((await visitor.send('POST /auth/join', { ...joining, password: 'short' })).status).toBe(400);
    await visitor.send('POST /auth/join', joining);
    expect((await visitor.send('GET /me')).body).toMatchObject({ email: 'invited@example.org', role: 'admin' });
    expect((await visitor.send('POST /auth/join', joining)).body.code).toBe('LINK_EXPIRED');
    expect((await lab.admin.api('GET /admin/invitations')).items).toEqual([]);
    await expect(adminInBrowser('POST /admin/invitations', { body })).rejects.toMatchObject({ code: 'EMAIL_TAKEN' });
  });

  test('cannot take over an account, and stays good after such a try', async () => {
    const { url } = await adminInBrowser('POST /admin/invitations', { body: {} });
    const join = (email?: string) =>
      new Visitor(lab.url).send('POST /auth/join', { token: tokenOf(url), password, email });
    expect((await join(lab.admin.email)).body.code).toBe('EMAIL_TAKEN');
    expect((await join()).body.details).toMatchObject([{ field: 'email' }]);
    expect((await join('open@example.org')).body).toMatchObject({ name: 'open', role: 'member' });
  });

  test('stops working when withdrawn or expired', async () => {
    const invite = () => adminInBrowser('POST /admin/invitations', { body: {} });
    const [withdrawn, expired] = [await invite(), await invite()];
    await lab.admin.api('DELETE /admin/invitations/:id', { params: withdrawn });
    await lab.db.execute(sql`update invitations set expires_at = now() where id = ${expired.id}`);
    for (const { url } of [withdrawn, expired]) {
      expect((await new Visitor(lab.url).send('POST /auth/link', { token: tokenOf(url) })).status).toBe(410);
    }
  });

  test('sets a forgotten password, ending old sessions, older links and a lock-out', async () => {
    const member = await lab.addUser();
    const [old, visitor] = [await signedIn(member), new Visitor(lab.url)];
    const link = async () =>
      tokenOf((await adminInBrowser('POST /admin/users/:id/password-link', { params: member })).url);
    await lab.db.execute(sql`update password_attempts set count = 10 where key = ${member.email}`);
    const [older, token] = [await link(), await link()];
    expect((await visitor.send('POST /auth/link', { token: older })).status).toBe(410);
    const { email, name } = member;
    expect((await visitor.send('POST /auth/link', { token })).body).toEqual({ purpose: 'password', email, name });
    expect((await visitor.send('POST /auth/join', { token, password })).body).toMatchObject({ id: member.id, name });
    expect((await old.send('GET /me')).status).toBe(401);
  });
});

test('colleagues are found by name, a page at a time', async () => {
  for (const n of range(3)) await lab.addUser({ name: `100% sure ${n}`, email: `page${n}@example.org` });
  const first = await lab.admin.api('GET /users', { query: { q: '0% S', limit: 2 } });
  const rest = await lab.admin.api('GET /users', { query: { q: '0% S', cursor: first.next_cursor! } });
  expect([...first.items, ...rest.items].map(({ name }) => name.at(-1))).toEqual(['0', '1', '2']);
});
