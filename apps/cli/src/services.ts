import { existsSync } from 'node:fs';
import pg from 'pg';
import { type Config, type ServerConfig, StartupError } from '#config';
import { clusterFolder } from './embedded/cluster.ts';
import { leaseEmbeddedDatabase } from './embedded/lease.ts';

const CONNECT_TIMEOUT_MS = 5000;
const OLDEST_POSTGRES = 150_000;

/** False until the embedded database has been made. */
export const hasDatabase = ({ database_url, data_dir }: Config): boolean =>
  !!database_url || existsSync(clusterFolder(data_dir));

/** The configuration with a database that answers: the given one, or the embedded one until disposed. */
export async function openDatabase(
  config: Config,
  options?: { exclusive: boolean },
): Promise<{ config: ServerConfig } & AsyncDisposable> {
  if (config.database_url) {
    await checkPostgres(config.database_url);
    return { config: { ...config, database_url: config.database_url }, [Symbol.asyncDispose]: async () => {} };
  }
  const { url, ...lease } = await leaseEmbeddedDatabase(config.data_dir, options);
  return { config: { ...config, database_url: url }, ...lease };
}

async function checkPostgres(url: string): Promise<void> {
  const client = new pg.Client({ connectionString: url, connectionTimeoutMillis: CONNECT_TIMEOUT_MS });
  await client.connect().catch((error: Error) => unreachable('DATABASE_URL', url, error));
  const { rows } = await client.query<{ version: number; encoding: string }>(
    `SELECT current_setting('server_version_num')::int AS version, current_setting('server_encoding') AS encoding`,
  );
  await client.end();
  const { version, encoding } = rows[0]!;
  if (version < OLDEST_POSTGRES) throw new StartupError('DATABASE_URL must name PostgreSQL 15 or newer.');
  if (encoding !== 'UTF8') throw new StartupError(`DATABASE_URL must name a UTF8 database; this one is ${encoding}.`);
}

export async function checkRedis({ redis_url }: Config): Promise<void> {
  if (!redis_url) return;
  const { Redis } = await import('ioredis');
  const redis = new Redis(redis_url, { lazyConnect: true, retryStrategy: () => null });
  try {
    await new Promise((resolve, reject) => {
      AbortSignal.timeout(CONNECT_TIMEOUT_MS).addEventListener('abort', () => reject(new Error('no answer')));
      redis.on('error', reject).ping().then(resolve, reject);
    });
  } catch (error) {
    unreachable('REDIS_URL', redis_url, error as Error);
  } finally {
    redis.disconnect();
  }
}

function unreachable(variable: string, url: string, cause: NodeJS.ErrnoException): never {
  const reason = cause.syscall || !cause.message ? cause.code : cause.message;
  throw new StartupError(`Cannot connect to ${variable} at ${new URL(url).host} (${reason}).`, { cause });
}
