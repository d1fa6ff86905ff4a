import type { LiveEvent, LiveEvents } from '#contract';
import { toJson } from '#db';
import type { Change, Run } from '../core/records.ts';
import type { Scope } from '../kind.ts';
import type { Bus } from './bus.ts';
import { Pacer } from './pacer.ts';

export type Notice =
  /** The run has new stored events. */
  | { look: string }
  /** For the viewers of one run. */
  | { stream: string; delta: LiveEvents['llm_delta'] }
  /** For all who may see runs of this scope. */
  | { hint: LiveEvent; scope: Scope }
  | { access: 'changed' };

const GAP_MS = 25;
const MAX_MESSAGE_BYTES = 7900;
/** Even when every character needs an escape, this many fit in a message. */
const MAX_DELTA_CHARS = 1000;

function pack(notices: Iterable<Notice>): string[] {
  const messages: string[][] = [];
  let bytes = Infinity;
  for (const notice of notices) {
    const json = 'delta' in notice ? JSON.stringify(notice) : toJson(notice);
    const size = Buffer.byteLength(json) + 1;
    if (bytes + size > MAX_MESSAGE_BYTES) {
      messages.push([]);
      bytes = 0;
    }
    messages.at(-1)!.push(json);
    bytes += size;
  }
  return messages.map((parts) => `[${parts.join(',')}]`);
}

/** Tells the API processes what has happened, after it is committed, in batches. */
export class Notices {
  readonly #pacer: Pacer;
  /** A notice replaces an unsent one with the same key. */
  #unsent = new Map<unknown, Notice>();

  constructor(bus: Bus) {
    this.#pacer = new Pacer(GAP_MS, () => {
      const notices = this.#unsent.values();
      this.#unsent = new Map();
      return bus.publish('notices', pack(notices));
    });
  }

  send(notice: Notice, key: unknown = notice): void {
    this.#unsent.set(key, notice);
    this.#pacer.request();
  }

  hint({ project_id, library_id, created_by }: Scope, hint: LiveEvent, key: unknown = hint): void {
    this.send({ hint, scope: { project_id, library_id, created_by } }, key);
  }

  announce(run: Run, change: Change): void {
    const { id: voyage_id, project_id, progress } = run;
    if (change.events.length > 0) this.send({ look: voyage_id }, voyage_id);
    let hasMoved = change.has_progress || change.steps.size > 0;
    for (const event of change.events) {
      if (event.type !== 'status') continue;
      hasMoved = false;
      this.hint(run, { type: 'voyage.status', data: { voyage_id, project_id, status: event.data.status } });
    }
    if (hasMoved) this.hint(run, { type: 'voyage.progress', data: { voyage_id, project_id, progress } }, run);
    for (const { id } of change.gates) {
      this.hint(run, { type: 'gate.created', data: { gate_id: id, voyage_id, project_id } });
    }
  }

  /** Makes a sink for the output of one attempt at a model call. */
  streamOf(voyage_id: string, { call_id, stage }: { call_id: string; stage: string }): (text: string) => void {
    let last: { stream: string; delta: LiveEvents['llm_delta'] } | undefined;
    return (text) => {
      for (let start = 0; start < text.length; start += MAX_DELTA_CHARS) {
        const piece = text.slice(start, start + MAX_DELTA_CHARS);
        if (last && this.#unsent.has(last) && last.delta.delta.length + piece.length <= MAX_DELTA_CHARS) {
          last.delta.delta += piece;
          continue;
        }
        last = { stream: voyage_id, delta: { call_id, stage, delta: piece, seq: (last?.delta.seq ?? -1) + 1 } };
        this.send(last);
      }
    };
  }

  flush(): Promise<void> {
    return this.#pacer.flush();
  }
}
