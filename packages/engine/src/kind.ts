import type { z } from 'zod';
import type { Check, Gate, PlannedStep, Step, Voyage } from '#contract';
import type { Queries, Tx, Viewer } from '#db';
import type { ActionContext, Hold, Host, Observation, RunFacts, SkillSnapshot, Sleep } from './context.ts';

export interface Action<Name extends string = string, Params extends z.ZodType = z.ZodType> {
  name: Name;
  /** Tells a planning model, and a workflow's author, what it does. */
  description?: string;
  /** It cannot work without a model, and a step's free-text criterion is judged by one. */
  uses_model?: boolean;
  /** The stages that it calls a model in. An admin can give each a route of its own. */
  stages?: readonly string[];
  params: Params;
  run(ctx: ActionContext, params: z.output<Params>): Promise<Observation | Sleep | Hold>;
}

export const defineAction = <const Name extends string, Params extends z.ZodType>(
  action: Action<Name, Params>,
): Action<Name, Params> => action;

/** A step of one of the given actions, with that action's parameters. */
export type StepOf<Known extends Action> = Known extends Action
  ? string extends Known['name']
    ? PlannedStep
    : Omit<PlannedStep, 'action' | 'params'> & { action: Known['name']; params: z.input<Known['params']> }
  : never;

/** Steps are named by their `seq`. Passed steps cannot be touched. */
export interface PlanEdit<Planned = PlannedStep> {
  reason: string;
  add?: Planned[];
  /** The step that the added ones follow. Without one, or after a passed one, they run next. */
  after?: number | null;
  update?: { seq: number; title?: string | null; params: Record<string, unknown> }[];
  obsolete?: number[];
  /** A question to put once a branch table's edit is made. The answer goes to the next step's `answers`. */
  ask?: string;
}

/** Where a run stands when a branch table is asked. */
export interface Junction<Params> {
  params: Params;
  /** The step that just passed or failed. */
  step: Step;
  /** The steps after it. */
  later: Step[];
}

export type Scope = Pick<RunFacts, 'project_id' | 'library_id' | 'created_by'>;

export interface Application<Params> extends Scope {
  host: Host;
  db: Queries;
  /** Null when a schedule or another task starts it. */
  viewer: Viewer | null;
  params: Params;
  /** Whether each of these stages has one; by default, whether every stage has. */
  hasModel: (stages?: readonly string[]) => Promise<boolean>;
}

export interface Admission<Params> {
  params?: Params;
  max_tokens?: number | null;
  /** Recorded beside the skills that the topic has enabled. */
  skills?: SkillSnapshot[];
}

/** All but `admit` and `started` are pure. */
export interface Kind<Params extends z.ZodType = z.ZodType, Known extends Action = Action> {
  name: string;
  mode: Voyage['mode'];
  /** Who may start it: a topic's members, a library's managers, or admins. */
  level: 'topic' | 'library' | 'lab';
  params: Params;
  actions: readonly Known[];
  /** Without it, a model writes the plan. */
  plan?(params: z.output<Params>): NoInfer<StepOf<Known>>[];
  /** The branch table for a passed step's `plan_signal`. */
  onSignal?(signal: unknown, at: Junction<z.output<Params>>): PlanEdit<NoInfer<StepOf<Known>>> | undefined;
  /** The branch table for a failed step in template mode: the new tail, or nothing to leave it to a model. */
  replan?(at: Junction<z.output<Params>>): { reason: string; steps: NoInfer<StepOf<Known>>[] } | undefined;
  /** Gates that a model may put on the steps that it adds. */
  gates?: readonly string[];
  /** Checked against the checkpoint once every step has passed. */
  done_criteria?: Check[];
  /** True only if its steps write nothing but the checkpoint. */
  forkable?: boolean;
  /** Only the person who started it may approve, answer, suggest and retry. Whoever sees it may still cancel. */
  creator_steers?: boolean;
  /** One unfinished run for each key. Another start answers 409 with this code. */
  exclusive?: { key(run: Scope & { params: z.output<Params> }): string; code: string; message: string };
  /** Runs before each start and each run again. It throws an ApiError to refuse. */
  admit?(application: Application<z.output<Params>>): Promise<Admission<z.output<Params>> | void>;
  /** Runs in the transaction that creates the run. */
  started?(tx: Tx, run: Scope & { id: string; params: z.output<Params> }): Promise<void>;
}

/** Checks the plan against the actions, then forgets their types so that kinds can be listed together. */
export const defineKind = <Params extends z.ZodType, Known extends Action>(kind: Kind<Params, Known>): Kind<Params> =>
  kind as unknown as Kind<Params>;

/** Acts on the decision about a gate that has no run. The owners of the gate's topic decide it, else admins. */
export interface GateHandler {
  subject_type: string;
  decided(tx: Tx, gate: Gate): Promise<void>;
}

/** A cheap, repeated check that decides for itself whether it is time to act. It also runs when a worker starts. */
export type Schedule = {
  name: string;
  run(host: Host, now: Date, signal: AbortSignal): Promise<void>;
} & (
  | { /** In UTC. */ cron: string }
  /** Each worker runs it by a timer, since going through the queue would cost more than the check. */
  | { every_seconds: number }
);

export const defineSchedule = (schedule: Schedule): Schedule => schedule;

/** Everything that the engine can run. It knows nothing else. */
export interface Catalogue {
  kinds: readonly Kind[];
  gates: readonly GateHandler[];
  schedules: readonly Schedule[];
}
