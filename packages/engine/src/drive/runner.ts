import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { compact, uniq } from 'es-toolkit';
import type pg from 'pg';
import { createPool, isOutage, type Sql, type SqlQueries, sql, sqlOn } from '#db';
import { transition } from '../api/transition.ts';
import { CRASHES_TO_SUSPECT } from '../core/advance.ts';
import { pause } from '../core/endings.ts';
import type { Change, Run } from '../core/records.ts';
import type { RunState } from '../core/state.ts';
import type { Engine } from '../engine.ts';
import { describeError, Interrupted, isForWantOfRoom } from '../errors.ts';
import { claimRuns, dueRuns, dueRunsOfOthers, releaseRuns } from '../store/claims.ts';
import { COMMIT_LANES, GroupCommit } from '../store/group-commit.ts';
import { atMost } from '../transport/patience.ts';
import { DiskWatch } from './disk-watch.ts';
import { type Crew, Drive } from './drive.ts';
import { Presence } from './presence.ts';
import { steer } from './steer.ts';

const SWEEP_MS = 500;
/** How long a stopping worker waits for the model replies that it has already paid for. */
const HANDOVER_MS = 5000;
/** Longer sleeps are left to the sweep. */
const TIMED_SLEEP_SECONDS = 60;

/** These statements only ever look rows up by key, which a plan made while the tables were empty would forget. */
const LOOKUPS_ONLY = {
  enable_seqscan: 'off',
  enable_bitmapscan: 'off',
  enable_hashjoin: 'off',
  enable_mergejoin: 'off',
  plan_cache_mode: 'force_generic_plan',
};

/** A worker's part of the engine: it claims due runs for its free slots and drives them. */
export class Runner {
  readonly #crew: Crew;
  readonly #pool: pg.Pool;
  readonly #db: SqlQueries;
  readonly #slots: number;
  readonly #disk: DiskWatch;
  readonly #drives = new Map<Drive, Promise<void>>();
  /** Runs whose drives ended with an outage of the database or a full disk. That counts as no crash of theirs. */
  readonly #cutOff = new Set<string>();
  readonly #stopping = new AbortController();
  /** Reasons to go to the database. */
  readonly #seen = { has_due: false, has_suspects: false, has_strays: false };
  #isReachable = true;
  /** The runs that take the next free slots, ahead of the queue. */
  #passedOver: Sql | undefined;
  #filling: Promise<void> | undefined;
  #caughtUp: PromiseWithResolvers<void> | undefined;
  #watching: Promise<void> | undefined;

  constructor(engine: Engine) {
    this.#slots = engine.config.worker.concurrency;
    this.#disk = new DiskWatch(engine, this.#stopping.signal);
    this.#pool = createPool(engine.db.url, { size: COMMIT_LANES + 2, settings: LOOKUPS_ONLY });
    this.#db = sqlOn(this.#pool);
    const commits = new GroupCommit(this.#db, (run, change) => this.#committed(run, change));
    this.#crew = { engine, commits, presence: new Presence(this.#pool, this.#slots) };
  }

  get driving(): number {
    return this.#drives.size;
  }

  /** Why it can take no runs, if it cannot. */
  get hindrance(): string | undefined {
    if (!this.#isReachable) return 'The database cannot be reached.';
    return this.#disk.isFull ? "The data folder's disk is full." : undefined;
  }

  async start(): Promise<void> {
    await this.#disk.start(() => this.#yieldIfFull());
    await this.#crew.engine.bus.subscribe('cancels', (id) => {
      for (const drive of this.#drives.keys()) if (drive.state.run.id === id) drive.interrupt(new Interrupted('taken'));
    });
    await this.#sweep();
    this.#watching = this.#watch();
  }

  /** Answers a wake-up. A worker that is full passes it on, and takes no other until it has caught up. */
  async wake(): Promise<void> {
    await this.#notice({ has_due: true });
    if (!this.#seen.has_due || this.#stopping.signal.aborted) return;
    this.#crew.engine.wakeUps.send();
    await (this.#caughtUp ??= Promise.withResolvers()).promise;
  }

  /** Hands every run over to the other workers. */
  async stop(): Promise<void> {
    if (this.#stopping.signal.aborted) return;
    this.#stopping.abort();
    this.#caughtUp?.resolve();
    await this.#filling;
    const drives = [...this.#drives];
    const deadline = setTimeout(() => drives.forEach(([drive]) => drive.abortCalls()), HANDOVER_MS);
    const handOvers = drives.map(async ([drive, ended]) => {
      drive.interrupt(new Interrupted('shutdown'));
      await ended;
      const { id, epoch } = drive.state.run;
      await releaseRuns(this.#db, sql`id = ${id} and epoch = ${epoch}`, { crashed: false, wait: true });
      this.#crew.engine.wakeUps.send();
    });
    await atMost(HANDOVER_MS + 1000, Promise.allSettled(handOvers));
    clearTimeout(deadline);
    await this.#watching;
    await this.#crew.presence.leave();
    await this.#pool.end();
  }

  async #watch(): Promise<void> {
    while (await sleep(SWEEP_MS, true, { signal: this.#stopping.signal }).catch(() => false)) {
      try {
        await this.#sweep();
        if (!this.#isReachable) this.#crew.engine.log.info('The database is back');
        this.#isReachable = true;
      } catch (err) {
        if (this.#isReachable) this.#crew.engine.log.warn({ err }, 'The database cannot be reached; trying again');
        this.#isReachable = false;
      }
    }
  }

  /** Finds whatever no message has told us of, so that losing every message only costs a moment. */
  async #sweep(): Promise<void> {
    const drives = [...this.#drives.keys()];
    const { taken, ...seen } = await this.#crew.presence.lookOut(drives.map(({ state }) => state.run));
    for (const place of taken) {
      const drive = drives[place - 1]!;
      if (!drive.state.released) drive.interrupt(new Interrupted('taken'));
    }
    // While there is a queue, people with nothing running here go first, so that nobody's burst starves the rest.
    const served = compact(drives.map(({ state }) => state.run.created_by));
    if (seen.has_due && served.length > 0) this.#passedOver = dueRunsOfOthers(uniq(served));
    void this.#notice(seen);
  }

  #notice({ has_due = false, has_suspects = false, has_strays = false }): Promise<void> {
    this.#seen.has_due ||= has_due;
    this.#seen.has_suspects ||= has_suspects;
    this.#seen.has_strays ||= has_strays;
    return (this.#filling ??= this.#fill());
  }

  /** The only place that claims and gives back, so that the two never overlap. */
  async #fill(): Promise<void> {
    const seen = this.#seen;
    // Lets the drives that end in the same commit free their slots first.
    await setImmediate();
    try {
      while (!this.#stopping.signal.aborted) {
        const free = this.#disk.isFull ? 0 : this.#slots - this.#drives.size;
        if (seen.has_strays) {
          seen.has_strays = false;
          if (await this.#releaseStrays()) seen.has_due = seen.has_suspects = true;
        } else if (free > 0 && seen.has_suspects && !this.#isQuarantining()) {
          seen.has_suspects = false;
          if (await this.#claim(1, dueRuns(true))) seen.has_suspects = true;
        } else if (free > 0 && this.#passedOver) {
          const due = this.#passedOver;
          this.#passedOver = undefined;
          await this.#claim(free, due);
        } else if (free > 0 && seen.has_due) {
          seen.has_due = false;
          if (await this.#claim(free, dueRuns(false))) seen.has_due = true;
        } else break;
      }
    } catch (err) {
      this.#crew.engine.log.debug({ err }, 'A claim failed; the sweep will try again');
    }
    this.#filling = undefined;
    if (seen.has_due) return;
    this.#caughtUp?.resolve();
    this.#caughtUp = undefined;
  }

  async #releaseStrays(): Promise<number> {
    const held = [...this.#drives.keys()].map(({ state }) => state.run.id);
    const strays = sql`worker_id = ${this.#crew.presence.id} and id <> all (${held})`;
    const cutOff = [...this.#cutOff];
    const excused = await releaseRuns(this.#db, sql`${strays} and id = any (${cutOff})`, { crashed: false });
    for (const id of cutOff) this.#cutOff.delete(id);
    return excused + (await releaseRuns(this.#db, strays, { crashed: true }));
  }

  /** A suspect is cleared as soon as it gets anywhere. Until then a second one would share its blame. */
  #isQuarantining(): boolean {
    return this.#drives.keys().some(({ state }) => state.run.crashes >= CRASHES_TO_SUSPECT);
  }

  /** Resolves to whether there may be more. */
  async #claim(most: number, due: Sql): Promise<boolean> {
    const worker_id = this.#crew.presence.id!;
    const states = await claimRuns(this.#db, worker_id, most, due);
    for (const state of states) this.#drive(state, worker_id);
    this.#yieldIfFull();
    return states.length === most;
  }

  #yieldIfFull(): void {
    if (this.#disk.isFull) for (const drive of this.#drives.keys()) drive.interrupt(new Interrupted('disk_full'));
  }

  #drive(state: RunState, worker_id: number): void {
    const drive = new Drive(this.#crew, state, worker_id);
    const ended = drive
      .hold(() => steer(drive))
      .then(async (interruption) => {
        if (interruption) await this.#judgeInterruption(drive, interruption);
        this.#drives.delete(drive);
        void this.#notice({ has_strays: interruption !== undefined });
      });
    this.#drives.set(drive, ended);
  }

  async #judgeInterruption(drive: Drive, interruption: unknown): Promise<void> {
    const { run } = drive.state;
    if (isForWantOfRoom(interruption)) {
      await this.#disk.backOff(run.id);
      return void this.#cutOff.add(run.id);
    }
    if (interruption instanceof Interrupted && interruption.why !== 'outage') return;
    if (await drive.wasCutOff()) this.#cutOff.add(run.id);
    else if (!(interruption instanceof Interrupted) && !isOutage(interruption)) await this.#park(run, interruption);
  }

  /** The run's data or its kind's code is at fault, so it is paused as it was last stored. */
  async #park({ id, epoch }: Run, err: unknown): Promise<void> {
    const { engine } = this.#crew;
    engine.log.error({ err, voyage_id: id }, 'A task could not be driven');
    await engine.db
      .transaction((tx) =>
        transition(engine, tx, sql`run.id = ${id} and epoch = ${epoch}`, (state) => pause(state, describeError(err))),
      )
      .catch((error: unknown) => engine.log.error({ err: error, voyage_id: id }, 'The task could not be paused'));
  }

  #committed(run: Run, change: Change): void {
    const { notices, pulse } = this.#crew.engine;
    notices.announce(run, change);
    pulse.emit('commit', run, change.events);
    const seconds = change.release?.wake_in;
    if (seconds == null || seconds > TIMED_SLEEP_SECONDS) return;
    setTimeout(() => void this.#notice({ has_due: true }), Math.ceil(seconds * 1000) + 1).unref();
  }
}
