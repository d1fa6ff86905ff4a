import { spawnSync } from 'node:child_process';
import { tmpdir } from 'node:os';
import { Child } from './child.ts';
import { freePort } from './port.ts';
import { findProgram } from './programs.ts';

export interface TestRedis extends AsyncDisposable {
  url: string;
  /** Loses all that it holds. */
  flush(): Promise<void>;
  /** Stops it, runs `meanwhile`, and starts it again, empty, at the same address. */
  restart(meanwhile?: () => Promise<unknown>): Promise<void>;
}

const program = findProgram('redis-server', 'valkey-server');

/** For `describe.skipIf(!hasRedis)`. */
export const hasRedis: boolean = !!program || spawnSync('docker', ['info'], { timeout: 5000 }).status === 0;

async function onThisMachine(server: string, port: number): Promise<AsyncDisposable> {
  const child = new Child(server, ['--bind', '127.0.0.1', '--port', `${port}`, '--save', ''], { cwd: tmpdir() });
  await child.prints(/Ready to accept connections/);
  return child;
}

async function inContainer(port: number): Promise<AsyncDisposable> {
  const { GenericContainer } = await import('testcontainers');
  return new GenericContainer('redis:8').withExposedPorts({ container: 6379, host: port }).start();
}

/** A private Redis that keeps nothing on disk. */
export async function startRedis(): Promise<TestRedis> {
  const port = await freePort();
  const url = `redis://127.0.0.1:${port}`;
  const start = (): Promise<AsyncDisposable> => (program ? onThisMachine(program, port) : inContainer(port));
  let server = await start();
  const stop = async (): Promise<void> => server[Symbol.asyncDispose]();

  async function flush(): Promise<void> {
    const { Redis } = await import('ioredis');
    const redis = new Redis(url);
    await redis.flushall().finally(() => redis.disconnect());
  }
  async function restart(meanwhile?: () => Promise<unknown>): Promise<void> {
    await stop();
    await meanwhile?.();
    server = await start();
  }
  return { url, flush, restart, [Symbol.asyncDispose]: stop };
}
