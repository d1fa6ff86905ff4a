import { type Config, type ServerConfig } from '#config';
import { migrate } from '#db';
import { type Ready, stopped, stopSignal } from '../lifetime.ts';
import { returnMemoryWhenIdle } from '../memory.ts';
import { checkRedis, openDatabase } from '../services.ts';

interface Role extends Ready {
  /** Serves its metrics and readiness until disposed. */
  monitor(): Promise<Disposable>;
  stop(): Promise<void>;
}

/** Runs the API or a worker until it is told to stop. */
export async function runRole(given: Config, start: (config: ServerConfig) => Promise<Role>): Promise<never> {
  const signal = stopSignal();
  {
    await checkRedis(given).catch(({ message }: Error) => {
      console.error(`${message} Tasks run without it, but live output and schedules wait for it.`);
    });
    await using database = await openDatabase(given);
    await migrate(database.config.database_url);
    await using opened = new AsyncDisposableStack();
    const role = opened.adopt(await start(database.config), (running) => running.stop());
    if (given.metrics.port) opened.use(await role.monitor());
    returnMemoryWhenIdle();
    if (process.connected) process.send?.({ greeting: role.greeting } satisfies Ready);
    else if (!signal.aborted) console.log(role.greeting ?? 'The worker is running.');
    await stopped(signal);
  }
  // An action that ignores its signal must not keep the process alive.
  process.exit(0);
}
