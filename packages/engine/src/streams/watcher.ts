import { partition } from 'es-toolkit';
import { isFinished, type LiveEvents, type VoyageEvents } from '#contract';
import { prepared, sql, type Viewer } from '#db';
import { visibleRun } from '../api/transition.ts';
import { frame, FRAMES_AT_ONCE } from './frames.ts';
import type { Streams } from './streams.ts';

export interface Interest {
  viewer: Viewer & { id: string };
  /** Who the viewer is now, or undefined once they are signed out. */
  recheck(): Promise<Viewer | undefined>;
  voyage_id?: string;
  /** The last event of that run that the viewer has. Without it they start at its present status. */
  after?: number;
  /** Also sends hints about other runs, and stays open when the run ends. */
  hints?: { project_id?: string };
}

type Delta = LiveEvents['llm_delta'];

export const PING_MS = 15_000;
/** What a viewer who does not keep up may have waiting. Stored events wait in the database instead. */
const MAX_WAITING = 5000;

const RESYNC = frame('resync', {});

const liveDeltas = (deltas: Delta[]): string => deltas.map((data) => frame('llm_delta', data)).join('');

/** One viewer's stream. */
export class Watcher {
  readonly #streams: Streams;
  readonly #interest: Interest;
  #viewer: Viewer;
  /** Undefined when no run is followed, or no longer. */
  #cursor: number | undefined;
  #deltas: Delta[] = [];
  #hints: string[] = [];
  #endedCalls: string[] = [];
  #due = { look: true, doubt: false, ping: false };
  #isOpen = true;
  #stirred = Promise.withResolvers<void>();

  constructor(streams: Streams, interest: Interest) {
    this.#streams = streams;
    this.#interest = interest;
    this.#viewer = interest.viewer;
  }

  isBehind(last_event_id: number): boolean {
    return this.#cursor !== undefined && this.#cursor < last_event_id;
  }

  look(): void {
    this.#due.look = true;
    this.#stirred.resolve();
  }

  doubt(): void {
    this.#due.doubt = true;
    this.#stirred.resolve();
  }

  stream(delta: Delta): void {
    if (this.#cursor === undefined || this.#deltas.length >= MAX_WAITING) return;
    this.#deltas.push(delta);
    this.#stirred.resolve();
  }

  /** Takes a frame about a topic, or about none, that the viewer may see. */
  hint(text: string, project_id: string | null): void {
    const only = this.#interest.hints?.project_id;
    if (only && project_id !== only) return;
    if (this.#hints.push(text) > MAX_WAITING) this.#hints = [RESYNC];
    this.#stirred.resolve();
  }

  resync(): void {
    if (this.#interest.hints) this.#hints = [RESYNC];
    this.doubt();
    this.look();
  }

  close(): void {
    this.#isOpen = false;
    this.#stirred.resolve();
  }

  async *frames(): AsyncIterable<string> {
    using _ping = setInterval(() => {
      this.#due.ping = true;
      this.doubt();
    }, PING_MS);
    yield await this.#opening();
    while (this.#hasMore) {
      this.#stirred = Promise.withResolvers();
      const due = this.#due;
      this.#due = { look: false, doubt: false, ping: false };
      if (due.doubt && !(await this.#checkAccess())) return;
      const text = (due.ping ? ': ping\n\n' : '') + (await this.#runFrames(due.look)) + this.#hints.splice(0).join('');
      if (text) yield text;
      else if (this.#hasMore) await this.#stirred.promise;
    }
  }

  get #hasMore(): boolean {
    return this.#isOpen && (this.#interest.hints !== undefined || this.#cursor !== undefined);
  }

  #readRun(): Promise<(VoyageEvents['status'] & { last_event_id: number; logs_expired: boolean }) | undefined> {
    return this.#streams.engine.db.row(
      prepared(sql`select status, cursor, status_reason, finish_reason, last_event_id, logs_expired
        from voyage_runs run where ${visibleRun(this.#viewer, this.#interest.voyage_id!)}`),
    );
  }

  async #opening(): Promise<string> {
    const { voyage_id, after } = this.#interest;
    const run = voyage_id && (await this.#readRun());
    if (!run) return ': open\n\n';
    const { last_event_id, logs_expired, ...status } = run;
    const hasMissed = after !== undefined && after < last_event_id && !logs_expired;
    if (hasMissed || !isFinished(status.status)) this.#cursor = hasMissed ? after : last_event_id;
    if (after !== undefined && this.#cursor !== undefined) return ': open\n\n';
    return frame('status', status, after === last_event_id ? undefined : last_event_id);
  }

  async #checkAccess(): Promise<boolean> {
    const viewer = await this.#interest.recheck();
    if (!viewer) return false;
    this.#viewer = viewer;
    if (this.#cursor !== undefined && !(await this.#readRun())) this.#cursor = undefined;
    return true;
  }

  /** A call's output goes after its start, which is stored first, and before its end. */
  async #runFrames(look: boolean): Promise<string> {
    let deltas = this.#deltas.splice(0).filter(({ call_id }) => !this.#endedCalls.includes(call_id));
    if (this.#cursor === undefined) return '';
    const frames = look ? await this.#streams.read(this.#interest.voyage_id!, this.#cursor) : [];
    if (frames.length === FRAMES_AT_ONCE) this.look();
    let text = '';
    for (const stored of frames) {
      if (stored.ends_call) {
        const [own, others] = partition(
          [...deltas, ...this.#deltas.splice(0)],
          (delta) => delta.call_id === stored.ends_call,
        );
        deltas = others;
        text += liveDeltas(own);
        this.#endedCalls = [...this.#endedCalls.slice(-99), stored.ends_call];
      }
      text += stored.text;
      this.#cursor = stored.ends_run ? undefined : stored.id;
    }
    return this.#cursor === undefined ? text : text + liveDeltas(deltas);
  }
}
