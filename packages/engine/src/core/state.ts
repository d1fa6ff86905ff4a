import { truncate } from 'es-toolkit/compat';
import { isIn, type LogLevel, type Progress, type VoyageStatus } from '#contract';
import {
  type Change,
  type Logbook,
  type NewMessage,
  noChange,
  type Run,
  type StepRow,
  type StepState,
  standingOf,
} from './records.ts';

/** The core's only contact with the world. */
export interface Clock {
  now(): string;
  newId(): string;
}

const MAX_LOG_LENGTH = 50_000;
const MAX_REASON_LENGTH = 2000;

export const clipLog = (text: string): string =>
  text.length <= MAX_LOG_LENGTH ? text : truncate(text, { length: MAX_LOG_LENGTH });
export const clipReason = (text: string): string =>
  text.length <= MAX_REASON_LENGTH ? text : truncate(text, { length: MAX_REASON_LENGTH });

/** A run in memory. Each method records its effect in `change`, so that state and events are committed together. */
export class RunState {
  readonly run: Run;
  /** The steps that are neither passed nor obsolete, in order. The first is the current one. */
  steps: StepRow[];
  readonly clock: Clock;
  change: Change = noChange();
  /** The run has left its driver, and nothing more may be decided. */
  released = false;

  constructor(run: Run, steps: StepRow[], clock: Clock) {
    this.run = run;
    this.steps = steps;
    this.clock = clock;
  }

  get logbook(): Logbook {
    return this.run.logbook!;
  }

  takeChange(): Change {
    const { change } = this;
    this.change = noChange();
    return change;
  }

  setStatus(status: VoyageStatus, reason: string | null = null): void {
    const { run } = this;
    if (run.status === status) return;
    run.status = status;
    run.status_reason = reason && clipReason(reason);
    const { cursor, status_reason, finish_reason } = run;
    this.change.events.push({ type: 'status', data: { status, cursor, status_reason, finish_reason } });
    if (!isIn('active', status)) this.release(null);
  }

  release(wake_in: number | null): void {
    this.released = true;
    this.change.release = { wake_in };
    const { logbook } = this.run;
    if (logbook) logbook.open_from = this.steps.reduce((least, { seq }) => Math.min(least, seq), logbook.next_seq);
  }

  /** The current step stays running, and its action is entered again on waking. */
  sleep(seconds: number, quiet = false): void {
    const step = this.steps[0]!;
    step.state = { ...step.state, wakes: (step.state.wakes ?? 0) + 1, quiet: quiet || undefined };
    if (quiet) this.change.steps.add(step);
    else this.touch(step);
    this.release(seconds);
  }

  /** Tells viewers that calls which an earlier driver left open are over. A quiet sleeper left none. */
  takeOver(step: StepRow): void {
    if (!step.state.quiet) return this.touch(step);
    step.state = { ...step.state, quiet: undefined };
    this.change.steps.add(step);
  }

  setProgress(progress: Progress): void {
    this.run.progress = progress;
    this.change.has_progress = true;
  }

  forget(step_seq: number, items: string[] | null): void {
    this.change.forgotten.push({ step_seq, items });
  }

  setStep(step: StepRow, status: StepRow['status'], state?: Partial<StepState>): void {
    step.status = status;
    step.state = { ...step.state, ...state };
    this.touch(step);
  }

  define(step: StepRow): void {
    this.change.steps.add(step);
    this.change.defined.add(step);
  }

  touch(step: StepRow): void {
    this.change.steps.add(step);
    this.change.events.push({ type: 'step', data: standingOf(step) });
  }

  log(level: LogLevel, message: string, step?: StepRow): void {
    const data = { level, message: clipLog(message), at: this.clock.now(), step_id: step?.definition.id };
    this.change.events.push({ type: 'log', data });
  }

  say(message: NewMessage): string {
    const id = this.clock.newId();
    const place = this.change.events.push({ type: 'message', data: { id } });
    this.change.messages.push({ ...message, id, place });
    return id;
  }
}
