import { hash } from 'node:crypto';
import { mkdirSync, mkdtempDisposableSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { range } from 'es-toolkit';
import { afterAll, expect, test } from 'vitest';
import { loadConfig } from '#config';
import { type Db, FileStore, isBackupRunning, migrate, raw, sql } from '#db';
import { type Child, createTestDatabase, freePort, startProcessLab } from '#testkit';
import { Visitor } from '../../api/test/visitor.ts';
import { entryOf, writeArchive } from '../src/backup/archive.ts';
import { loadBackup, verifyBackup } from '../src/backup/load.ts';
import { saveBackup } from '../src/backup/save.ts';
import { examine } from '../src/doctor/examine.ts';

const lab = await startProcessLab({ env: { ASTROLABE_LOG_LEVEL: 'debug', ASTROLABE_TRUSTED_PROXIES: '127.0.0.1' } });
const scratch = mkdtempDisposableSync(join(tmpdir(), 'astrolabe-operations-'));
const inScratch = (name: string) => join(scratch.path, name);
const [apiPort, workerPort] = [await freePort(), await freePort()];
const [server, worker] = await Promise.all([
  lab.spawnApi({ ASTROLABE_METRICS_PORT: `${apiPort}` }),
  lab.spawnWorker({ ASTROLABE_METRICS_PORT: `${workerPort}` }),
]);
afterAll(async () => {
  await lab.stop();
  scratch.remove();
});

const { api } = lab.admin;
const { signal } = new AbortController();
const file = inScratch('lab.tar.zst');
const STORED_KEY = 'the-stored-key-of-a-provider';
const AWKWARD = 'tab\t, line\n\\.\n, \\N, "引号" and 🙂';

const { id: project_id } = await api('POST /projects', { body: { name: 'Kept' } });
const startDemo = async (goal: string) => ({
  id: (await api('POST /voyages', { body: { kind: 'demo', project_id, goal } })).id,
});
const scrape = async (port: number, path = '/metrics') => (await fetch(`http://127.0.0.1:${port}${path}`)).text();

async function outputOf(child: Child, code = 0) {
  expect(await child.exited, child.output).toBe(code);
  return child.output;
}

async function emptyTarget(name: string) {
  const db = await createTestDatabase({ empty: true });
  const env = { ...lab.env, ASTROLABE_DATA_DIR: inScratch(name), DATABASE_URL: db.url };
  return { ...db, config: { ...loadConfig({ ...env, ASTROLABE_SECRET: lab.config.secret }), database_url: db.url } };
}

/** Every row, index, constraint and sequence. */
async function contentOf(db: Db) {
  const tables = await db.rows<{ name: string }>(
    sql`select tablename as name from pg_tables where schemaname = 'public' order by 1`,
  );
  const queries = [
    ...tables.map(
      ({ name }) => `select '${name}', md5(string_agg(md5(t::text), '' order by t::text)) from "${name}" t`,
    ),
    `select indexdef from pg_indexes where schemaname = 'public' order by 1`,
    `select conname, convalidated, pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace order by 1, 3`,
    `select sequencename, last_value from pg_sequences where schemaname = 'public' order by 1`,
  ];
  return Promise.all(queries.map((text) => db.rows(raw(text))));
}

test('metrics and readiness have ports of their own', async () => {
  const params = await startDemo('Measured');
  await expect.poll(() => api('GET /voyages/:id', { params })).toMatchObject({ status: 'paused_gate' });
  const [ofApi, ofWorker] = [await scrape(apiPort), await scrape(workerPort)];
  expect(ofApi).toContain('astrolabe_tasks{status="paused_gate"} 1\n');
  expect(ofApi).toContain('astrolabe_workers 1\n');
  expect(ofApi).toMatch(/_count\{method="GET",.*route="\/api\/voyages\/:id".*\} [1-9]/);
  expect(ofWorker).toContain('astrolabe_steps_total{kind="demo",status="passed"} 1\n');
  expect(ofWorker).toContain(`direction="input"} ${lab.model.calls[0]!.billed.prompt_tokens}\n`);
  expect([await scrape(apiPort, '/ready'), await scrape(workerPort, '/ready')]).toEqual(['Ready.\n', 'Ready.\n']);
  expect(await scrape(lab.config.port)).not.toContain('astrolabe_');
});

test('wrong passwords count against the address that a trusted proxy reports, not one that the client claims', async () => {
  const guess = { email: 'nobody@example.org', password: 'a wrong password' };
  await new Visitor(lab.url).send('POST /auth/sign-in', guess, { 'x-forwarded-for': '192.0.2.1, 198.51.100.7' });
  const keys = await lab.db.rows(sql`select key from password_attempts order by key`);
  expect(keys).toEqual([{ key: '198.51.100.7' }, { key: guess.email }]);
});

test('doctor names what is wrong and how to mend it, and neither it nor a log shows a secret', async () => {
  const provider = await api('POST /admin/providers', {
    body: { name: 'Spare', base_url: lab.model.url, api_key: STORED_KEY },
  });
  const body = { model: 'spare', context_tokens: 8000, max_output_tokens: 1000, pinned_only: true };
  await api('PUT /admin/providers/:id/routes/:stage', { params: { id: provider.id, stage: 'default' }, body });
  lab.model.script(({ api_key }) =>
    api_key === STORED_KEY ? { status: 401, body: { error: { message: `Bad key ${api_key}` } } } : undefined,
  );
  lab.sources.rule({ source: 'crossref', reply: { status: 500 } });
  const report = await outputOf(lab.run(['doctor']), 1);
  for (const line of [
    /^(ok|warn) +Database +PostgreSQL \d/m,
    /^(ok|warn) +TeX +Manuscripts/m,
    /^(ok|warn) +Sandbox/m,
    /^ok +Queue/m,
    /^ok +Workers +1 running/m,
    /^ok +Models +Environment: "stand-in" answered/m,
    /^fail +Models +Spare: .*\n +Check the provider/m,
    /^warn +Sources +Crossref.*\n.*CROSSREF_API_URL/m,
  ])
    expect(report).toMatch(line);
  expect(report.match(/^ok +Sources/gm)).toHaveLength(5);

  const visitor = new Visitor(lab.url);
  await visitor.signIn(lab.admin);
  const secrets = [
    STORED_KEY,
    'stand-in-key',
    lab.config.secret,
    lab.admin.token,
    lab.admin.password,
    visitor.cookie.split('=')[1]!,
  ];
  for (const secret of [...secrets, 'Measured']) expect(report + server.output + worker.output).not.toContain(secret);
  const entries = worker.stdout
    .split('\n')
    .filter((line) => line.startsWith('{'))
    .map((line) => JSON.parse(line));
  expect(entries).toContainEqual(
    expect.objectContaining({ level: 'info', name: 'worker', kind: 'demo', status: 'paused_gate' }),
  );
});

test('a backup taken in the middle of a task is restored into the embedded database, where the task goes on', async () => {
  const stored = await lab.files.put(Buffer.from('A figure'));
  const stopHanging = lab.model.script(() => ({ hang: true }));
  const params = await startDemo(AWKWARD);
  await lab.model.until((calls) => calls.some(({ prompt }) => prompt.includes(AWKWARD)));
  expect(await outputOf(lab.run(['backup', file]))).toContain('keep it private');
  expect(statSync(file).mode & 0o777).toBe(0o600);
  await Promise.all([server.kill(), worker.kill()]);
  stopHanging();

  const env = { ASTROLABE_DATA_DIR: inScratch('embedded'), DATABASE_URL: '' };
  mkdirSync(env.ASTROLABE_DATA_DIR);
  expect(await outputOf(lab.run(['restore', file], env))).toContain('Files: 1.');
  await using restored = lab.run(['start'], env);
  await restored.prints(/Press Ctrl-C/);
  await expect.poll(() => api('GET /voyages/:id', { params })).toMatchObject({ status: 'paused_gate', goal: AWKWARD });
  expect((await api('GET /admin/providers')).items).toMatchObject([{ key: 'set' }]);
  expect(String(await new FileStore(env.ASTROLABE_DATA_DIR).read(stored))).toBe('A figure');
});

test('a backup is of one instant, has tables of any size, and keeps the sweep off the files', async () => {
  await lab.db.execute(
    sql`insert into source_paces (source, next_at) select n || repeat(${AWKWARD}, 40), now() from generate_series(1, 6000) n`,
  );
  const before = await contentOf(lab.db);
  const copy = inScratch('instant.tar.zst');
  // Two locks in turn hold the backup just after it has taken its snapshot.
  const [first, second] = [await lab.db.pool.connect(), await lab.db.pool.connect()];
  const waitsFor = (table: string) =>
    expect
      .poll(() =>
        lab.db.execute(sql`select from pg_locks where not granted and relation = ${table}::regclass
      and database = (select oid from pg_database where datname = current_database())`),
      )
      .toBe(1);
  await first.query('begin; lock users');
  const saving = saveBackup(lab.config, copy, signal);
  await waitsFor('users');
  await second.query('begin; lock prisma.signatures');
  await first.query('commit');
  await waitsFor('prisma.signatures');
  expect(await isBackupRunning(lab.db)).toBe(true);
  await second.query('delete from voyage_steps; commit');
  for (const client of [first, second]) client.release();
  await saving;

  await using target = await emptyTarget('instant');
  await loadBackup(target.config, copy, await verifyBackup(copy, signal), signal);
  expect(await contentOf(target)).toEqual(before);
  await expect(loadBackup(target.config, file, await verifyBackup(file, signal), signal)).rejects.toThrow('not empty');
  expect(await contentOf(target)).toEqual(before);
});

test('a file that is cut or changed anywhere is refused before anything is made', async () => {
  const whole = readFileSync(file);
  const bad = inScratch('bad');
  const places = [...range(0, whole.length, Math.ceil(whole.length / 20)), whole.length - 1];
  const changed = (place: number) => whole.map((byte, at) => (at === place ? byte ^ 0x55 : byte));
  for (const bytes of [
    Buffer.from('Some text'),
    ...places.flatMap((place) => [whole.subarray(0, place), changed(place)]),
  ]) {
    writeFileSync(bad, bytes);
    await expect(verifyBackup(bad, signal)).rejects.toThrow('damaged, cut short, or not a backup');
  }
  const env = { ASTROLABE_DATA_DIR: inScratch('untouched'), DATABASE_URL: '' };
  mkdirSync(env.ASTROLABE_DATA_DIR);
  expect((await outputOf(lab.run(['restore', bad], env), 1)).trim()).toMatch(/^[^\n]*Nothing was changed.$/);
  expect(readdirSync(env.ASTROLABE_DATA_DIR)).toEqual([]);
});

test("a restore never replaces another lab's secret, and can be run again after it broke off", async () => {
  const manifest = await verifyBackup(file, signal);
  await using target = await emptyTarget('again');
  const other = loadConfig({ ASTROLABE_DATA_DIR: inScratch('other') });
  await expect(loadBackup({ ...target.config, data_dir: other.data_dir }, file, manifest, signal)).rejects.toThrow(
    "not this backup's secret",
  );
  expect(readFileSync(join(other.data_dir, 'secret'), 'utf8')).toBe(other.secret);

  mkdirSync(target.config.data_dir);
  writeFileSync(join(target.config.data_dir, 'files'), 'in the way');
  await expect(loadBackup(target.config, file, manifest, signal)).rejects.toThrow('EEXIST');
  expect(await target.rows(sql`select from users`)).toEqual([]);
  rmSync(join(target.config.data_dir, 'files'));
  expect(await loadBackup(target.config, file, manifest, signal)).toMatchObject({ files: 1 });
});

test('a backup or a database of a newer version is refused untouched', async () => {
  const manifest = await verifyBackup(file, signal);
  const newer = inScratch('newer');
  for (const change of [
    { schema: hash('sha256', 'later') },
    { format: manifest.format + 1, tables: 'in another form' },
  ]) {
    const entry = entryOf('manifest.json', Buffer.from(JSON.stringify({ ...manifest, version: '9.0.0', ...change })));
    await writeArchive(newer, Readable.from([entry]), signal);
    await expect(verifyBackup(newer, signal)).rejects.toThrow('newer or altered version of Astrolabe (9.0.0)');
  }

  await lab.db.execute(sql`update prisma.signatures set core_hash = ${hash('sha256', 'later')}`);
  const stateOf = async () => [await contentOf(lab.db), await lab.db.rows(sql`select * from prisma.signatures`)];
  const before = await stateOf();
  await expect(migrate(lab.db.url)).rejects.toThrow('newer or altered');
  await expect(saveBackup(lab.config, inScratch('never'), signal)).rejects.toThrow('newer or altered');
  expect(await Array.fromAsync(examine(lab.config, {}))).toContainEqual(
    expect.objectContaining({ subject: 'Database', level: 'fail', message: expect.stringContaining('newer') }),
  );
  expect(await stateOf()).toEqual(before);
});
