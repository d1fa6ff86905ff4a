import { z } from 'zod';
import { Id, Instant, pageOf, PageQuery, Person } from './common.ts';
import type { EndpointTable } from './endpoint.ts';
import { type Machine, type Place, PlaceId } from './hosts.ts';
import { Voyage } from './voyages.ts';

export const ExperimentBudget = z.strictObject({
  max_hours: z.number().positive().max(720).default(24).describe('That its jobs may run, in all'),
  round_hours: z
    .number()
    .positive()
    .max(720)
    .optional()
    .describe(
      "That one round may run. By default a quarter of `max_hours`, or twice the plan's estimate if that is more",
    ),
  max_runs: z.int().min(1).max(100).default(10).describe('Rounds'),
  no_improve_stop: z.int().min(1).max(100).default(2).describe('Rounds in a row without gain, after which it stops'),
  max_tokens: z.int().min(1000).max(1e10).default(2_000_000),
});
export type ExperimentBudget = z.infer<typeof ExperimentBudget>;

const DatasetPath = z
  .string()
  .trim()
  .max(1000)
  .regex(/^\/\P{Cc}*$/u, 'must be a full path, starting with /');

export const ExperimentRequest = z
  .strictObject({
    idea_id: Id.optional().describe('A promoted idea'),
    goal: z.string().trim().min(1).max(10_000).optional().describe('In place of an idea'),
    host_id: PlaceId,
    code_id: Id.optional().describe('Starting code, as its upload answered'),
    datasets: z.array(DatasetPath).max(50).default([]).describe('Paths on the host'),
    notes: z.string().trim().max(10_000).default(''),
    seeds: z.int().min(1).max(20).default(3).describe('On how many seeds the best round is run again'),
    budget: ExperimentBudget.prefault({}),
  })
  .refine(({ idea_id, goal }) => !idea_id !== !goal, { path: ['goal'], message: 'or idea_id is needed, but not both' });
export type ExperimentRequest = z.infer<typeof ExperimentRequest>;

const Prose = z.string().trim().min(1).max(4000);
/** Names stand in code, figures and TeX. */
const Name = z.string().regex(/^[a-z][a-z0-9_]{0,39}$/, 'must be a lower-case name such as val_accuracy');

export const ExperimentPlan = z
  .object({
    summary: Prose.describe('What will be run, on which data, and how it is evaluated'),
    hypotheses: z.array(Prose).min(1).max(5).describe('Called H1, H2 and so on'),
    conditions: z
      .array(z.object({ name: Name, description: Prose, baseline: z.boolean() }))
      .min(1)
      .max(8),
    primary_metric: z.object({
      name: Name,
      condition: Name.describe('The condition whose value the rounds try to improve'),
      direction: z.enum(['maximize', 'minimize']),
    }),
    estimate: z.object({
      gpus: z.int().min(0).max(16).describe('That one round needs'),
      minutes_per_round: z.number().positive(),
      rounds: z.int().min(1),
      reasoning: Prose,
    }),
  })
  .meta({ id: 'ExperimentPlan' });
export type ExperimentPlan = z.infer<typeof ExperimentPlan>;

/** The payload of an experiment's `compute_budget` gate. */
export interface ComputeRequest extends Pick<ExperimentRequest, 'budget' | 'seeds' | 'datasets'> {
  experiment_id: string;
  host: Pick<Place, 'name' | 'address'>;
  machine: Omit<Machine, 'packages' | 'listings'>;
  plan: ExperimentPlan;
  /** Of all rounds and seeds together. */
  estimated_hours: number;
  round_hours: number;
}

export const HypothesisVerdict = z.enum(['open', 'supported', 'refuted']);
export const Finding = z.object({ verdict: HypothesisVerdict, evidence: z.string() });
export type Finding = z.infer<typeof Finding>;

export const Analysis = z.object({
  observation: Prose,
  diagnosis: Prose,
  hypotheses: z.array(Finding).describe('One for each hypothesis, in their order'),
  decision: z.enum(['improve', 'debug', 'stop', 'ask']),
  next: Prose.describe('What to change, why to stop, or the question to ask'),
});
export type Analysis = z.infer<typeof Analysis>;

export const WhyStopped = z.enum(['decided', 'settled', 'no_gain', 'rounds', 'hours', 'person', 'cut_short']);
export type WhyStopped = z.infer<typeof WhyStopped>;

export const FinalValue = z.object({ name: z.string(), condition: z.string(), step: z.number(), value: z.number() });
export type FinalValue = z.infer<typeof FinalValue>;

export const ExperimentJob = z
  .object({
    id: Id,
    name: z.string().describe('Also its folder on the host'),
    command: z.enum(['install', 'smoke', 'run']),
    round: z.int(),
    seed: z.int().describe('0 for a round itself, and from 1 for the reruns of the best one'),
    status: z.enum(['waiting', 'running', 'exited', 'timed_out', 'out_of_memory', 'stopped', 'lost']),
    exit_code: z.int().nullable(),
    seconds: z.number(),
    dropped: z.int().describe('Metric lines that could not be used'),
    finals: z.array(FinalValue).describe('The last value of each metric'),
  })
  .meta({ id: 'ExperimentJob' });
export type ExperimentJob = z.infer<typeof ExperimentJob>;

export const Round = z
  .object({
    number: z.int(),
    parent: z.int().nullable().describe('The round whose code it changed'),
    change: z.string(),
    repairs: z.array(z.string()).describe('What was mended until the trial passed'),
    job: ExperimentJob.nullable().describe('Its run, or the installation that kept it from running'),
    score: z.number().nullable().describe('The primary metric'),
    analysis: Analysis.nullable(),
  })
  .meta({ id: 'Round' });
export type Round = z.infer<typeof Round>;

export const ExperimentResult = z
  .object({
    metric: z.string(),
    condition: z.string(),
    values: z.array(z.number()).describe('One for each seed'),
    mean: z.number(),
    std: z.number().nullable().describe('The sample standard deviation; null for a single value'),
    difference: z.number().nullable().describe("From the baseline's mean"),
  })
  .meta({ id: 'ExperimentResult' });
export type ExperimentResult = z.infer<typeof ExperimentResult>;

export const ExperimentFigure = z.object({ name: z.string(), caption: z.string() });
export type ExperimentFigure = z.infer<typeof ExperimentFigure>;

export const Experiment = z
  .object({
    id: Id,
    project_id: Id,
    voyage_id: Id.nullable().describe('The same as `id`, until the task is deleted'),
    idea_id: Id.nullable(),
    title: z.string(),
    host_name: z.string(),
    creator: Person.nullable(),
    status: Voyage.shape.status,
    finish_reason: Voyage.shape.finish_reason,
    waiting_for: z.enum(['host', 'gpu', 'turn']).nullable(),
    primary_metric: ExperimentPlan.shape.primary_metric.nullable(),
    round_count: z.int(),
    best_round: z.int().nullable(),
    best_score: z.number().nullable(),
    stop_reason: WhyStopped.nullable(),
    has_report: z.boolean(),
    created_at: Instant,
  })
  .meta({ id: 'Experiment' });
export type Experiment = z.infer<typeof Experiment>;

export const ExperimentDetail = Experiment.extend({
  goal: z.string().describe('Markdown: the goal, or the idea as it stood at the start'),
  settings: ExperimentRequest,
  plan: ExperimentPlan.nullable(),
  hypotheses: z.array(Finding.extend({ id: z.string(), statement: z.string() })),
  rounds: z.array(Round),
  jobs: z.array(ExperimentJob),
  hours_used: z.number(),
  seeds_run: z.int().describe('The reruns that `results` rest on. With none, they are those of the best round itself'),
  results: z.array(ExperimentResult),
  figures: z.array(ExperimentFigure),
  report: z.string().nullable().describe('Markdown, with images at `figures/NAME.svg`'),
  can_delete: z.boolean(),
}).meta({ id: 'ExperimentDetail' });
export type ExperimentDetail = z.infer<typeof ExperimentDetail>;

export const Curve = z
  .object({
    round: z.int(),
    seed: z.int(),
    condition: z.string(),
    count: z.int().describe('Values printed. Where there are more than `points`, those are evenly thinned'),
    points: z.array(z.tuple([z.number(), z.number()])).describe('Step and value'),
  })
  .meta({ id: 'Curve' });
export type Curve = z.infer<typeof Curve>;

export const CodeFile = z.object({
  path: z.string(),
  size: z.int(),
  change: z.enum(['added', 'changed', 'removed']).nullable().describe('From the parent round, or the starting code'),
});
export type CodeFile = z.infer<typeof CodeFile>;

export const CodeText = z.object({
  text: z.string().nullable().describe('Null for a binary, very large or removed file'),
  diff: z.string().nullable().describe('Unified, without file names'),
});
export type CodeText = z.infer<typeof CodeText>;

export const StartingCode = z.object({ id: Id, name: z.string(), file_count: z.int(), size: z.int() });
export type StartingCode = z.infer<typeof StartingCode>;

const RoundNumber = z.object({ round: z.string().regex(/^[1-9]\d{0,3}$/, 'must be the number of a round') });

export const experimentEndpoints = {
  'POST /projects/:id/experiments': {
    summary: "Start an experiment. It has its task's id",
    status: 201,
    starts_task: true,
    body: ExperimentRequest,
    reply: Voyage,
  },
  'POST /projects/:id/experiments/code': {
    summary: 'Upload a zip of code for an experiment to start from',
    status: 201,
    body: 'upload',
    reply: StartingCode,
  },
  'GET /projects/:id/experiments': {
    summary: "List a topic's experiments, newest first",
    query: PageQuery.extend({ idea_id: Id.optional() }),
    reply: pageOf(Experiment),
  },
  'GET /experiments/:id': { summary: 'Show an experiment with its rounds and results', reply: ExperimentDetail },
  'DELETE /experiments/:id': { summary: 'Delete an experiment that has ended. Its folder on the host stays' },
  'GET /experiments/:id/metrics': {
    summary: "One metric's curves, by round, seed and condition",
    query: z.object({
      name: z.string().max(200),
      points: z.coerce.number<number>().int().min(2).max(1000).default(200),
    }),
    reply: z.object({ items: z.array(Curve) }),
  },
  'GET /experiments/:id/rounds/:round/files': {
    summary: "List a round's code",
    params: RoundNumber,
    reply: z.object({ items: z.array(CodeFile) }),
  },
  'GET /experiments/:id/rounds/:round/file': {
    summary: "Read a file of a round's code, with its difference from the parent's",
    params: RoundNumber,
    query: z.object({ path: z.string().max(1000) }),
    reply: CodeText,
  },
  'GET /experiments/:id/jobs/:job_id/tail': {
    summary: "The end of a job's output",
    reply: z.object({ text: z.string() }),
  },
  'GET /experiments/:id/figures/:file': {
    summary: 'A figure, as `NAME.svg` or `NAME.pdf`',
    params: z.object({ file: z.string().regex(/^\w{1,100}\.(svg|pdf)$/, 'must be a name that ends in .svg or .pdf') }),
    reply: 'file',
  },
  'GET /experiments/:id/download': {
    summary: 'Report, figures, metrics, code, logs and outputs, as a zip',
    reply: 'file',
  },
} satisfies EndpointTable;
