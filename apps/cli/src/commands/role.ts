import { type Config, type ServerConfig } from '#config';
import { migrate } from '#db';
import { type Ready, stopped, stopSignal } from '../lifetime.ts';
import { returnMemoryWhenIdle } from '../memory.ts';
import { checkRedis, openDatabase } from '../services.ts';

type Start = (config: ServerConfig) => Promise<Ready & { stop(): Promise<void> }>;

/** Runs the API or a worker until it is told to stop. */
export async function runRole(given: Config, start: Start): Promise<never> {
  const signal = stopSignal();
  {
    await checkRedis(given).catch(({ message }: Error) => {
      console.error(`${message} Tasks run without it, but live output and schedules wait for it.`);
    });
    await using database = await openDatabase(given);
    await migrate(database.config.database_url);
    const role = await start(database.config);
    returnMemoryWhenIdle();
    if (process.connected) process.send?.({ greeting: role.greeting } satisfies Ready);
    else if (!signal.aborted) console.log(role.greeting ?? 'The worker is running.');
    await stopped(signal);
    await role.stop();
  }
  // An action that ignores its signal must not keep the process alive.
  process.exit(0);
}
