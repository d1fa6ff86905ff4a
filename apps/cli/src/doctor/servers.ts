import { once } from 'node:events';
import { sumBy } from 'es-toolkit';
import type { Config, ServerConfig } from '#config';
import { CURRENT_SCHEMA, type Db, FileStore, schemaOf, sql } from '#db';
import { workerHealth } from '#engine';
import { checkRedis } from '../services.ts';
import { megabytes } from '../sizes.ts';
import { fail, type Finding, ok, warn } from './finding.ts';

const LONG_WAIT_SECONDS = 60;
const NOTICE_MS = 5000;
const BUSY_SHARE = 0.8;

interface Server {
  version: string;
  bytes: number;
  is_durable: boolean;
  is_read_only: boolean;
  connections: number;
  max_connections: number;
}

export async function checkDatabase(db: Db): Promise<Finding> {
  if ((await schemaOf(db.url)) !== CURRENT_SCHEMA) {
    return fail('Database', "It lacks this version's tables.", 'Run `astrolabe migrate`, or start Astrolabe.');
  }
  const server = await db.row<Server>(sql`select split_part(current_setting('server_version'), ' ', 1) as version,
    pg_database_size(current_database()) as bytes,
    current_setting('fsync') = 'on' and current_setting('synchronous_commit') <> 'off' as is_durable,
    current_setting('transaction_read_only') = 'on' as is_read_only,
    (select sum(numbackends) from pg_stat_database) as connections,
    current_setting('max_connections')::int as max_connections`);
  const { version, bytes, is_durable, is_read_only, connections, max_connections } = server!;
  const message = `PostgreSQL ${version}, ${megabytes(bytes)}, ${connections} of ${max_connections} connections in use.`;
  if (is_read_only)
    return fail(
      'Database',
      'It takes no writes.',
      'Point DATABASE_URL at the primary server, and check that its disk has room.',
    );
  if (!is_durable)
    return warn('Database', `${message} A power cut can lose tasks.`, 'Turn fsync and synchronous_commit on.');
  if (connections > max_connections * BUSY_SHARE)
    return warn('Database', message, 'Raise max_connections, or run fewer processes.');
  return ok('Database', message);
}

export async function checkQueue(config: Config, db: Db): Promise<Finding> {
  if (config.redis_url) {
    return checkRedis(config).then(
      () => ok('Queue', 'Redis answers.'),
      ({ message }: Error) =>
        fail(
          'Queue',
          `${message} Schedules and live output wait for it.`,
          'Start Redis, or correct or unset REDIS_URL.',
        ),
    );
  }
  if (await hearsNotices(db)) return ok('Queue', 'PostgreSQL passes on notifications.');
  return fail(
    'Queue',
    'PostgreSQL passes on no notifications.',
    'Connect directly, or through a pooler in session mode.',
  );
}

async function hearsNotices(db: Db): Promise<boolean> {
  const listener = await db.pool.connect();
  try {
    await listener.query('listen astrolabe_doctor');
    const heard = once(listener, 'notification', { signal: AbortSignal.timeout(NOTICE_MS) }).then(
      () => true,
      () => false,
    );
    await db.execute(sql`notify astrolabe_doctor`);
    return await heard;
  } finally {
    listener.release(true);
  }
}

export async function checkWorkers(config: ServerConfig, db: Db): Promise<Finding> {
  const files = new FileStore(config.data_dir);
  const { workers, queued, longest_queued_seconds } = await workerHealth({ db, config, files });
  const add = 'add one with `astrolabe worker`';
  if (workers.length === 0) {
    return fail('Workers', `None is running. Queued tasks: ${queued}.`, `Run \`astrolabe start\`, or ${add}.`);
  }
  const [slots, driving] = [sumBy(workers, (each) => each.slots), sumBy(workers, (each) => each.driving)];
  const message = `${workers.length} running, with ${driving} of ${slots} slots in use. Queued tasks: ${queued}.`;
  if ((longest_queued_seconds ?? 0) < LONG_WAIT_SECONDS) return ok('Workers', message);
  const fix =
    driving < slots
      ? "Look in the workers' logs for why they take no tasks."
      : `Raise ASTROLABE_WORKER_CONCURRENCY, or ${add}.`;
  return warn('Workers', `${message} One has waited for over a minute.`, fix);
}
