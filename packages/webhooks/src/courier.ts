import { setTimeout as sleep } from 'node:timers/promises';
import { prepared, sql } from '#db';
import { atMost, type Engine } from '#engine';
import { collect } from './collect.ts';
import { deliverNext } from './deliveries.ts';
import type { WebhookRow } from './settings.ts';

const LOOK_MS = 1000;
/** While none of this worker's tasks moves and nothing is sent, it looks only once in this many times. */
const QUIET_ROUNDS = 10;
/** The database may be away. */
const STOP_MS = 2000;

/** In each worker: finds events and delivers them. Each webhook has a lane of its own, so a slow one delays no other. */
export class Courier implements AsyncDisposable {
  readonly #engine: Engine;
  readonly #stopping = new AbortController();
  readonly #lanes = new Map<string, Promise<void>>();
  readonly #rounds: Promise<void>;
  #roundsSinceNews = 0;

  constructor(engine: Engine) {
    this.#engine = engine;
    engine.pulse.on('commit', (_, events) => {
      if (events.some(({ type }) => type === 'status')) this.#roundsSinceNews = 0;
    });
    this.#rounds = this.#goRound();
  }

  async #goRound(): Promise<void> {
    while (await sleep(LOOK_MS, true, { signal: this.#stopping.signal }).catch(() => false)) {
      if (++this.#roundsSinceNews > QUIET_ROUNDS && this.#roundsSinceNews % QUIET_ROUNDS > 0) continue;
      const enabled = this.#engine.db.rows<WebhookRow>(prepared(sql`select * from webhooks where enabled`));
      // Other parts of the worker report a database that is away.
      for (const webhook of await enabled.catch(() => [])) {
        await collect(this.#engine, webhook).catch((error: unknown) => this.#report(error));
        void this.#lanes.getOrInsertComputed(webhook.id, (id) => this.#drain(id).finally(() => this.#lanes.delete(id)));
      }
    }
  }

  /** A failure ends the round, which keeps a long queue from hammering a receiver that is down. */
  async #drain(webhook_id: string): Promise<void> {
    const { signal } = this.#stopping;
    try {
      while (!signal.aborted) {
        const outcome = await deliverNext(this.#engine, webhook_id, signal);
        if (outcome) this.#roundsSinceNews = 0;
        if (outcome?.error !== null) return;
      }
    } catch (error) {
      this.#report(error);
    }
  }

  #report(err: unknown): void {
    if (!this.#stopping.signal.aborted)
      this.#engine.log.warn({ err }, 'A webhook could not be served; it will be tried again');
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#stopping.abort();
    await atMost(STOP_MS, Promise.all([this.#rounds, ...this.#lanes.values()]));
  }
}
