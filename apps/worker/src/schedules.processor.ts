import { InjectQueue, OnWorkerEvent, Processor, WorkerHost } from '@nestjs/bullmq';
import type { OnApplicationBootstrap, OnModuleDestroy } from '@nestjs/common';
import type { Job, Queue } from 'bullmq';
import { isOutage } from '#db';
import { Engine } from '#engine';

export const SCHEDULE_QUEUE = 'schedules';

/** Redis may lose the schedulers at any time. */
const RESTORE_MS = 60_000;

@Processor(SCHEDULE_QUEUE, { concurrency: 4 })
export class SchedulesProcessor extends WorkerHost implements OnApplicationBootstrap, OnModuleDestroy {
  readonly #stopping = new AbortController();
  readonly #timers = [
    setInterval(() => void this.#restore().catch((error: Error) => this.onError(error)), RESTORE_MS).unref(),
  ];

  constructor(
    private readonly engine: Engine,
    @InjectQueue(SCHEDULE_QUEUE) private readonly queue: Queue,
  ) {
    super();
    queue.on('error', (error) => this.onError(error));
  }

  async process({ name }: Pick<Job, 'name'>): Promise<void> {
    const { catalogue, log } = this.engine;
    const schedule = catalogue.schedules.find((known) => known.name === name);
    if (!schedule) return;
    await schedule.run(this.engine, new Date(), this.#stopping.signal).catch((err: unknown) => {
      // Other parts of the worker report a database that is away.
      if (!this.#stopping.signal.aborted && !isOutage(err))
        log.warn({ err, schedule: name }, 'A scheduled check failed; it will run again');
    });
  }

  /** Tasks need not wait for a Redis that is away. */
  async onApplicationBootstrap(): Promise<void> {
    for (const schedule of this.engine.catalogue.schedules) {
      if (!('every_seconds' in schedule)) continue;
      this.#timers.push(setInterval(() => void this.process(schedule), schedule.every_seconds * 1000).unref());
    }
    if (this.engine.config.redis_url) this.#catchUp().catch((error: Error) => this.onError(error));
    else await this.#catchUp();
  }

  onModuleDestroy(): void {
    this.#timers.forEach(clearInterval);
    this.#stopping.abort();
  }

  @OnWorkerEvent('error')
  onError(err: Error): void {
    this.engine.log.debug({ err }, 'The queue of schedules failed');
  }

  /** Each check runs once now, to make up for downtime. */
  async #catchUp(): Promise<void> {
    await this.#restore();
    await this.queue.addBulk(this.engine.catalogue.schedules.map(({ name }) => ({ name, data: null })));
  }

  async #restore(): Promise<void> {
    const present = await this.queue.getJobSchedulers();
    const schedules = this.engine.catalogue.schedules.filter((schedule) => 'cron' in schedule);
    for (const { key } of present) {
      if (!schedules.some(({ name }) => name === key)) await this.queue.removeJobScheduler(key);
    }
    for (const { name, cron } of schedules) {
      if (present.some(({ key, pattern }) => key === name && pattern === cron)) continue;
      await this.queue.upsertJobScheduler(name, { pattern: cron, tz: 'UTC' }, { name });
    }
  }
}
