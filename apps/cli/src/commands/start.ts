import { createLogger, loadConfig } from '#config';
import { stopped, stopSignal } from '../lifetime.ts';
import { returnMemoryWhenIdle } from '../memory.ts';
import { availablePort } from '../ports.ts';
import { checkRedis, openDatabase } from '../services.ts';
import { supervise } from '../supervisor.ts';

/** Holds the database and watches the two roles. They migrate, so that this process stays small. */
export async function start(): Promise<void> {
  const signal = stopSignal();
  const config = loadConfig();
  await checkRedis(config);
  await using database = await openDatabase(config, { exclusive: true });
  const port = await availablePort(config.host, config.port);
  if (signal.aborted) return;

  const env = { ...process.env, DATABASE_URL: database.config.database_url, PORT: String(port) };
  const logger = createLogger(config, 'start');
  const workerEnv = config.metrics.port ? { ...env, ASTROLABE_METRICS_PORT: `${config.metrics.port + 1}` } : env;
  const roles = [supervise('api', env, signal, logger), supervise('worker', workerEnv, signal, logger)];
  try {
    const [api] = await Promise.all(roles.map((role) => role.ready));
    if (!signal.aborted) console.log(`\n${api?.greeting}\nData is kept in ${config.data_dir}. Press Ctrl-C to stop.\n`);
    returnMemoryWhenIdle();
    await stopped(signal);
    console.log('Stopping. Unfinished tasks go on at the next start.');
  } finally {
    await Promise.all(roles.map((role) => role.stop()));
  }
}
