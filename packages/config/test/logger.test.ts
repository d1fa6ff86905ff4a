import { expect, test } from 'vitest';
import { createLogger, loadConfig } from '#config';

const env = {
  ASTROLABE_SECRET: 'a secret with "quotes", a \\ and (signs)+',
  OPENAI_API_KEY: 'sk-the-key-of-the-model',
  S2_API_KEY: 'the-key-of-a-source',
  DATABASE_URL: 'postgres://lab:the-database-password@db/lab',
  REDIS_URL: 'redis://:short@cache',
};

function logged(err: Error) {
  const lines: string[] = [];
  createLogger(loadConfig(env), 'test', { write: (line) => void lines.push(line) }).error({ err }, 'It failed');
  return lines[0]!;
}

test.each([
  [`bad ${env.ASTROLABE_SECRET}.`, 'bad [hidden].'],
  [`${env.OPENAI_API_KEY} and ${env.S2_API_KEY}`, '[hidden] and [hidden]'],
  ['"the-database-password" is wrong', '"[hidden]" is wrong'],
  [`no ${env.REDIS_URL}`, 'no redis://:[hidden]@cache'],
  ['via http://me:p@ss@proxy:3128/a@b', 'via http://me:[hidden]@proxy:3128/a@b'],
  ['authorization: Bearer abc.def-1\nnext', 'authorization: Bearer [hidden]\nnext'],
  ['GET /works?api_key=abc&page=2', 'GET /works?api_key=[hidden]&page=2'],
  ['cookie: astrolabe.session_token=abc.d%3D; a=1', 'cookie: astrolabe.session_token=[hidden]; a=1'],
  [`astro_${'x'.repeat(43)} at /join#abc_d`, '[hidden] at /join#[hidden]'],
  ['http://db:5432/lab of ana@example.org', 'http://db:5432/lab of ana@example.org'],
])('an error that says %j is logged without secrets', (said, shown) => {
  const entry = JSON.parse(logged(new Error('Outer', { cause: new Error(said) })));
  expect(entry).toMatchObject({ level: 'error', name: 'test', msg: 'It failed', err: { cause: { message: shown } } });
  expect(entry.err.cause.stack).toContain(shown);
});

test('what a library hangs on an error is left out', () => {
  expect(logged(Object.assign(new Error('Refused'), { headers: { 'x-key': 'unlisted' } }))).not.toContain('unlisted');
});
