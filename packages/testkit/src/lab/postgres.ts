import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Cluster } from '../../../../apps/cli/src/embedded/cluster.ts';
import { freePort } from './port.ts';

export interface TestPostgres extends AsyncDisposable {
  url: string;
  /** Stops it without a checkpoint, runs `meanwhile`, and lets it recover at the same address. */
  crash(meanwhile?: () => Promise<unknown>): Promise<void>;
}

/** A private PostgreSQL with its default, durable settings. */
export async function startPostgres(): Promise<TestPostgres> {
  await using opened = new AsyncDisposableStack();
  const cluster = new Cluster(opened.use(await mkdtempDisposable(join(tmpdir(), 'astrolabe-postgres-'))).path);
  const port = await freePort();
  await cluster.start(port);
  opened.defer(() => cluster.stop('immediate'));

  async function crash(meanwhile?: () => Promise<unknown>): Promise<void> {
    await cluster.stop('immediate');
    try {
      await meanwhile?.();
    } finally {
      await cluster.start(port);
    }
  }
  const running = opened.move();
  return { url: cluster.url(port), crash, [Symbol.asyncDispose]: () => running.disposeAsync() };
}
