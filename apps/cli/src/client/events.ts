import { setTimeout as sleep } from 'node:timers/promises';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { StartupError } from '#config/startup-error';
import type { LiveEvent, VoyageDetail, VoyageEvent, VoyageStatus } from '#contract';
import { ApiError } from '#contract/errors';
import { api } from './server.ts';

/** The server pings every 15 s, so a connection that is silent for this long is dead. */
const SILENCE_MS = 40_000;
const GIVE_UP_MS = 5 * 60_000;
const RETRY_MS = { first: 100, most: 3000 };

export type TaskEvent = (VoyageEvent | LiveEvent) & { id?: number };

export interface Follower {
  /** Whether there is nothing more to wait for. */
  restsAt(status: VoyageStatus): boolean;
  onEvent(event: TaskEvent): void;
  onConnection(is_connected: boolean): void;
}

async function* connect(id: string, after: number, onOpen: () => void): AsyncIterable<TaskEvent> {
  const abort = new AbortController();
  using silence = setTimeout(() => abort.abort(), SILENCE_MS);
  const { body } = await api('GET /voyages/:id/events', { params: { id }, query: { after }, signal: abort.signal });
  onOpen();
  const frames = new EventSourceParserStream({ onComment: () => silence.refresh() });
  for await (const { id, event, data } of body!.pipeThrough(new TextDecoderStream()).pipeThrough(frames)) {
    silence.refresh();
    yield { id: id ? Number(id) : undefined, type: event, data: JSON.parse(data) } as TaskEvent;
  }
}

const isRefusal = (error: unknown): boolean =>
  error instanceof StartupError || (error instanceof ApiError && error.status < 500);

/** Passes on each event after `after` exactly once, over as many connections as it takes, until the task rests. */
export async function followEvents(snapshot: VoyageDetail, after: number, follower: Follower): Promise<VoyageDetail> {
  const { id } = snapshot;
  const read = (): Promise<VoyageDetail> => api('GET /voyages/:id', { params: { id } });
  let [task, cursor] = [snapshot, after];
  // A pause that is only being replayed is not the end: the task has moved on since.
  const isOver = (): boolean => cursor >= task.last_event_id && follower.restsAt(task.status);
  let delay_ms = RETRY_MS.first;
  let lost_at: number | undefined;

  function onOpen(): void {
    if (lost_at) follower.onConnection(true);
    [delay_ms, lost_at] = [RETRY_MS.first, undefined];
  }

  while (!isOver()) {
    try {
      for await (const event of connect(id, cursor, onOpen)) {
        cursor = event.id ?? cursor;
        follower.onEvent(event);
        if (event.type === 'status' && cursor > task.last_event_id && follower.restsAt(event.data.status))
          task = await read();
        if (isOver()) return task;
      }
      task = await read();
    } catch (error) {
      if (isRefusal(error)) throw error;
      if (!lost_at) follower.onConnection(false);
      lost_at ??= performance.now();
      if (performance.now() - lost_at > GIVE_UP_MS)
        throw new StartupError(`The server is still away. To go on later: astrolabe tasks watch ${id}`);
      delay_ms = Math.min(delay_ms * 2, RETRY_MS.most);
    }
    await sleep(delay_ms);
  }
  return task;
}
