import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { leaseEmbeddedDatabase } from '../apps/cli/src/embedded/lease.ts';
import { buildServer } from './bundle.ts';

/** A throw-away PostgreSQL, unless one is named. */
export async function provideTestServer(): Promise<AsyncDisposableStack> {
  const resources = new AsyncDisposableStack();
  if (!process.env.ASTROLABE_TEST_DATABASE_URL) {
    const folder = resources.use(await mkdtempDisposable(join(tmpdir(), 'astrolabe-tests-')));
    process.env.ASTROLABE_TEST_DATABASE_URL = resources.use(await leaseEmbeddedDatabase(folder.path)).url;
  }
  return resources;
}

export async function setup(): Promise<() => Promise<void>> {
  await buildServer();
  const server = await provideTestServer();
  return () => server.disposeAsync();
}
