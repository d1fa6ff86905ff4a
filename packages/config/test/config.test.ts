import { mkdtempDisposableSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadConfig } from '#config';
import { expect, test } from 'vitest';

const load = (env = {}) => loadConfig({ ASTROLABE_SECRET: 's'.repeat(32), ...env });

test('the defaults are safe, and an empty variable counts as unset', () => {
  expect(load({ PORT: '', DATABASE_URL: ' ' })).toMatchObject({
    host: '127.0.0.1',
    public_url: 'http://127.0.0.1:8000',
    database_url: undefined,
    worker: { concurrency: 50 },
    model: { name: undefined, context_tokens: 64_000, max_output_tokens: 8000, concurrency: 16 },
  });
});

test.each([
  [{ HOST: '0.0.0.0' }, 'http://localhost:8000'],
  [{ HOST: '::1', PORT: '80' }, 'http://[::1]'],
  [{ ASTROLABE_PUBLIC_URL: 'https://Lab.example.org:443/' }, 'https://lab.example.org'],
])('%o is reached at %s', (env, url) => {
  expect(load(env).public_url).toBe(url);
});

test('each bad value gets one line, which does not repeat it', () => {
  const env = { PORT: '80a', ASTROLABE_PUBLIC_URL: 'lab', DATABASE_URL: 'mysql://u:hunter2@db/x' };
  expect(() => load(env)).toThrow(
    expect.objectContaining({
      message: [
        'PORT must be a whole number from 0 to 65535.',
        'ASTROLABE_PUBLIC_URL must be an address such as https://example.org.',
        'DATABASE_URL must be an address such as postgres://user:password@host:5432/astrolabe.',
      ].join('\n'),
    }),
  );
});

test.each([
  [{ ASTROLABE_MODEL: 'm' }, /OPENAI_BASE_URL or OPENAI_API_KEY/],
  [{ ASTROLABE_MODEL_CONTEXT: '4096', ASTROLABE_MODEL_MAX_OUTPUT: '4096' }, /MAX_OUTPUT must be less/],
  [{ ASTROLABE_PUBLIC_URL: 'https://example.org/lab' }, /no path/],
  [{ HOST: 'http://lab' }, /HOST must be a host name/],
  [{ HOST: '999.1.1.1' }, /HOST must be a host name/],
])('%o is refused', (env, message) => {
  expect(() => load(env)).toThrow(message);
});

test('a small context needs no output limit to go with it', () => {
  expect(load({ ASTROLABE_MODEL_CONTEXT: '4096' }).model.max_output_tokens).toBe(2048);
});

test('pacing can be lifted only for a mirror', () => {
  const { sources } = load({
    ASTROLABE_SOURCE_PACING: 'off',
    ARXIV_API_URL: 'http://127.0.0.1:9/query/',
    ARXIV_PDF_URL: 'https://arxiv.org/pdf',
  });
  expect(sources.arxiv_api).toEqual({ url: 'http://127.0.0.1:9/query', paced: false });
  expect([sources.arxiv_pdf.paced, sources.s2.paced]).toEqual([true, true]);
});

test('the secret is made once, privately, and never replaced', () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'astrolabe-'));
  const env = { ASTROLABE_DATA_DIR: join(folder.path, 'data') };
  const file = join(env.ASTROLABE_DATA_DIR, 'secret');
  expect(loadConfig(env).secret).toBe(loadConfig(env).secret);
  expect(statSync(file).mode & 0o777).toBe(0o600);
  writeFileSync(file, '');
  expect(() => loadConfig(env)).toThrow(/damaged/);
});
