import { randomUUID } from 'node:crypto';
import { globSync } from 'node:fs';
import { type ClientRequest, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { endpoints, type EndpointSpec } from '#contract';
import { useLab } from '#testkit';
import { type Answer, Visitor } from './visitor.ts';

const lab = useLab({ worker: false });
const table = Object.entries<EndpointSpec>(endpoints);

const asAdmin = (call: string, body?: unknown, headers?: Record<string, string>): Promise<Answer> =>
  new Visitor(lab.url).send(call, body, { authorization: `Bearer ${lab.admin.token}`, ...headers });

async function statuses(calls: string[], headers?: Record<string, string>): Promise<Record<string, number>> {
  const found: Record<string, number> = {};
  for (const call of calls) {
    found[call] = (await new Visitor(lab.url).send(call.replace(/:\w+/g, randomUUID()), undefined, headers)).status;
  }
  return found;
}

describe('every endpoint of the table', () => {
  test('is served, and refuses strangers unless it is public', async () => {
    const calls = table.filter(([, { access }]) => access !== 'public').map(([call]) => call);
    expect(await statuses(calls)).toEqual(Object.fromEntries(calls.map((call) => [call, 401])));
  });

  test('under /admin refuses members', async () => {
    const { token } = await lab.addUser();
    const calls = table
      .filter(([call, { access }]) => access === 'admin' || call.includes(' /admin/'))
      .map(([call]) => call);
    const found = await statuses(calls, { authorization: `Bearer ${token}` });
    expect(found).toEqual(Object.fromEntries(calls.map((call) => [call, 403])));
  });

  test('is in the OpenAPI document, with every schema that it names', async () => {
    const document = await lab.admin.api('GET /openapi.json');
    const paths = Object.entries(document.paths as Record<string, object>);
    expect(paths.flatMap(([, methods]) => Object.keys(methods))).toHaveLength(table.length);
    expect(document).toHaveProperty(['paths', '/api/projects', 'post', 'responses', '201']);
    for (const [, name] of JSON.stringify(document).matchAll(/"#\/components\/schemas\/([^"]+)"/g)) {
      expect(document).toHaveProperty(['components', 'schemas', name]);
    }
  });
});

describe('bad input', () => {
  const nested = (levels: number): string => `{"name":"Deep","x":${'['.repeat(levels - 1)}${']'.repeat(levels - 1)}}`;

  test.each([
    ['POST /projects', {}, 'name: is required'],
    ['POST /projects', undefined, 'body: is required'],
    ['POST /projects', '{"name": ', 'body: is not valid JSON'],
    ['POST /projects', nested(65), 'at most 64 levels'],
    ['POST /projects', nested(400_000), 'at most 64 levels'],
    ['GET /projects?limit=201', undefined, 'limit: '],
    ['GET /projects?cursor=nonsense', undefined, 'cursor: '],
    ['GET /projects/7', undefined, 'id: '],
    ['GET /projects/%E0%A4', undefined, 'url: '],
  ])('%s (case %#) is refused, naming the field', async (call, body, message) => {
    const expected = { code: 'INVALID_REQUEST', message: expect.stringContaining(message) };
    expect(await asAdmin(call, body)).toMatchObject({ status: 400, body: expected });
  });

  test('within the limits is taken, with what PostgreSQL cannot store replaced', async () => {
    expect((await asAdmin('POST /projects', nested(64))).status).toBe(201);
    expect((await asAdmin('POST /projects', { name: 'a\0b\ud800' })).body.name).toBe('a\uFFFDb\uFFFD');
  });

  test('of the wrong size, type or address has an error of the usual shape', async () => {
    const large = await asAdmin('POST /projects', { name: 'x'.repeat(2 ** 20) });
    expect(large).toMatchObject({ status: 413, body: { code: 'BODY_TOO_LARGE' } });
    const form = await asAdmin('POST /projects', 'name=A', { 'content-type': 'application/x-www-form-urlencoded' });
    expect(form).toMatchObject({ status: 415, body: { message: expect.stringContaining('application/json') } });
    for (const call of ['GET /nothing', 'POST /nothing']) {
      expect(await asAdmin(call)).toMatchObject({ status: 404, body: { code: 'NOT_FOUND' } });
    }
  });
});

describe('an upload', () => {
  const megabyte = Buffer.alloc(2 ** 20, 'x');
  const stored = (): string[] => globSync('*/*', { cwd: lab.config.data_dir });
  beforeAll(() => {
    vi.stubEnv('TMPDIR', lab.config.data_dir);
    return () => void vi.unstubAllEnvs();
  });

  /** Begins a form, and leaves the file's content and the ending to the test. */
  async function begin(more?: object): Promise<{ upload: ClientRequest; answer: Promise<unknown> }> {
    const definition = { statement: 'Uploads', categories: [], keywords: [] };
    const { id } = await lab.admin.api('POST /libraries', { body: { name: randomUUID(), definition } });
    const headers = {
      authorization: `Bearer ${lab.admin.token}`,
      'content-type': 'multipart/form-data; boundary=b',
      ...more,
    };
    const upload = request(`${lab.url}/api/libraries/${id}/import`, { method: 'POST', headers });
    upload.write('--b\r\nContent-Disposition: form-data; name="file"; filename="papers.bib"\r\n\r\n');
    onTestFinished(() => void upload.destroy());
    const answer = new Promise((resolve) =>
      upload.on('response', (reply) => resolve(json(reply))).on('error', resolve),
    );
    return { upload, answer };
  }

  test('announced as over 200 MB is refused before it is sent', async () => {
    const { answer } = await begin({ 'content-length': 201 * 2 ** 20 });
    expect(await answer).toMatchObject({ code: 'UPLOAD_TOO_LARGE' });
  });

  test('that grows past 200 MB is refused, and not kept', async () => {
    const { upload, answer } = await begin();
    for (let sent = 0; sent <= 200; sent++) upload.write(megabyte);
    expect(await answer).toMatchObject({ code: 'UPLOAD_TOO_LARGE' });
    expect(stored()).toEqual([]);
  });

  test.each(['end', 'destroy'] as const)('that breaks off with %s() is not kept', async (breakOff) => {
    const { upload } = await begin();
    upload.write(megabyte);
    await expect.poll(stored).toHaveLength(1);
    upload[breakOff]();
    await expect.poll(stored).toEqual([]);
  });

  test('gets its refusal, however much of it is unread', async () => {
    const body = new File(Array(30).fill(megabyte), 'papers.bib');
    const sending = lab.admin.api('POST /libraries/:id/import', { params: { id: randomUUID() }, body });
    await expect(sending).rejects.toMatchObject({ code: 'LIBRARY_NOT_FOUND' });
    expect((await asAdmin(`POST /libraries/${randomUUID()}/import`, {})).body.details).toMatchObject([
      { field: 'file' },
    ]);
  });
});

test("another site's page cannot act with a session", async () => {
  const visitor = new Visitor(lab.url);
  await visitor.signIn(lab.admin);
  const create = async (headers: Record<string, string>) =>
    (await visitor.send('POST /projects', { name: 'Topic' }, headers)).status;
  expect(await create({ origin: 'https://elsewhere.example' })).toBe(403);
  expect(await create({ 'sec-fetch-site': 'same-site' })).toBe(403);
  expect(await create({ origin: lab.url })).toBe(201);
});

test('pages may load nothing from elsewhere', async () => {
  const { headers, body } = await asAdmin('GET /health');
  expect(body.status).toBe('ok');
  expect(headers.get('content-security-policy')).toContain("script-src 'self';");
  expect(headers.get('content-security-policy')).not.toMatch(/https?:|upgrade-insecure/);
});
