import { setTimeout as sleep } from 'node:timers/promises';
import { clamp } from 'es-toolkit';
import type { Engine } from '../engine.ts';

const LOOK_MS = 1000;
const SHORTEST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 120_000;

/** Tells a worker when to stop writing. Nothing fails for want of room: it waits, and goes on by itself. */
export class DiskWatch {
  /** The data folder's disk is down to its reserve. */
  isFull = false;
  readonly #engine: Engine;
  readonly #stopping: AbortSignal;
  /** The present run of refused writes. */
  #spell = { began: 0, ends: 0 };

  constructor(engine: Engine, stopping: AbortSignal) {
    this.#engine = engine;
    this.#stopping = stopping;
  }

  /** Calls `onChange` whenever `isFull` changes. It has a loop of its own, since a network disk can hang. */
  async start(onChange: () => void): Promise<void> {
    await this.#look();
    void (async () => {
      while (await this.#wait(LOOK_MS)) if (await this.#look()) onChange();
    })();
  }

  /** After a write was refused on a disk that cannot be watched, such as the database's: waits longer each time. */
  async backOff(): Promise<void> {
    if (this.isFull) return;
    const now = performance.now();
    if (now > this.#spell.ends) {
      this.#spell.began = now;
      this.#engine.log.error(
        "A disk is full: the database's, the data folder's or the temporary folder's. Tasks wait for room",
      );
    }
    const ms = clamp((now - this.#spell.began) / 2, SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
    this.#spell.ends = now + ms + LONGEST_WAIT_MS;
    await this.#wait(ms);
  }

  #wait(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.#stopping }).catch(() => false);
  }

  async #look(): Promise<boolean> {
    const { files, log } = this.#engine;
    const room = await files.room().catch(() => undefined);
    if (!room || room.is_full === this.isFull) return false;
    this.isFull = room.is_full;
    const { free_bytes } = room;
    if (this.isFull) log.error({ free_bytes }, "The data folder's disk is full. Tasks wait for room");
    else log.info({ free_bytes }, "The data folder's disk has room again");
    return true;
  }
}
