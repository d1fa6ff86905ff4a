import { type BackendFactory, createPostgresBackend, Queue, type QueueOptions } from 'bullmq';
import type { Config } from '#config';
import { redisPrefix } from './bus.ts';
import { Pacer } from './pacer.ts';
import { atMost } from './patience.ts';

export const WAKE_UP_QUEUE = 'wake-ups';
const GAP_MS = 10;

export type QueueSetup = QueueOptions & { backendFactory?: BackendFactory };

/** BullMQ on Redis where there is one, and on PostgreSQL otherwise. */
export function queueSetup({ redis_url }: Config, database_url: string): QueueSetup {
  const defaultJobOptions = { removeOnComplete: true, removeOnFail: true };
  if (redis_url) return { connection: { url: redis_url }, prefix: redisPrefix(database_url), defaultJobOptions };
  const connection = { connectionString: database_url, migrate: true, max: 2 };
  return { connection, backendFactory: createPostgresBackend, defaultJobOptions } as unknown as QueueSetup;
}

/** A job says only "some run is due". It has no id, so that none is ever swallowed by one that the queue still holds. */
export class WakeUps {
  readonly #queue: Queue;
  readonly #pacer = new Pacer(GAP_MS, () => this.#queue.add('wake', null));

  constructor(setup: QueueSetup) {
    this.#queue = new Queue(WAKE_UP_QUEUE, setup, setup.backendFactory as undefined).on('error', () => {});
  }

  async ready(): Promise<void> {
    await this.#queue.waitUntilReady();
  }

  send(): void {
    this.#pacer.request();
  }

  async close(): Promise<void> {
    await this.#pacer.flush();
    await atMost(1000, this.#queue.close());
  }
}
