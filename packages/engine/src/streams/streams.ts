import type { LiveEvent } from '#contract';
import { prepared, sql } from '#db';
import type { Engine } from '../engine.ts';
import type { Scope } from '../kind.ts';
import type { Notice } from '../transport/notices.ts';
import { type Frame, frame, readFrames } from './frames.ts';
import { Sights } from './sights.ts';
import { type Interest, PING_MS, Watcher } from './watcher.ts';

/** Finds the events whose notice was lost. */
const POLL_MS = 2000;

/** Files a watcher under a key, until the result is disposed of. */
function enlist(index: Map<string, Set<Watcher>>, key: string | undefined, watcher: Watcher): Disposable | undefined {
  if (!key) return undefined;
  const watchers = index.getOrInsertComputed(key, () => new Set()).add(watcher);
  return {
    [Symbol.dispose]() {
      watchers.delete(watcher);
      if (watchers.size === 0) index.delete(key);
    },
  };
}

/** The open event streams of one API process. A notice only says "look"; what is sent comes from the database. */
export class Streams implements AsyncDisposable {
  readonly engine: Engine;
  readonly #watchers = new Set<Watcher>();
  readonly #ofRun = new Map<string, Set<Watcher>>();
  /** Those who want hints. */
  readonly #ofUser = new Map<string, Set<Watcher>>();
  readonly #sights: Sights;
  /** Hints wait for each other, to keep their order. */
  #hinting = Promise.resolve();
  /** Viewers at the same place in a run share one read. */
  readonly #reads = new Map<string, Map<number, Promise<Frame[]>>>();
  readonly #poll = setInterval(() => void this.#lookForMissed().catch(() => {}), POLL_MS).unref();
  /** In case the notice of a change of access was lost. */
  readonly #forgetting = setInterval(() => this.#sights.forget(), PING_MS).unref();

  static async open(engine: Engine): Promise<Streams> {
    const streams = new Streams(engine);
    await engine.bus.subscribe(
      'notices',
      (message) => (JSON.parse(message) as Notice[]).forEach((notice) => streams.#deliver(notice)),
      () => streams.#resync(),
    );
    return streams;
  }

  private constructor(engine: Engine) {
    this.engine = engine;
    this.#sights = new Sights(engine.db);
  }

  get size(): number {
    return this.#watchers.size;
  }

  /** Text for a server-sent event stream, until `signal` fires or there is no more to say. */
  async *follow(interest: Interest, signal: AbortSignal): AsyncIterable<string> {
    const watcher = new Watcher(this, interest);
    using _ofRun = enlist(this.#ofRun, interest.voyage_id, watcher);
    using _ofUser = enlist(this.#ofUser, interest.hints && interest.viewer.id, watcher);
    this.#watchers.add(watcher);
    signal.addEventListener('abort', () => watcher.close());
    try {
      if (!signal.aborted) yield* watcher.frames();
    } finally {
      this.#watchers.delete(watcher);
    }
  }

  read(id: string, after: number): Promise<Frame[]> {
    const reads = this.#reads.getOrInsertComputed(id, () => new Map());
    return reads.getOrInsertComputed(after, () =>
      readFrames(this.engine.db, id, after).finally(() => {
        reads.delete(after);
        if (reads.size === 0 && this.#reads.get(id) === reads) this.#reads.delete(id);
      }),
    );
  }

  closeAll(): void {
    for (const watcher of this.#watchers) watcher.close();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    clearInterval(this.#poll);
    clearInterval(this.#forgetting);
    this.closeAll();
  }

  #look(id: string): void {
    // A read that is under way may have begun before the events that this is about.
    this.#reads.delete(id);
    this.#ofRun.get(id)?.forEach((watcher) => watcher.look());
  }

  #deliver(notice: Notice): void {
    if ('look' in notice) this.#look(notice.look);
    else if ('stream' in notice) this.#ofRun.get(notice.stream)?.forEach((watcher) => watcher.stream(notice.delta));
    else if ('hint' in notice) this.#hinting = this.#hinting.then(() => this.#hint(notice)).catch(() => this.#resync());
    else this.#doubt();
  }

  async #hint({ hint, scope }: { hint: LiveEvent; scope: Scope }): Promise<void> {
    const text = frame(hint.type, hint.data);
    for (const user_id of await this.#sights.whoSees(scope, [...this.#ofUser.keys()])) {
      this.#ofUser.get(user_id)?.forEach((watcher) => watcher.hint(text, scope.project_id));
    }
  }

  #doubt(): void {
    this.#sights.forget();
    this.#watchers.forEach((watcher) => watcher.doubt());
  }

  #resync(): void {
    this.#sights.forget();
    this.#watchers.forEach((watcher) => watcher.resync());
  }

  async #lookForMissed(): Promise<void> {
    const ids = [...this.#ofRun.keys()];
    if (ids.length === 0) return;
    const runs = await this.engine.db.rows<{ id: string; last_event_id: number }>(
      prepared(sql`select id, (select last_event_id from voyage_runs where id = watched.id)
        from unnest(${ids}::uuid[]) watched(id)`),
    );
    for (const { id, last_event_id } of runs) {
      const audience = this.#ofRun.get(id)?.values();
      if (audience?.some((watcher) => watcher.isBehind(last_event_id))) this.#look(id);
    }
  }
}
