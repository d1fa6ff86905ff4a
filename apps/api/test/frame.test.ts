import { randomUUID } from 'node:crypto';
import { globSync } from 'node:fs';
import { type ClientRequest, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { useLab } from '#testkit';
import { type Answer, Visitor } from './visitor.ts';

const lab = useLab({ worker: false });

const asAdmin = (call: string, body?: unknown, headers?: Record<string, string>): Promise<Answer> =>
  new Visitor(lab.url).send(call, body, { authorization: `Bearer ${lab.admin.token}`, ...headers });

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

test("the lab's own pages can act with a session", async () => {
  const visitor = new Visitor(lab.url);
  await visitor.signIn(lab.admin);
  expect((await visitor.send('POST /projects', { name: 'Topic' }, { origin: lab.url })).status).toBe(201);
});

test('pages may load nothing from elsewhere', async () => {
  const { headers, body } = await asAdmin('GET /health');
  expect(body.status).toBe('ok');
  expect(headers.get('content-security-policy')).toContain("script-src 'self';");
  expect(headers.get('content-security-policy')).not.toMatch(/https?:|upgrade-insecure/);
});
