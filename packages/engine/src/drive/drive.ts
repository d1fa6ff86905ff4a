import { setMaxListeners } from 'node:events';
import { isDiskFull, isOutage } from '#db';
import type { RunState } from '../core/state.ts';
import type { Engine } from '../engine.ts';
import { Interrupted, interruptionBy, isForWantOfRoom } from '../errors.ts';
import type { Kind } from '../kind.ts';
import type { GroupCommit } from '../store/group-commit.ts';
import type { Presence } from './presence.ts';

const FLUSH_MS = 50;
const WAITING_FOR_ROOM = "Paused: the server's disk is full. The task goes on by itself once an admin has made room.";

/** What the drives of one worker share. */
export interface Crew {
  engine: Engine;
  commits: GroupCommit;
  presence: Presence;
}

/** One worker's hold on one run, from its claim until it rests or is interrupted. */
export class Drive {
  readonly engine: Engine;
  readonly state: RunState;
  readonly worker_id: number;
  readonly #crew: Crew;
  readonly #work = new AbortController();
  readonly #ended = Promise.withResolvers<void>();
  readonly #calls = new Set<Promise<unknown>>();
  #callAbort: AbortController | undefined;
  #flushTimer: NodeJS.Timeout | undefined;
  #interruption: unknown;
  #connection: number;

  constructor(crew: Crew, state: RunState, worker_id: number) {
    this.#crew = crew;
    this.engine = crew.engine;
    this.state = state;
    this.worker_id = worker_id;
    this.#connection = crew.presence.connections;
  }

  get kind(): Kind {
    return this.engine.kind(this.state.run.kind);
  }

  get signal(): AbortSignal {
    setMaxListeners(0, this.#work.signal);
    return this.#work.signal;
  }

  /** Calls in flight outlive `signal` for as long as their replies can still be stored. */
  get callSignal(): AbortSignal {
    const { signal } = (this.#callAbort ??= new AbortController());
    setMaxListeners(0, signal);
    return signal;
  }

  /** Runs `work` until it ends or is interrupted, even if it ignores its signal. Resolves to the interruption. */
  async hold(work: () => Promise<void>): Promise<unknown> {
    work().then(this.#ended.resolve, (error: unknown) => this.interrupt(error));
    await this.#ended.promise;
    clearTimeout(this.#flushTimer);
    await this.callsEnded();
    if (isForWantOfRoom(this.#interruption) && !this.state.released)
      this.state.log('warning', WAITING_FOR_ROOM, this.state.steps[0]);
    // The lines of the last calls. A run that has been taken refuses them.
    if (this.#interruption instanceof Interrupted && this.state.change.events.length > 0) {
      await this.#crew.commits.save(this.state).catch(() => {});
    }
    return this.#interruption;
  }

  interrupt(reason: unknown): void {
    this.#interruption ??= reason;
    this.#work.abort(reason);
    if (reason instanceof Interrupted && reason.why === 'taken') this.abortCalls();
    this.#ended.resolve();
  }

  abortCalls(): void {
    (this.#callAbort ??= new AbortController()).abort(this.#interruption);
  }

  throwIfInterrupted(): void {
    if (this.#interruption) throw this.#interruption;
  }

  track<Reply>(call: Promise<Reply>): Promise<Reply> {
    this.#calls.add(call);
    return call.finally(() => this.#calls.delete(call));
  }

  async callsEnded(): Promise<void> {
    while (this.#calls.size > 0) await Promise.allSettled(this.#calls);
  }

  async commit(): Promise<void> {
    this.throwIfInterrupted();
    clearTimeout(this.#flushTimer);
    this.#flushTimer = undefined;
    try {
      await this.#crew.commits.save(this.state);
    } catch (error) {
      this.interrupt(error);
      throw error;
    }
  }

  /** For log lines and progress, which need not hold up the work. */
  commitSoon(): void {
    if (this.state.released || this.#interruption) return;
    this.#flushTimer ??= setTimeout(() => void this.commit().catch(() => {}), FLUSH_MS);
  }

  /** Earlier outages have no bearing on the work that starts now. */
  beginWork(): void {
    this.throwIfInterrupted();
    this.#connection = this.#crew.presence.connections;
  }

  /** Whether the worker has lost the database since this work began. */
  async wasCutOff(): Promise<boolean> {
    return !(await this.#crew.presence.heldSince(this.#connection));
  }

  /** A failure that may be the database's or the disk's is not held against a step: the drive ends, and the step is entered again. */
  async ruleOutOutage(error?: unknown): Promise<void> {
    this.throwIfInterrupted();
    if (error instanceof Interrupted) this.interrupt(error);
    else if (isDiskFull(error) || isOutage(error) || (await this.wasCutOff())) this.interrupt(interruptionBy(error));
    this.throwIfInterrupted();
  }
}
