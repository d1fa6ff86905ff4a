import { spawnSync } from 'node:child_process';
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
export const hasRedis: boolean = !!program || spawnSync('docker', ['info'], { timeout: 5000 }).status === 0;

async function onThisMachine(server: string): Promise<{ url: string } & AsyncDisposable> {
  const port = await freePort();
  const child = new Child(server, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], { cwd: tmpdir() });
  await child.prints(/Ready to accept connections/);
  return { url: `redis://127.0.0.1:${port}`, [Symbol.asyncDispose]: () => child[Symbol.asyncDispose]() };
}

async function inContainer(): Promise<{ url: string } & AsyncDisposable> {
  const { GenericContainer } = await import('testcontainers');
  const container = await new GenericContainer('redis:8').withExposedPorts(6379).start();
  const url = `redis://${container.getHost()}:${container.getMappedPort(6379)}`;
  return { url, [Symbol.asyncDispose]: () => container[Symbol.asyncDispose]() };
}

/** A private Redis that keeps nothing on disk. */
export async function startRedis(): Promise<TestRedis> {
  const server = await (program ? onThisMachine(program) : inContainer());
  async function flush(): Promise<void> {
    const { Redis } = await import('ioredis');
    const redis = new Redis(server.url);
    await redis.flushall().finally(() => redis.disconnect());
  }
  return { ...server, flush };
}
