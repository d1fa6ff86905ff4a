import { setTimeout as sleep } from 'node:timers/promises';
import { clamp } from 'es-toolkit';
import type { Engine } from '../engine.ts';

const LOOK_MS = 1000;
const SHORTEST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 120_000;
const REFUSED = "A disk is full: the database's, the data folder's or the temporary folder's. Tasks wait for room";

/** Tells a worker when to stop writing. Nothing fails for want of room: it waits, and goes on by itself. */
export class DiskWatch {
  /** The data folder's disk is down to its reserve. */
  isFull = false;
  readonly #engine: Engine;
  readonly #stopping: AbortSignal;
  /** For each run whose writes are being refused: since when, and when that counts as over. */
  readonly #spells = new Map<string, { began: number; ends: number }>();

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
  async backOff(run_id: string): Promise<void> {
    if (this.isFull) return;
    const now = performance.now();
    for (const [id, { ends }] of this.#spells) if (ends < now) this.#spells.delete(id);
    if (this.#spells.size === 0) this.#engine.log.error(REFUSED);
    const began = this.#spells.get(run_id)?.began ?? now;
    const ms = clamp((now - began) / 2, SHORTEST_WAIT_MS, LONGEST_WAIT_MS);
    this.#spells.set(run_id, { began, ends: now + ms + LONGEST_WAIT_MS });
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
