import type { Config } from '#config';
import type { ASK_CHOICES, Language, LogLevel, OwnAsk } from '#contract';
import type { Db, FileStore, Queries, Tx } from '#db';
import type { Model, Route } from '#models';
import type { Tasks } from './api/tasks.ts';

/** What a process has one of. */
export interface Host {
  readonly db: Db;
  readonly config: Config;
  readonly files: FileStore;
  readonly tasks: Tasks;
  /** The process's one instance of a service, made on first use. */
  use<Service>(create: (host: Host) => Service): Service;
}

export interface RunFacts {
  id: string;
  kind: string;
  goal: string;
  params: unknown;
  project_id: string | null;
  library_id: string | null;
  created_by: string | null;
  unattended: boolean;
  /** Of its topic or library. */
  language: Language;
}

export interface SkillSnapshot {
  id: string;
  name: string;
  kind: string;
  version: number;
  body: string | null;
  /** Action names, `navigator` for planning, or none for every action. */
  targets: string[];
}

/** What an action returns. Other keys are free, and are what checks look at. */
export interface Observation {
  /** The step broke, and may be tried again. Throwing does the same. */
  error?: string;
  /** The action's own verdict, in place of the step's checks. */
  self_check?: { passed: boolean; reason: string };
  /** Goes to the kind's `onSignal` once the step has passed. */
  plan_signal?: unknown;
  /** Anything but `stop` marks the task's result as partial. */
  finish_reason?: 'stop' | 'length' | 'content-filter' | 'budget' | 'accepted';
  /** Says why it is partial, in place of the engine's words. */
  finish_note?: string;
  [key: string]: unknown;
}

export class Sleep {
  readonly seconds: number;
  readonly quiet: boolean;

  constructor(seconds: number, quiet: boolean) {
    this.seconds = seconds;
    this.quiet = quiet;
  }
}

/** The step waits for a person: for an answer or, without an `ask_kind`, for a retry. */
export class Hold {
  readonly text: string;
  readonly ask_kind: OwnAsk | 'no_progress' | null;

  constructor(text: string, ask_kind: Hold['ask_kind']) {
    this.text = text;
    this.ask_kind = ask_kind;
  }
}

export interface OwnAnswer {
  choice: Exclude<(typeof ASK_CHOICES)[OwnAsk][number], 'abort'>;
  text: string;
}

export interface StepTx extends Tx {
  /** Saves a checkpoint value in this transaction. `undefined` removes it. */
  setCheckpoint(key: string, value: unknown): Promise<void>;
}

/** What a step and each of its items can do. Model calls are paid for once, within the budgets. */
export interface WorkContext {
  /** Adds the skills' guidance, the last attempt's diagnosis and people's suggestions to each prompt. */
  readonly model: Model;
  /** One request, of some dozens of texts at most. */
  embed(texts: string[]): Promise<{ model: string; vectors: number[][] }>;
  /** The one way to write: a transaction that only the run's present driver can commit. An item commits once. */
  commit<Result>(this: void, work: (tx: StepTx) => Promise<Result>): Promise<Result>;
  log(message: string, level?: LogLevel): void;
  /** Fires on a cancel, and when the run passes to another worker. */
  readonly signal: AbortSignal;
}

export interface BatchOptions<Item> {
  /** Tells apart several batches of one step, which may run at once. */
  name?: string;
  /** Names an item in the terminal. */
  label?: (item: Item) => string;
  /** By default, enough to keep the model's provider busy. */
  concurrency?: number;
}

/** Counts include earlier attempts. `error` is set when more than a fifth failed. */
export type BatchResult = {
  done: number;
  failed: number;
  skipped: number;
  failures: { item: string; error: string }[];
  error?: string;
};

/** An action may be entered more than once, after a crash, a sleep or a retry. */
export interface ActionContext extends WorkContext, Omit<Host, 'db'> {
  readonly run: RunFacts;
  readonly step_id: string;
  /** For reading. */
  readonly db: Queries;
  /** Why the last attempt failed. */
  readonly diagnosis: string | null;
  /** What the approver of the step's gate wrote. */
  readonly gate_comment: string | null;
  /** How often this attempt has slept. */
  readonly wakes: number;
  /** What people have answered to this step's asks, oldest first. */
  readonly answers: readonly OwnAnswer[];
  /** The run's memory. `artifacts.NAME` holds a named text, and `gate_payload` what the next gate shows. */
  readonly checkpoint: {
    get<Value>(key: string): Promise<Value | undefined>;
    /** Those of these artifacts that earlier steps saved. */
    artifacts(names: string[]): Promise<Record<string, string>>;
    /** Saved with the step's outcome. `undefined` removes the key. */
    set(key: string, value: unknown): void;
  };
  /** Works on items concurrently. One that has committed is never worked on again. */
  each<Item extends { id: string }>(
    items: readonly Item[],
    work: (item: Item, context: WorkContext) => Promise<void | 'skipped'>,
    options?: BatchOptions<Item>,
  ): Promise<BatchResult>;
  /** Shows how far a step without a batch is. */
  progress(done: number, total: number): void;
  /** Return this to free the worker. The action is entered again afterwards. A `quiet` sleep, for polling, stores no event. */
  sleep(seconds: number, options?: { quiet?: boolean }): Sleep;
  /** Return this to ask a person. The action is entered again with one more of `answers`. An unattended run pauses. */
  ask(text: string, ask_kind?: OwnAsk): Hold;
  /** The engine acts on this answer: `continue` enters the action again, and `finish` leaves only the wrap-up steps. */
  ask(text: string, ask_kind: 'no_progress'): Hold;
  /** Return this when only a person can remove the cause. Their retry enters the action again. */
  pause(reason: string): Hold;
  /** Null when no model is set. */
  route(stage: string): Promise<Route | null>;
  embeddingRoute(): Promise<Route | null>;
  /** The estimated tokens that a prompt may have, beside what `model` adds to it. */
  promptRoom(stage: string): Promise<number>;
  /** The run's snapshot of the skills that target this action. */
  skills(): Promise<SkillSnapshot[]>;
}
