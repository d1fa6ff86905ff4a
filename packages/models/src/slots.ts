export interface Slot {
  /** The provider pushed back during this call. */
  shrink(): void;
  /** The call succeeded. */
  grow(): void;
  release(): void;
}

const GROWTH_PER_SUCCESS = 0.25;

/** One provider's calls in flight: halved when it pushes back, regrown as calls succeed, shared fairly. */
export class Slots {
  #ceiling = 1;
  #limit = Infinity;
  #taken = 0;
  /** Counts shrinks, so that a burst of refusals to calls sent together halves the limit once. */
  #generation = 0;
  /** In order of whose turn is next. */
  readonly #queues = new Map<string, Set<() => void>>();

  take(ceiling: number, queue: string, signal: AbortSignal): Promise<Slot> {
    signal.throwIfAborted();
    this.#ceiling = ceiling;
    const { promise, resolve, reject } = Promise.withResolvers<Slot>();
    const waiters = this.#queues.getOrInsertComputed(queue, () => new Set());
    const admit = (): void => {
      signal.removeEventListener('abort', leave);
      resolve(this.#slot());
    };
    const leave = (): void => {
      waiters.delete(admit);
      if (waiters.size === 0) this.#queues.delete(queue);
      reject(signal.reason);
    };
    waiters.add(admit);
    signal.addEventListener('abort', leave, { once: true });
    this.#admitWaiters();
    return promise;
  }

  get #allowed(): number {
    return Math.min(this.#limit, this.#ceiling);
  }

  #admitWaiters(): void {
    // A queue that is put back goes to the end of the map, where this loop meets it again.
    for (const [queue, waiters] of this.#queues) {
      if (this.#taken + 1 > this.#allowed) return;
      const admit = waiters.values().next().value!;
      waiters.delete(admit);
      this.#queues.delete(queue);
      if (waiters.size > 0) this.#queues.set(queue, waiters);
      admit();
    }
  }

  #slot(): Slot {
    const generation = this.#generation;
    this.#taken++;
    return {
      shrink: () => {
        if (generation !== this.#generation) return;
        this.#generation++;
        this.#limit = Math.max(1, this.#allowed / 2);
      },
      grow: () => {
        this.#limit += GROWTH_PER_SUCCESS;
      },
      release: () => {
        this.#taken--;
        this.#admitWaiters();
      },
    };
  }
}
