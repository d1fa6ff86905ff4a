import 'reflect-metadata';
import type { Provider } from '@nestjs/common';
import { createLogger, type ServerConfig } from '#config';
import { connect, type Db, FileStore } from '#db';
import { controllers } from './controllers/index.ts';
import { CONFIG, DB, LOGGER } from './frame/index.ts';
import { serve } from './frame/server.ts';

export interface RunningApi {
  db: Db;
  stop: () => Promise<void>;
}

/** Serves the API and the web app on a migrated database. */
export async function startApi(config: ServerConfig): Promise<RunningApi> {
  await using opened = new AsyncDisposableStack();
  const logger = createLogger(config, 'api');
  const db = opened.adopt(connect(config.database_url), (connected) => connected.close());
  const providers: Provider[] = [
    { provide: CONFIG, useValue: config },
    { provide: LOGGER, useValue: logger },
    { provide: DB, useValue: db },
    { provide: FileStore, useValue: new FileStore(config.data_dir) },
  ];
  opened.use(await serve(config, logger, { controllers, providers }));
  const running = opened.move();
  return { db, stop: () => running.disposeAsync() };
}
