// A run as it is stored, and what one commit changes about it.
import type {
  Attempt,
  FinishReason,
  Message,
  PlanChange,
  Progress,
  Step,
  Voyage,
  VoyageEvent,
  VoyageStatus,
} from '#contract';
import type { OwnAnswer, RunFacts } from '../context.ts';

/** What the engine remembers between steps. Its size does not grow with the run. */
export interface Logbook {
  next_seq: number;
  /** No open step has a lower `seq`, so loading a run skips its history. */
  open_from: number;
  /** The rank of the last step that passed. Nothing may be placed before it. */
  passed_rank: number;
  /** A diagnosis that the Navigator has yet to answer with a change of plan. */
  trouble?: string;
  /** The errors that changes of plan have tried to resolve since iteration `since`, and how many in a row came back. */
  stall?: { since: number; seen: string[]; repeats: number };
  /** Why the result will be less than whole. */
  ending?: { reason: FinishReason; why: string };
}

export interface Run extends RunFacts {
  mode: Voyage['mode'];
  status: VoyageStatus;
  status_reason: string | null;
  finish_reason: FinishReason | null;
  cursor: number;
  step_count: number;
  plan_iteration: number;
  /** Null until the run has a plan. */
  logbook: Logbook | null;
  progress: Progress | null;
  max_tokens: number | null;
  epoch: number;
  /** Workers that died while driving it, since it last got anywhere. */
  crashes: number;
}

export type StepDefinition = Pick<
  Step,
  'id' | 'title' | 'action' | 'params' | 'acceptance' | 'requires_gate' | 'budget' | 'provenance'
>;

export interface StepState extends Attempt {
  /** Of the earlier attempts; `tokens` includes them. */
  earlier_tokens?: number;
  diagnosis?: string;
  approval?: { comment: string | null };
  wakes?: number;
  /** It went to sleep without an event, so it wakes without one. */
  quiet?: boolean;
  answers?: OwnAnswer[];
  /** Why the run ended without this step, which nothing replaced. A fork still has it to do. */
  cut?: Logbook['ending'];
}

export interface StepRow extends Pick<Step, 'seq' | 'rank' | 'status'> {
  definition: StepDefinition;
  state: StepState;
}

export function viewStep({ seq, rank, status, definition, state }: StepRow): Step {
  const { attempt, observation, verdict, tokens, started_at, finished_at, diagnosis } = state;
  const params = diagnosis ? { ...definition.params, diagnosis } : definition.params;
  const provenance = state.cut ? { ...definition.provenance, cut: true } : definition.provenance;
  return {
    ...definition,
    params,
    provenance,
    seq,
    rank,
    status,
    attempt,
    observation,
    verdict,
    tokens,
    started_at,
    finished_at,
  };
}

export function viewAttempt({ state }: StepRow): Attempt {
  const { attempt, observation, verdict, tokens, earlier_tokens = 0, started_at, finished_at } = state;
  return { attempt, observation, verdict, tokens: tokens - earlier_tokens, started_at, finished_at };
}

/** How a step stands, without its definition, which may be large and seldom changes. */
export type Standing = Omit<StepRow, 'definition'>;

export const standingOf = ({ seq, rank, status, state }: StepRow): Standing => ({ seq, rank, status, state });

/** A message, and a step's definition, are joined to their events when those are read. */
export type StoredEvent =
  | Exclude<VoyageEvent, { type: 'message' | 'step' }>
  | { type: 'message'; data: { id: string } }
  | { type: 'step'; data: Standing };

export type AuditRecord = { type: 'attempt'; data: Attempt & { seq: number } } | { type: 'plan'; data: PlanChange };

export type NewMessage = Pick<Message, 'role' | 'kind' | 'text'> &
  Partial<Pick<Message, 'ask_kind' | 'choices' | 'status' | 'choice'>> & { user_id?: string };

export interface NewGate {
  id: string;
  kind: string;
  title: string;
  subject_id: string;
  payload: object;
}

export interface Change {
  /** Set when the run leaves its driver: a worker takes it up after so many seconds, or with null never by itself. */
  release?: { wake_in: number | null };
  has_progress?: boolean;
  steps: Set<StepRow>;
  /** Those of `steps` whose definition is new. */
  defined: Set<StepRow>;
  events: StoredEvent[];
  records: AuditRecord[];
  /** `place` is that of its event in `events`, from 1. */
  messages: (NewMessage & { id: string; place: number })[];
  gates: NewGate[];
  /** Values are JSON text. */
  checkpoints: { key: string; position: number; value: string }[];
  /** Stored replies that must not be replayed: those of some items of a step, or with null all of them. */
  forgotten: { step_seq: number; items: string[] | null }[];
}

export const noChange = (): Change => ({
  steps: new Set(),
  defined: new Set(),
  events: [],
  records: [],
  messages: [],
  gates: [],
  checkpoints: [],
  forgotten: [],
});
