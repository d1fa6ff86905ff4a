import 'reflect-metadata';
import { BullModule } from '@nestjs/bullmq';
import { Module } from '@nestjs/common';
import { NestFactory } from '@nestjs/core';
import { createLogger, type ServerConfig } from '#config';
import { isIn } from '#contract';
import { connect } from '#db';
import { atMost, type Catalogue, Engine, queueSetup, Runner, WAKE_UP_QUEUE } from '#engine';
import { catalogue as everything } from '#kinds';
import { Courier } from '#webhooks';
import { SCHEDULE_QUEUE, SchedulesProcessor } from './schedules.processor.ts';
import { WakeUpsProcessor } from './wake-ups.processor.ts';

const QUEUE_CLOSE_MS = 2000;

@Module({ providers: [WakeUpsProcessor, SchedulesProcessor] })
class WorkerModule {}

export interface RunningWorker {
  engine: Engine;
  runner: Runner;
  stop: () => Promise<void>;
}

/** Without goals or reasons, which are for those who may see the task. */
function logRests({ pulse, log }: Engine): void {
  pulse.on('commit', ({ id, kind }, events) => {
    for (const { type, data } of events) {
      if (type !== 'status' || isIn('active', data.status)) continue;
      const message = isIn('waiting', data.status) ? 'A task waits for a person' : 'A task has ended';
      log.info({ voyage_id: id, kind, status: data.status }, message);
    }
  });
}

/** Drives runs and hosts the schedules, on a migrated database. */
export async function startWorker(config: ServerConfig, catalogue: Catalogue = everything): Promise<RunningWorker> {
  await using opened = new AsyncDisposableStack();
  const db = opened.adopt(connect(config.database_url), (connected) => connected.close());
  const engine = opened.use(await Engine.open({ db, config, catalogue, log: createLogger(config, 'worker') }));
  logRests(engine);
  const runner = new Runner(engine);
  opened.defer(() => runner.stop());
  await runner.start();
  opened.use(new Courier(engine));

  const module = {
    module: WorkerModule,
    imports: [
      BullModule.forRoot(queueSetup(config, db.url)),
      BullModule.registerQueue({ name: WAKE_UP_QUEUE }, { name: SCHEDULE_QUEUE }),
    ],
    providers: [
      { provide: Engine, useValue: engine },
      { provide: Runner, useValue: runner },
    ],
  };
  const app = await NestFactory.createApplicationContext(module, { logger: false, abortOnError: false });
  opened.defer(async () => {
    // The runs go first, as the queue waits for the job in hand, and for ever for a Redis that is away.
    await runner.stop();
    await atMost(QUEUE_CLOSE_MS, app.close());
  });
  const running = opened.move();
  return { engine, runner, stop: () => running.disposeAsync() };
}
