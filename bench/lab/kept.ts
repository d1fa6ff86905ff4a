// Labs are generated once, and kept until the generator changes. Each pass works on copies.
import { execFileSync } from 'node:child_process';
import { hash } from 'node:crypto';
import { globSync, readFileSync } from 'node:fs';
import { cp, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import pg from 'pg';
import { connect, CURRENT_SCHEMA, raw, sql } from '#db';
import { sumPastUsage } from '#models';
import { databaseUrl, type ProcessLab, startProcessLab } from '#testkit';
import { leaseEmbeddedDatabase } from '../../apps/cli/src/embedded/lease.ts';
import { secondsOf } from '../load/work.ts';
import { anyVector, EMBEDDING_MODEL, fillPapers } from './fill-papers.ts';
import { fillPeople, fillTasks } from './fill-work.ts';
import { Filler, ID_FUNCTION } from './filler.ts';
import { makeOriginals, type Originals } from './originals.ts';
import { type Size, SIZES } from './sizes.ts';
import { Dice } from './words.ts';

const ROOT = join(import.meta.dirname, '../..');
const FOLDER = join(ROOT, '.data/bench-labs');
const FILES = join(FOLDER, 'files');
const GENERATOR = globSync(join(import.meta.dirname, '{fill*,originals,sizes,words}.ts')).sort();
const EDITION = hash('sha256', GENERATOR.map((file) => readFileSync(file)).join()).slice(0, 16);
const LARGEST_TABLES = ['search_entries', 'chunks', 'papers', 'library_papers', 'voyage_runs', 'llm_usage', 'ideas'];

const nameOf = (size: Size): string => `${size}_${EDITION}`;

async function startLab(server_url: string, copy_of?: string): Promise<ProcessLab> {
  const lab = await startProcessLab({ server_url, copy_of, env: { ASTROLABE_EMBEDDING_MODEL: EMBEDDING_MODEL } });
  const dice = new Dice(1);
  lab.model.script(({ kind, request }) => {
    if (kind !== 'embedding') return undefined;
    const data = [request.input].flat().map((_, index) => ({ index, embedding: [...anyVector(dice)] }));
    return { status: 200, body: { data } };
  });
  return lab;
}

async function fillLab(url: string, size: Size, originals: Originals): Promise<void> {
  await using opened = new AsyncDisposableStack();
  // Copies keep the references of their originals true, so these are not checked row by row.
  const options = '-c session_replication_role=replica -c work_mem=256MB -c maintenance_work_mem=1GB -c jit=off';
  const client = opened.adopt(new pg.Client({ connectionString: url, options }), (own) => own.end());
  await client.connect();
  const [fill, sizes, dice] = [new Filler(client), SIZES[size], new Dice(1)];
  await fill.run(ID_FUNCTION);
  await fill.withoutIndexes(LARGEST_TABLES, async () => {
    await fillPeople(fill, sizes, dice);
    await fillPapers(fill, sizes, dice);
    await fillTasks(fill, sizes, originals);
  });
  await sumPastUsage(opened.adopt(connect(url), (db) => db.close()));
  await fill.run('vacuum analyze');
}

async function generate(server_url: string, execute: (text: string) => Promise<unknown>): Promise<void> {
  await using first = await startLab(server_url);
  const roles = await Promise.all([first.spawnApi(), first.spawnWorker()]);
  const originals = await makeOriginals(first);
  await Promise.all(roles.map((role) => role.stop()));
  await rm(FILES, { recursive: true, force: true });
  await cp(first.files.folder, FILES, { recursive: true });

  const source = new URL(first.db.url).pathname.slice(1);
  for (const size of ['small', 'large'] as const) {
    await execute(`select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = '${source}'`);
    await execute(`create database draft template ${source}`);
    await fillLab(databaseUrl(server_url, 'draft'), size, originals);
    await execute(`alter database draft rename to ${nameOf(size)}`);
  }
}

/** Tables that are new since a lab was generated stay empty. */
async function updateSchema(url: string): Promise<void> {
  await using opened = new AsyncDisposableStack();
  const db = opened.adopt(connect(url), (own) => own.close());
  if (await db.row(sql`select from prisma.signatures where core_hash = ${CURRENT_SCHEMA}`)) return;
  console.error(`Updating a kept lab's schema. If that fails, delete ${FOLDER}`);
  execFileSync(process.execPath, ['scripts/prisma.ts', 'db', 'update', '--db', url], { cwd: ROOT, stdio: 'pipe' });
  await db.execute(sql`analyze`);
}

export interface KeptLabs extends AsyncDisposable {
  /** A throw-away copy. */
  open(size: Size): Promise<ProcessLab>;
}

export async function keptLabs(): Promise<KeptLabs> {
  await mkdir(FOLDER, { recursive: true });
  await using opened = new AsyncDisposableStack();
  const { url } = opened.use(await leaseEmbeddedDatabase(FOLDER));
  const server = opened.adopt(connect(url), (db) => db.close());
  const execute = (text: string): Promise<unknown> => server.execute(raw(text));

  const found = await server.rows<{ name: string }>(
    sql`select datname as name from pg_database where not datistemplate and datname <> 'postgres'`,
  );
  // What an interrupted pass or an earlier edition left goes.
  for (const { name } of found) if (!name.endsWith(EDITION)) await execute(`drop database ${name} with (force)`);
  if (!found.some(({ name }) => name === nameOf('large'))) {
    console.error(`Generating the labs in ${FOLDER}`);
    await execute(`drop database if exists ${nameOf('small')}`);
    console.error(`That took ${(await secondsOf(() => generate(url, execute))).toFixed(0)} s`);
  }

  async function open(size: Size): Promise<ProcessLab> {
    await updateSchema(databaseUrl(url, nameOf(size)));
    const lab = await startLab(url, nameOf(size));
    await cp(FILES, lab.files.folder, { recursive: true });
    return lab;
  }
  const running = opened.move();
  return { open, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
