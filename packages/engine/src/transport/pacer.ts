import { setTimeout as sleep } from 'node:timers/promises';
import { atMost } from './patience.ts';

/** Sends at once when idle, and otherwise once more after the last send and a gap. A failed send is dropped. */
export class Pacer {
  readonly #send: () => Promise<unknown>;
  readonly #gap_ms: number;
  #isOwed = false;
  #sending: Promise<void> | undefined;

  constructor(gap_ms: number, send: () => Promise<unknown>) {
    this.#gap_ms = gap_ms;
    this.#send = send;
  }

  request(): void {
    this.#isOwed = true;
    this.#sending ??= this.#drain();
  }

  /** Gives what is owed a moment to go out. */
  async flush(): Promise<void> {
    await atMost(1000, this.#sending);
  }

  async #drain(): Promise<void> {
    // Whatever else is requested in this turn goes with the first.
    await Promise.resolve();
    while (this.#isOwed) {
      this.#isOwed = false;
      await Promise.allSettled([this.#send(), sleep(this.#gap_ms)]);
    }
    this.#sending = undefined;
  }
}
