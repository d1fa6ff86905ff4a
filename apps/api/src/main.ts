import 'reflect-metadata';
import type { Provider } from '@nestjs/common';
import { createLogger, type ServerConfig } from '#config';
import { connect, FileStore } from '#db';
import { type Catalogue, Engine, Streams, Tasks } from '#engine';
import { catalogue as everything } from '#kinds';
import { controllers } from './controllers/index.ts';
import { CONFIG, DB, LOGGER } from './frame/index.ts';
import { serve, type Traffic } from './frame/server.ts';

export interface RunningApi {
  engine: Engine;
  streams: Streams;
  traffic: Traffic;
  stop: () => Promise<void>;
}

/** Serves the API and the web app on a migrated database. */
export async function startApi(config: ServerConfig, catalogue: Catalogue = everything): Promise<RunningApi> {
  await using opened = new AsyncDisposableStack();
  const logger = createLogger(config, 'api');
  const db = opened.adopt(connect(config.database_url), (connected) => connected.close());
  const engine = opened.use(await Engine.open({ db, config, catalogue, log: logger }));
  const streams = opened.use(await Streams.open(engine));
  const providers: Provider[] = [
    { provide: Engine, useValue: engine },
    { provide: Tasks, useValue: engine.tasks },
    { provide: Streams, useValue: streams },
    { provide: CONFIG, useValue: config },
    { provide: LOGGER, useValue: logger },
    { provide: DB, useValue: db },
    { provide: FileStore, useValue: engine.files },
  ];
  const { traffic } = opened.use(await serve(config, logger, { controllers, providers }));
  const running = opened.move();
  return { engine, streams, traffic, stop: () => running.disposeAsync() };
}
