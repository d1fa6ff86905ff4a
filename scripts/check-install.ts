// Installs the working tree with npm outside the checkout, as a package and from a git URL, and has each build a library.
import assert from 'node:assert/strict';
import { execFile } from 'node:child_process';
import { mkdir, mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { createClient, isIn } from '#contract';
import { Child, freePort, playLibrarian, startModelServer, startSourceStandIn } from '#testkit';

const BUILD_PATIENCE_MS = 180_000;
const root = resolve(import.meta.dirname, '..');

await using opened = new AsyncDisposableStack();
const scratch = opened.use(await mkdtempDisposable(join(tmpdir(), 'astrolabe-install-'))).path;
const sources = opened.use(await startSourceStandIn());
const model = opened.adopt(await startModelServer(), (server) => server.close());
playLibrarian(model);

async function run(cwd: string, program: string, ...args: string[]): Promise<void> {
  await promisify(execFile)(program, args, { cwd });
}

async function packageFile(): Promise<string> {
  const file = join(scratch, 'astrolabe.tgz');
  await run(root, 'npx', '--yes', 'pnpm', 'pack', '--out', file);
  return file;
}

/** A repository of its own, so that what is not yet committed is tried too. */
async function gitUrl(): Promise<string> {
  const repository = join(scratch, 'astrolabe.git');
  const git = (...args: string[]): Promise<void> =>
    run(root, 'git', '--git-dir', repository, '--work-tree', root, ...args);
  await run(scratch, 'git', 'init', '--bare', repository);
  await git('add', '--all');
  await git('-c', 'user.name=Astrolabe', '-c', 'user.email=astrolabe@example.org', 'commit', '--message', 'Try it');
  return `git+${pathToFileURL(repository).href}`;
}

async function buildLibrary(folder: string): Promise<void> {
  const PORT = `${await freePort()}`;
  const env = { PATH: process.env.PATH, PORT, ASTROLABE_DATA_DIR: join(folder, 'data'), ...sources.env, ...model.env };
  const astrolabe = (...args: string[]): Child =>
    new Child(join(folder, 'node_modules/.bin/astrolabe'), args, { cwd: folder, env });
  await using server = astrolabe('start');
  const [, url] = await server.prints(/running at (\S+)\n/);
  const [token] = await astrolabe('user', 'add', 'ada@example.org', '--token').prints(/astro_\S+(?=\n)/);
  const page = await (await fetch(url!)).text();
  assert.ok((await fetch(url + /src="(\/assets\/[^"]+)"/.exec(page)![1]!)).ok, 'The web app is not served.');

  const api = createClient({ url: url!, token });
  const definition = { statement: 'Retrieval', categories: ['cs.CL'], keywords: ['retrieval-augmented generation'] };
  const { id } = await api('POST /libraries', { body: { name: 'Installed', definition } });
  const knobs = { max_papers: 3, compile_top_n: 1, snowball_depth: 0 };
  let task = await api('POST /libraries/:id/ingest/run', { params: { id }, body: { mode: 'bootstrap', knobs } });
  for (
    const signal = AbortSignal.timeout(BUILD_PATIENCE_MS);
    isIn('active', task.status);
    await sleep(200, null, { signal })
  ) {
    task = await api('GET /voyages/:id', { params: { id: task.id } });
  }
  assert.equal(task.status, 'done', `${task.status_reason}\n${server.output}`);
  const { items } = await api('GET /libraries/:id/papers', { params: { id } });
  assert.ok(
    items.some((paper) => paper.has_full_text && paper.has_article),
    'No paper has its text and an article.',
  );
}

async function check(name: string, source: () => Promise<string>): Promise<void> {
  const folder = join(scratch, name);
  const began = performance.now();
  await mkdir(folder);
  await writeFile(join(folder, 'package.json'), '{}');
  await run(folder, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', await source());
  const seconds = (): number => Math.round((performance.now() - began) / 1000);
  const installed = seconds();
  await buildLibrary(folder);
  console.log(`From ${name}: installed after ${installed} s, and built a library after ${seconds()} s.`);
}

// Both end before the folder is removed.
for (const result of await Promise.allSettled([check('package', packageFile), check('git', gitUrl)])) {
  if (result.status === 'rejected') throw result.reason;
}
