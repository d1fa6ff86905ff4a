import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { createClient, type Sent } from '#contract';
import {
  astrolabe,
  type Child,
  examplesOf,
  hasShellTools,
  type Member,
  playLibrarian,
  startReader,
  useLab,
} from '#testkit';
import { harmless } from '../src/client/text.ts';

const lab = useLab();
const HOSTILE = 'a\u001b]0;title\u0007\u001b[2J\u009b1m\rb\u202e';
const OBEYED = /[[\p{Cc}\u202e]--[\t\n]]/v;

let member: Member;
beforeAll(async () => {
  playLibrarian(lab.model);
  member = await lab.addUser();
  await member.api('POST /projects', { body: { name: 'Retrieval' } });
});

function start(args: string[], env?: Record<string, string>): Child {
  const access = { ASTROLABE_URL: lab.url, ASTROLABE_TOKEN: member.token };
  const child = astrolabe(args, { ASTROLABE_DATA_DIR: lab.config.data_dir, ...access, ...env });
  onTestFinished(() => child[Symbol.asyncDispose]());
  return child;
}

async function ended(child: Child) {
  return { code: await child.exited, stdout: child.stdout, output: child.output };
}

const run = (...args: string[]) => ended(start(args));
const failure = (text: string) => ({ code: 1, stdout: '', output: expect.stringContaining(text) });

async function workflow(name: string, ...steps: NonNullable<Sent<'POST /skills', 'body'>['steps']>): Promise<string> {
  await member.api('POST /skills', { body: { name, kind: 'workflow', steps } });
  return name;
}
const thinking = (title: string, more = {}) => ({
  title,
  action: 'llm.complete',
  params: { prompt: '{goal}', artifact: 'thought' },
  ...more,
});

test.skipIf(!hasShellTools)("the manual's examples work", async () => {
  await using reader = await startReader(lab.url, (await lab.addUser()).token);
  const output = await reader.run('sh', examplesOf('command-line.md', 'sh'));
  const file = (name: string) => readFileSync(join(reader.folder, name), 'utf8');
  const exported = file('retrieval.bib').match(/^@/gm)!.length;
  expect(output).toContain(`"Retrieval" has ${exported} papers.`);
  expect(output).toContain(`${exported} added, 0 already there, 0 unreadable.`);
  expect(output).toMatch(new RegExp(`^[\\da-f-]{36}\\t${exported}\\tThesis reading$`, 'm'));
  expect(output).toMatch(/^\d\d:\d\d:\d\d step +Step 3 of 3: Sketch the review$/m);
  expect(output).toContain('answered "add budget"');
  expect(file('sketch.md')).toContain('Sparse retrieval');
  expect(file('answer.md')).toMatch(/\w/);
  expect(file('answer.md')).not.toContain('Started');
});

describe('a task that is followed', () => {
  test('stops at a gate, and goes on across a restart with each line once and nothing that a terminal obeys', async () => {
    await workflow('Gated', thinking(HOSTILE), thinking('Second', { requires_gate: 'sign_off' }));
    lab.model.answerNext(HOSTILE);
    const started = await run('skill', 'run', 'gATED', '--goal', HOSTILE, '--verbose');
    expect(started).toMatchObject({ code: 3, stdout: expect.stringContaining('needs approval') });
    const id = /tasks approve (\S+)/.exec(started.stdout)![1]!;

    const watcher = start(['tasks', 'watch', `${lab.url}/tasks/${id}`, '--wait']);
    await watcher.prints(/Waiting for approval/);
    const release = Promise.withResolvers<string>();
    onTestFinished(lab.model.script(() => release.promise));
    expect((await run('tasks', 'say', id, 'Be', 'brief')).code).toBe(0);
    expect(await run('tasks', 'answer', id, 'continue')).toMatchObject(failure(`tasks approve ${id}`));
    expect((await run('tasks', 'approve', id, '--comment', 'Fine')).code).toBe(0);
    await lab.restartApi(async () => {
      await watcher.prints(/connection is lost/);
      release.resolve('Done thinking.');
      await expect.poll(() => lab.model.calls.at(-1)!.state).toBe('finished');
    });
    expect(await watcher.exited).toBe(0);

    const [replay, shown, listed, result] = await Promise.all([
      run('tasks', 'watch', id),
      run('tasks', 'show', id),
      run('tasks', 'list', '--json', '--topic', 'Retrieval', '--status', 'done'),
      run('tasks', 'show', id, '--result', 'thought'),
    ]);
    expect(replay).toMatchObject({ code: 0, stdout: watcher.stdout });
    expect(replay.stdout).toContain(`${member.name}: Be brief`);
    expect(shown.stdout).toContain('✓ Second');
    expect(JSON.parse(listed.stdout)).toMatchObject([{ id, goal: HOSTILE }]);
    expect(result.stdout).toBe('Done thinking.');
    expect(started.output).toMatch(/model +a\\u001b\]0;title/);
    for (const { output } of [started, replay, shown, listed]) expect(output).not.toMatch(OBEYED);
  });

  test('has an exit code for partial work, for a rejection and for a cancel, and outlives Ctrl-C', async () => {
    lab.model.answerNext({ text: 'Half', finish_reason: 'length' });
    const partial = await run('skill', 'run', await workflow('Cut', thinking('Think')), '--json');
    expect([partial.code, JSON.parse(partial.stdout).finish_reason]).toEqual([2, 'length']);

    const gated = await workflow('Refused', thinking('Think', { requires_gate: 'sign_off' }));
    const rejected = JSON.parse((await run('skill', 'run', gated, '--json')).stdout).id;
    expect((await run('tasks', 'reject', rejected)).stdout).toContain('failed');
    const events = await run('tasks', 'watch', rejected, '--events');
    expect(events.code).toBe(4);
    expect(JSON.parse(events.stdout.trim().split('\n').at(-1)!)).toMatchObject({ data: { status: 'failed' } });

    const long = await workflow('Long', { title: 'Wait', action: 'sleep', params: { seconds: 3600 } });
    const interrupted = start(['skill', 'run', long, '--idempotency-key', '一']);
    await interrupted.prints(/Step 1 of 1/);
    expect(await interrupted.stop('SIGINT')).toBe(130);
    const id = /tasks watch (\S+)/.exec(interrupted.output)![1]!;
    const again = start(['skill', 'run', long, '--idempotency-key', '一']);
    await again.prints(new RegExp(id));
    expect(await run('tasks', 'resume', id)).toMatchObject({ code: 1 });
    expect((await run('tasks', 'cancel', id)).code).toBe(0);
    expect(await again.exited).toBe(4);
  });

  test('is let go when the token is revoked', async () => {
    const inBrowser = await member.signIn();
    const { id, token } = await inBrowser('POST /me/tokens', { body: { name: 'Brief' } });
    const long = await workflow('Longer', { title: 'Wait', action: 'sleep', params: { seconds: 3600 } });
    const follower = start(['skill', 'run', long], { ASTROLABE_TOKEN: token });
    await follower.prints(/Step 1 of 1/);
    await inBrowser('DELETE /me/tokens/:id', { params: { id } });
    expect(await ended(follower)).toMatchObject(failure('expired or revoked'));
  });
});

test("an agent's answer is printed, and its files are saved over nothing", async () => {
  const call = { id: 'a', name: 'write_file', arguments: JSON.stringify({ path: 'plan/notes.md', content: '# 笔记' }) };
  lab.model.answerNext({ tool_calls: [call] }, 'I wrote the notes.');
  const asking = ['agent', 'Take notes', '--save', 'saved'];
  expect(await run(...asking)).toMatchObject({ code: 0, stdout: 'I wrote the notes.\n' });
  expect(readFileSync(join(lab.config.data_dir, 'saved/plan/notes.md'), 'utf8')).toBe('# 笔记');
  expect(await run(...asking)).toMatchObject(failure('must be a new or empty folder'));
});

test('an import names what it could not read, and counts as partial', async () => {
  writeFileSync(
    join(lab.config.data_dir, 'my.bib'),
    '@article{a, title={Kept}, year=2020}\n@article{b, title={Broken\n',
  );
  const importing = ['library', 'import', 'Mine', 'my.bib', '--statement'];
  const { code, stdout } = await run(...importing, 'My papers');
  expect([code, stdout]).toEqual([2, expect.stringMatching(/1 added, 0 already there, 1 unreadable\.\nmy\.bib:2: /)]);
  expect(await run(...importing, 'Other papers')).toMatchObject(failure('exists with another definition'));
  expect((await run('library', 'export', 'Mine', '--format', 'csv')).stdout).toMatch(/^\uFEFF.*Kept/s);
});

test('what a user can put right is said in a line', async () => {
  const other = createServer((_request, response) => response.setHeader('content-type', 'text/html').end('<p>Hi'));
  await once(other.listen(0, '127.0.0.1'), 'listening');
  const ASTROLABE_URL = `http://127.0.0.1:${(other.address() as AddressInfo).port}`;
  const listing = (env: Record<string, string>) => ended(start(['tasks', 'list'], env));
  expect(await listing({ ASTROLABE_URL })).toMatchObject(failure('with a web page'));
  other.removeAllListeners('request').on('request', ({ socket }) => socket.destroy());
  expect(await listing({ ASTROLABE_URL })).toMatchObject(failure(`Cannot reach ${ASTROLABE_URL}`));
  other.close();

  const reading = { ASTROLABE_TOKEN: (await member.readOnly()).token };
  const cases: [Promise<object>, string][] = [
    [listing({ ASTROLABE_TOKEN: '' }), 'ASTROLABE_TOKEN is not set'],
    [listing({ ASTROLABE_URL: 'lab:8000' }), 'ASTROLABE_URL must be an address'],
    [run('library', 'build', 'New', '--statement', 'All of it'), 'needs a --keyword'],
    [run('skill', 'run', 'Rebuttal'), 'Rebuttal draft'],
    [run('library', 'import', 'Mine', 'missing.bib'), 'no such file'],
    [ended(start(['topic', 'add', 'No', '--json'], reading)), '{"code":"FORBIDDEN"'],
  ];
  for (const [result, text] of cases) expect(await result).toMatchObject(failure(text));
});

test('an account for a script gets a token with a name, a scope and an expiry', async () => {
  const options = ['--name', 'Dashboard', '--read-only', '--expires-in-days', '7'];
  const { stdout } = await ended(start(['user', 'add', 'dashboard@example.org', ...options], lab.env));
  const { items } = await createClient({ url: lab.url, token: stdout.trim() })('GET /me/tokens');
  expect(items).toMatchObject([{ name: 'Dashboard', read_only: true, expires_at: expect.any(String) }]);
});

test('a client command loads no library of the server', async () => {
  const hook = `import { registerHooks } from 'node:module';
    registerHooks({ resolve: (name, context, next) => (console.error('loads', name), next(name, context)) });`;
  const NODE_OPTIONS = `--import=data:text/javascript,${encodeURIComponent(hook)}`;
  const { code, output } = await ended(start(['tasks', 'list'], { NODE_OPTIONS }));
  const libraries = new Set(output.match(/(?<=^loads )(?!node:|file:)[@\w].*/gm));
  expect([code, libraries]).toEqual([0, new Set(['commander', 'eventsource-parser/stream'])]);
});

test('any text is made harmless, and JSON keeps its meaning', () => {
  const text = fc.string({
    unit: fc.oneof(fc.constantFrom(...HOSTILE.split(''), '\n', '\\'), fc.string({ unit: 'binary' })),
  });
  const property = fc.property(text, (given) => {
    expect(harmless(given)).not.toMatch(OBEYED);
    expect(JSON.parse(harmless(JSON.stringify(given)))).toBe(given);
  });
  return fc.assert(property, { seed: 9 });
});
