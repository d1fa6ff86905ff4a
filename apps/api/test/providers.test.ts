import { beforeEach, expect, test } from 'vitest';
import type { ModelProvider, Sent } from '#contract';
import { sql } from '#db';
import { loadRoutes, type RouteChoice } from '#models';
import { useLab } from '#testkit';

const lab = useLab({ worker: false, env: { ASTROLABE_EMBEDDING_MODEL: 'vectors' } });

beforeEach(async () => {
  await lab.db.execute(sql`delete from projects; delete from providers`);
  lab.model.reset();
});

const addProvider = (name: string, body: Partial<Sent<'POST /admin/providers', 'body'>> = {}): Promise<ModelProvider> =>
  lab.admin.api('POST /admin/providers', { body: { name, base_url: lab.model.url, api_key: `sk-${name}`, ...body } });

const setRoute = ({ id }: ModelProvider, stage: string, model: string, more = {}) =>
  lab.admin.api('PUT /admin/providers/:id/routes/:stage', { params: { id, stage }, body: { model, ...more } });

const tryProvider = ({ id }: ModelProvider, kind: 'chat' | 'embedding' = 'chat') =>
  lab.admin.api('POST /admin/routes/test', { body: { provider_id: id, model: 'small', kind } });

async function modelsFor(choice: Partial<RouteChoice> = {}): Promise<(string | undefined)[]> {
  const routes = await loadRoutes(lab.db, lab.config, { user_id: null, provider_id: null, ...choice });
  return [routes.chat('workflow')?.model, routes.chat('other')?.model, routes.embedding?.model];
}

test('a key reaches its provider, and is neither stored in the clear nor shown', async () => {
  const provider = await addProvider('cloud', {
    base_url: ` ${lab.model.url}/chat/completions/ `,
    api_key: 'Bearer sk-hidden\n',
  });
  expect(provider).toMatchObject({ base_url: lab.model.url, key: 'set' });
  expect(await tryProvider(provider)).toMatchObject({ ok: true });
  expect(await tryProvider(provider, 'embedding')).toMatchObject({ ok: true, message: expect.stringContaining('256') });
  expect(lab.model.calls.map(({ api_key }) => api_key)).toEqual(['sk-hidden', 'sk-hidden']);

  lab.model.answerNext({ status: 401, body: { error: { message: 'Incorrect key: sk-hidden' } } });
  const refusal = await tryProvider(provider);
  expect(refusal).toMatchObject({ ok: false, message: expect.stringContaining('refused the API key') });
  const seen = [
    provider,
    refusal,
    await lab.admin.api('GET /admin/providers'),
    await lab.db.rows(sql`table providers`),
  ];
  expect(JSON.stringify(seen)).not.toContain('sk-hidden');
  expect(JSON.stringify(await lab.admin.api('GET /admin/routes'))).not.toContain('stand-in-key');
});

test.each([
  ['base_url', { base_url: 'localhost:11434' }],
  ['base_url', { base_url: 'http://me:secret@127.0.0.1/v1' }],
  ['base_url', { base_url: 'http://127.0.0.1/v1?key=secret' }],
  ['api_key', { api_key: 'secret\nand more' }],
  ['concurrency', { concurrency: 0 }],
])('a bad %s is refused at its field', async (field, body) => {
  const refusal = { status: 400, details: [{ field }], message: expect.not.stringContaining('secret') };
  await expect(addProvider('bad', body)).rejects.toMatchObject(refusal);
});

test('names are unique, and only admins manage providers', async () => {
  await addProvider('cloud');
  const { id } = await addProvider('local');
  const taken = { code: 'PROVIDER_NAME_TAKEN' };
  await expect(addProvider('cloud')).rejects.toMatchObject(taken);
  await expect(
    lab.admin.api('PATCH /admin/providers/:id', { params: { id }, body: { name: 'cloud' } }),
  ).rejects.toMatchObject(taken);
  const member = await lab.addUser();
  await expect(member.api('GET /admin/providers')).rejects.toMatchObject({ status: 403 });
  expect(JSON.stringify(await member.api('GET /models'))).not.toContain(lab.model.url);
});

test("a stage takes its own route, then the default, then the environment's", async () => {
  const [cloud, local] = [await addProvider('cloud'), await addProvider('local')];
  await setRoute(cloud, 'workflow', 'large');
  expect(await modelsFor()).toEqual(['large', 'stand-in', 'vectors']);
  await setRoute(cloud, 'default', 'medium');
  await setRoute(local, 'default', 'small');
  expect(await modelsFor()).toEqual(['large', 'small', 'vectors']);
  expect((await lab.admin.api('GET /admin/routes')).routes).toMatchObject([
    { stage: 'default', provider_name: 'local' },
    { stage: 'workflow', provider_name: 'cloud' },
  ]);
  await lab.admin.api('DELETE /admin/providers/:id/routes/:stage', { params: { id: cloud.id, stage: 'workflow' } });
  expect(await modelsFor()).toEqual(['small', 'small', 'vectors']);

  await expect(setRoute(cloud, 'wrokflow', 'large')).rejects.toMatchObject({ details: [{ field: 'stage' }] });
  await expect(setRoute(cloud, 'default', 'large', { context_tokens: 4096 })).rejects.toMatchObject({
    details: [{ field: 'max_output_tokens' }],
  });
});

test('a pinned provider never falls back, and keeps its route when the lab moves on', async () => {
  const [cloud, local] = [await addProvider('cloud'), await addProvider('local')];
  const pinned = { provider_id: local.id };
  await lab.db.orm.Project.create({ name: 'Patient notes', ...pinned });
  await setRoute(cloud, 'workflow', 'large');
  expect(await modelsFor(pinned)).toEqual([undefined, undefined, undefined]);

  await setRoute(local, 'default', 'small');
  await setRoute(cloud, 'default', 'medium');
  expect(await modelsFor()).toEqual(['large', 'medium', 'vectors']);
  expect(await modelsFor(pinned)).toEqual(['small', 'small', undefined]);
  await expect(lab.admin.api('DELETE /admin/providers/:id', { params: { id: local.id } })).rejects.toMatchObject({
    code: 'PROVIDER_PINNED',
    message: expect.stringContaining('Patient notes'),
  });
  await lab.admin.api('DELETE /admin/providers/:id', { params: { id: cloud.id } });
  expect(await modelsFor()).toEqual(['stand-in', 'stand-in', 'vectors']);
});

test("a person's own key serves them alone, and follows no provider to another server", async () => {
  const provider = await addProvider('cloud');
  await setRoute(provider, 'default', 'small');
  const member = await lab.addUser();
  const params = { provider_id: provider.id };
  const keyOf = async (user_id: string) =>
    (await loadRoutes(lab.db, lab.config, { user_id, provider_id: null })).chat('workflow')?.provider.api_key;

  await expect(member.api('POST /me/keys/:provider_id/test', { params })).rejects.toMatchObject({ status: 404 });
  await member.api('PUT /me/keys/:provider_id', { params, body: { api_key: 'sk-mine' } });
  expect(await member.api('POST /me/keys/:provider_id/test', { params })).toMatchObject({ ok: true });
  expect(lab.model.calls).toMatchObject([{ api_key: 'sk-mine' }]);
  expect([await keyOf(member.id), await keyOf(lab.admin.id)]).toEqual(['sk-mine', 'sk-cloud']);
  expect((await member.api('GET /models')).providers).toEqual([
    { id: provider.id, name: 'cloud', chat_model: 'small', own_key: 'set' },
  ]);
  await member.api('DELETE /me/keys/:provider_id', { params });
  expect(await keyOf(member.id)).toBe('sk-cloud');

  await member.api('PUT /me/keys/:provider_id', { params, body: { api_key: 'sk-mine' } });
  const change = (body: object) => lab.admin.api('PATCH /admin/providers/:id', { params: { id: provider.id }, body });
  expect(await change({ concurrency: 2 })).toMatchObject({ concurrency: 2, key: 'set' });
  expect(await keyOf(member.id)).toBe('sk-mine');
  const base_url = lab.model.url.replace('127.0.0.1', 'localhost');
  await expect(change({ base_url })).rejects.toMatchObject({ details: [{ field: 'api_key' }] });
  await change({ base_url, api_key: 'sk-new' });
  expect(await keyOf(member.id)).toBe('sk-new');
});

test('a key stored under another secret is reported, and breaks nothing else', async () => {
  const provider = await addProvider('cloud');
  await setRoute(provider, 'workflow', 'large');
  await lab.db.execute(sql`update providers set encrypted_key = reverse(encrypted_key)`);
  expect((await lab.admin.api('GET /admin/providers')).items).toMatchObject([{ key: 'unreadable' }]);
  expect(await modelsFor()).toEqual(['large', 'stand-in', 'vectors']);
});
