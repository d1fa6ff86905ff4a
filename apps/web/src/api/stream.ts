import type { LiveEvent, VoyageEvent } from '#contract';
import { urlOf } from '#contract/client';

/** `lost` is our own: the connection broke, and a `resync` follows once it is back. */
export type StreamEvent = (VoyageEvent & { id: number }) | LiveEvent | { type: 'lost' };
type Listener = (event: StreamEvent) => void;

const IS_STORED: Record<(VoyageEvent | LiveEvent)['type'], boolean> = {
  status: true,
  step: true,
  log: true,
  llm_start: true,
  llm_end: true,
  message: true,
  llm_delta: false,
  'voyage.status': false,
  'voyage.progress': false,
  'voyage.deleted': false,
  'gate.created': false,
  'gate.decided': false,
  'idea.changed': false,
  resync: false,
};

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 4000;

/** The tab's one connection: hints about everything, and every event of the task that is open. */
class Stream {
  readonly #listeners = new Set<Listener>();
  #followed: { voyage_id: string; after: number } | undefined;
  #source: EventSource | undefined;
  #timer: number | undefined;
  #failures = 0;
  #isWanted = false;

  listen(listener: Listener): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Adds the task's events after the given one, each exactly once, however often the connection breaks. */
  follow(voyage_id: string, after: number): () => void {
    this.#followed = { voyage_id, after };
    this.#reconnect();
    return () => {
      this.#followed = undefined;
      this.#reconnect();
    };
  }

  open(): () => void {
    this.#isWanted = true;
    this.#reconnect();
    return () => {
      this.#isWanted = false;
      this.#reconnect();
    };
  }

  #reconnect(afterMilliseconds = 0): void {
    this.#source?.close();
    clearTimeout(this.#timer);
    if (this.#isWanted) this.#timer = window.setTimeout(() => this.#connect(), afterMilliseconds);
  }

  #connect(): void {
    const followed = this.#followed;
    const source = (this.#source = new EventSource(urlOf('GET /events', { query: followed })));
    for (const [type, isStored] of Object.entries(IS_STORED)) {
      source.addEventListener(type, ({ data, lastEventId }: MessageEvent<string>) => {
        const id = Number(lastEventId);
        if (isStored && followed) followed.after = Math.max(followed.after, id);
        this.#emit({ id, type, data: JSON.parse(data) } as StreamEvent);
      });
    }
    source.onopen = () => {
      this.#failures = 0;
      this.#emit({ type: 'resync', data: {} });
    };
    // EventSource would give up for good on a proxy's 502, so the retries are ours.
    source.onerror = () => {
      if (this.#failures > 0) this.#emit({ type: 'lost' });
      this.#reconnect(Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.#failures++));
    };
  }

  #emit(event: StreamEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}

export const stream = new Stream();
