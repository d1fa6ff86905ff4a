import { once } from 'node:events';
import { existsSync, mkdtempDisposableSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createClient } from '#contract';
import { sql } from '#db';
import { astrolabe, type Child, createTestDatabase, freePort, startSourceStandIn } from '#testkit';

const folder = mkdtempDisposableSync(join(tmpdir(), 'astrolabe-start-'));
const lockFile = join(folder.path, 'postgres/postmaster.pid');
const sources = await startSourceStandIn();
const port = await freePort();
const url = `http://127.0.0.1:${port}`;
const children: Child[] = [];

afterAll(async () => {
  await Promise.all(children.map((child) => child.stop()));
  await sources.close();
  folder.remove();
});

function run(args: string[], env?: Record<string, string>): Child {
  children.push(astrolabe(args, { ...sources.env, ASTROLABE_DATA_DIR: folder.path, PORT: `${port}`, ...env }));
  return children.at(-1)!;
}

async function start(): Promise<Child> {
  const server = run(['start'], { ASTROLABE_LOG_LEVEL: 'debug' });
  await server.prints(/Press Ctrl-C/);
  return server;
}

async function expectRefusal(child: Child, line: RegExp): Promise<void> {
  expect(await child.exited).toBe(1);
  expect(child.output.trim().split('\n')).toEqual([expect.stringMatching(line)]);
}

/** The two processes that it started last. */
const rolesOf = (server: Child): number[] =>
  Array.from(server.output.matchAll(/"role_pid":(\d+)/g), ([, pid]) => Number(pid)).slice(-2);

const killDatabase = (): boolean => process.kill(Number.parseInt(readFileSync(lockFile, 'utf8')), 'SIGKILL');

describe('one machine, from its first start on', () => {
  let server: Child;
  let token: string;
  const topics = async () => (await createClient({ url, token })('GET /projects')).items.map(({ name }) => name);

  test('prints a link that creates the admin', async () => {
    server = await start();
    const [, link] = await server.prints(/\/join#(\S+)/);
    const body = { token: link!, email: 'first@example.org', password: 'correct horse battery' };
    expect(await createClient({ url })('POST /auth/join', { body })).toMatchObject({ role: 'admin' });
    expect(statSync(join(folder.path, 'secret')).mode & 0o777).toBe(0o600);
  });

  test('adds a user beside the running server', async () => {
    const adding = run(['user', 'add', 'Script@example.org', '--token']);
    expect(await adding.exited).toBe(0);
    token = adding.output.trim();
    await createClient({ url, token })('POST /projects', { body: { name: 'Kept' } });
    expect(await topics()).toEqual(['Kept']);
  });

  test('logs requests without their secrets', async () => {
    await createClient({ url, token })('GET /users', { query: { q: 'unpublished' } });
    await server.prints(/"route":"\/api\/users"/);
    for (const secret of [token, 'correct horse', 'unpublished']) expect(server.output).not.toContain(secret);
  });

  test('refuses a second start on the same folder', () => expectRefusal(run(['start']), /already running on/));

  test('brings back a killed API, worker and database', async () => {
    const roles = rolesOf(server);
    expect(roles).toHaveLength(2);
    for (const pid of roles) process.kill(pid, 'SIGKILL');
    await expect.poll(() => rolesOf(server).filter((pid) => !roles.includes(pid))).toHaveLength(2);
    await expect.poll(topics).toEqual(['Kept']);
    killDatabase();
    await server.prints(/embedded database stopped/);
    await expect.poll(topics).toEqual(['Kept']);
  });

  test('recovers after everything was killed at once', async () => {
    server.freeze();
    for (const pid of rolesOf(server)) process.kill(pid, 'SIGKILL');
    await server.kill();
    killDatabase();
    server = await start();
    expect(server.output).not.toContain('/join#');
    expect(await topics()).toEqual(['Kept']);
  });

  test('leaves nothing running after Ctrl-C', async () => {
    expect(await server.stop('SIGINT')).toBe(0);
    expect(existsSync(lockFile)).toBe(false);
    await expect(topics()).rejects.toThrow('fetch failed');
  });

  test('prints a password link while no server runs', async () => {
    await expectRefusal(run(['user', 'add', 'first@example.org']), /already has an account.*user access/);
    const access = run(['user', 'access', 'first@example.org']);
    expect(await access.exited).toBe(0);
    expect(access.stdout).toContain(`${url}/join#`);
    expect(existsSync(lockFile)).toBe(false);
  });
});

describe('one clear line', () => {
  test('for a port in use', async () => {
    await using taken = createServer().listen(0, '127.0.0.1');
    await once(taken, 'listening');
    await expectRefusal(run(['start'], { PORT: `${(taken.address() as AddressInfo).port}` }), /^Port \d+ is in use/);
  });

  test.each([
    ['DATABASE_URL', 'postgres'],
    ['REDIS_URL', 'redis'],
  ])('for an unreachable %s, without its password', async (variable, scheme) => {
    const child = run(['start'], { [variable]: `${scheme}://user:hidden@127.0.0.1:${await freePort()}` });
    await expectRefusal(child, new RegExp(`^Cannot connect to ${variable} at 127.0.0.1`));
    expect(child.output).not.toContain('hidden');
  });

  test.each([
    ['utf8', /^ASTROLABE_LOG_LEVEL must be/],
    ['utf16le', /^\.env must be .* UTF-8/],
  ] as const)('for a fault in a .env that Windows saved as %s', async (encoding, line) => {
    using other = mkdtempDisposableSync(join(tmpdir(), 'astrolabe-env-'));
    writeFileSync(join(other.path, '.env'), '\uFEFFASTROLABE_LOG_LEVEL=loud\r\nPORT=overridden\r\n', encoding);
    await expectRefusal(run(['migrate'], { ASTROLABE_DATA_DIR: other.path }), line);
  });

  test('for a database of a newer version', async () => {
    await using db = await createTestDatabase();
    await db.execute(sql`update prisma.signatures set core_hash = repeat('0', 64)`);
    await expectRefusal(run(['migrate'], { DATABASE_URL: db.url }), /newer or altered version/);
  });
});
