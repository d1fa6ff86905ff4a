import type { VoyageStatus } from './statuses.ts';
import type { FinishReason, LogLine, Message, Progress, Step } from './voyages.ts';

type Line = Omit<LogLine, 'id' | 'event'>;

/** Stored events by SSE name. Each has the next number of its task as its id, so a viewer can resume. */
export interface VoyageEvents {
  status: { status: VoyageStatus; cursor: number; status_reason: string | null; finish_reason: FinishReason | null };
  step: Step;
  log: Line;
  llm_start: { call_id: string; stage: string; step_id?: string; label?: string; at: string };
  /** Carries the whole output, or with level `error` the reason why the call gave none. */
  llm_end: Line & { call_id: string; stage: string };
  /** A new message, or an earlier ask with its new status. */
  message: Message;
}

/** Events without an id, which are never replayed. */
export interface LiveEvents {
  /** More of a call's output. `seq` counts from 0, and starts again when the call is retried. */
  llm_delta: { call_id: string; stage: string; delta: string; seq: number };
  'voyage.status': { voyage_id: string; project_id: string | null; status: VoyageStatus };
  /** The task moved on without a change of status. */
  'voyage.progress': { voyage_id: string; project_id: string | null; progress: Progress | null };
  'voyage.deleted': { voyage_id: string };
  'gate.created': { gate_id: string; voyage_id: string | null; project_id: string | null };
  /** Of a gate without a task. Any other changes its task's status. */
  'gate.decided': { gate_id: string; project_id: string | null };
  /** A person added, edited, trashed, restored or commented on it. */
  'idea.changed': { idea_id: string; project_id: string };
  /** Notifications may have been missed: fetch again whatever is on show. */
  resync: Record<string, never>;
}

export type EventOf<Events> = { [Type in keyof Events]: { type: Type; data: Events[Type] } }[keyof Events];
export type VoyageEvent = EventOf<VoyageEvents>;
export type LiveEvent = EventOf<LiveEvents>;
