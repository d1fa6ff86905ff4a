import { throttle } from 'es-toolkit';
import type { LogLine } from '#contract';
import { isIn } from '#contract/statuses';
import type { StreamEvent } from '../../api/stream.ts';

/** A model call whose output is still arriving. */
export interface OpenCall {
  call_id: string;
  stage: string;
  step_id?: string;
  label?: string;
  text: string;
  next_seq: number;
}

const REDRAW_MS = 50;
const GAP = '…';

/** What a terminal shows. It changes in place, since copying 100,000 lines for each new one would not stay smooth. */
export class Transcript {
  readonly lines: LogLine[];
  readonly calls = new Map<string, OpenCall>();
  lastEventId: number;
  readonly #loadedUntil: number;
  #version = 0;
  /** A last piece of output can overtake the stored end of its call. */
  readonly #ended: Set<string | undefined>;
  readonly #watchers = new Set<() => void>();
  readonly #announce = throttle(() => {
    this.#version++;
    for (const watcher of this.#watchers) watcher();
  }, REDRAW_MS);

  /** Events from `replayAfter` to `loadedUntil` only tell which calls are still open. */
  constructor(lines: LogLine[], loadedUntil: number, replayAfter: number) {
    this.lines = lines;
    this.#loadedUntil = loadedUntil;
    this.lastEventId = replayAfter;
    this.#ended = new Set(lines.map(({ call_id }) => call_id));
  }

  readonly watch = (watcher: () => void): (() => void) => {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  };

  readonly version = (): number => this.#version;

  readonly apply = (event: StreamEvent): void => {
    switch (event.type) {
      case 'log':
        this.#add({ ...event.data, id: event.id, event: 'log' });
        break;
      case 'llm_start':
        if (this.#ended.has(event.data.call_id)) break;
        this.calls.set(event.data.call_id, {
          text: '',
          next_seq: 0,
          ...this.calls.get(event.data.call_id),
          ...event.data,
        });
        break;
      case 'llm_delta':
        this.#addOutput(event.data);
        break;
      case 'llm_end':
        this.#end(event.data.call_id);
        this.#add({ ...event.data, id: event.id, event: 'llm' });
        break;
      // A call that was cancelled, or lost in a crash, has no end of its own.
      case 'step':
        this.calls.clear();
        break;
      case 'status':
        if (!isIn('active', event.data.status)) for (const id of this.calls.keys()) this.#end(id);
        break;
      default:
        return;
    }
    if (event.type !== 'llm_delta') this.lastEventId = event.id;
    this.#announce();
  };

  #add(line: LogLine): void {
    if (line.id > this.#loadedUntil) this.lines.push(line);
  }

  #end(id: string): void {
    this.calls.delete(id);
    this.#ended.add(id);
  }

  #addOutput({ call_id, stage, delta, seq }: { call_id: string; stage: string; delta: string; seq: number }): void {
    if (this.#ended.has(call_id)) return;
    const call = this.calls.get(call_id) ?? { call_id, stage, text: '', next_seq: 0 };
    const before = seq === 0 ? '' : seq === call.next_seq ? call.text : call.text + GAP;
    this.calls.set(call_id, { ...call, text: before + delta, next_seq: seq + 1 });
  }
}

/** The lines that pass a test. Each line is tested once, however often more arrive. */
export function selection(lines: LogLine[], passes: (line: LogLine) => boolean): () => LogLine[] {
  const selected: LogLine[] = [];
  let tested = 0;
  return () => {
    for (; tested < lines.length; tested++) if (passes(lines[tested]!)) selected.push(lines[tested]!);
    return selected;
  };
}
