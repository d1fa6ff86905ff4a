import { tmpdir } from 'node:os';
import { Child } from './child.ts';
import { freePort } from './port.ts';
import { findProgram } from './programs.ts';

export interface TestRedis extends AsyncDisposable {
  url: string;
  /** Loses all that it holds. */
  flush(): Promise<void>;
}

const program = findProgram('redis-server', 'valkey-server');

/** For `describe.skipIf(!hasRedis)`. */
export const hasRedis: boolean = !!program;

async function onThisMachine(server: string): Promise<{ url: string } & AsyncDisposable> {
  const port = await freePort();
  const child = new Child(server, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], { cwd: tmpdir() });
  await child.prints(/Ready to accept connections/);
  return { url: `redis://127.0.0.1:${port}`, [Symbol.asyncDispose]: () => child[Symbol.asyncDispose]() };
}

/** A private Redis that keeps nothing on disk. */
export async function startRedis(): Promise<TestRedis> {
  const server = await onThisMachine(program!);
  async function flush(): Promise<void> {
    const { Redis } = await import('ioredis');
    const redis = new Redis(server.url);
    await redis.flushall().finally(() => redis.disconnect());
  }
  return { ...server, flush };
}
