import { isRefusal, type SqlQueries } from '#db';
import type { Change, Run } from '../core/records.ts';
import type { RunState } from '../core/state.ts';
import { Interrupted, interruptionBy } from '../errors.ts';
import { commitEntries, type Entry, toEntry } from './commit.ts';

/** While the database writes one group, the worker prepares the next. */
export const COMMIT_LANES = 2;
const MAX_GROUP_RUNS = 25;
const MAX_GROUP_CHARS = 4_000_000;

interface Member extends Entry {
  state: RunState;
  change: Change;
  saved: PromiseWithResolvers<void>;
}

/** Commits the changes of concurrent runs together, and those of one run in order. */
export class GroupCommit {
  readonly #db: SqlQueries;
  readonly #onCommitted: (run: Run, change: Change) => void;
  readonly #waiting = new Map<RunState, PromiseWithResolvers<void>>();
  readonly #sent = new Set<RunState>();
  /** Once a change is lost, no later one of that state may follow it. */
  readonly #broken = new WeakMap<RunState, unknown>();
  #busyLanes = 0;
  #isScheduled = false;

  constructor(db: SqlQueries, onCommitted: (run: Run, change: Change) => void) {
    this.#db = db;
    this.#onCommitted = onCommitted;
  }

  /** Resolves when all that has changed so far is durable. */
  save(state: RunState): Promise<void> {
    const { promise } = this.#waiting.getOrInsertComputed(state, () => Promise.withResolvers());
    this.#schedule();
    return promise;
  }

  #schedule(): void {
    if (this.#isScheduled || this.#waiting.size === 0) return;
    this.#isScheduled = true;
    setImmediate(() => {
      this.#isScheduled = false;
      while (this.#busyLanes < COMMIT_LANES) {
        const group = this.#nextGroup();
        if (group.length === 0) return;
        this.#busyLanes++;
        void this.#write(group).then(() => {
          this.#busyLanes--;
          this.#schedule();
        });
      }
    });
  }

  #nextGroup(): Member[] {
    const group: Member[] = [];
    let chars = 0;
    for (const [state, saved] of this.#waiting) {
      if (this.#sent.has(state)) continue;
      this.#waiting.delete(state);
      try {
        if (this.#broken.has(state)) throw this.#broken.get(state);
        const change = state.takeChange();
        const entry = toEntry(state.run, change);
        this.#sent.add(state);
        chars += entry.json.length;
        if (group.push({ ...entry, state, change, saved }) === MAX_GROUP_RUNS || chars > MAX_GROUP_CHARS) break;
      } catch (error) {
        this.#fail({ state, saved }, error);
      }
    }
    return group;
  }

  async #write(group: Member[]): Promise<void> {
    let written: Map<string, number>;
    try {
      written = await commitEntries(this.#db, group);
    } catch (error) {
      // One run's bad data must not cost the others their commit.
      if (isRefusal(error) && group.length > 1) for (const member of group) await this.#write([member]);
      else for (const member of group) this.#fail(member, isRefusal(error) ? error : interruptionBy(error));
      return;
    }
    for (const member of group) {
      if (written.get(member.id) !== member.epoch) {
        this.#fail(member, new Interrupted('taken'));
        continue;
      }
      this.#sent.delete(member.state);
      this.#onCommitted(member.state.run, member.change);
      member.saved.resolve();
    }
  }

  #fail({ state, saved }: Pick<Member, 'state' | 'saved'>, error: unknown): void {
    this.#sent.delete(state);
    this.#broken.set(state, error);
    saved.reject(error);
  }
}
