import { z } from 'zod';
import { type ExperimentJob, type ExperimentPlan, Finding } from '#contract';
import { sql } from '#db';
import type { ActionContext } from '#engine';
import { counted } from '#literature';
import type { JobRow } from '../jobs/job.ts';
import { scoreOf } from '../records/results.ts';

export const NO_PARAMS = z.object({});

export const STAGES = {
  plan: 'experiment_plan',
  code: 'experiment_code',
  analysis: 'experiment_analysis',
  report: 'experiment_report',
} as const;

/** The checkpoint's keys that the done criteria look at. */
export const DONE = { stop: 'stop_reason', report: 'artifacts.report.md', scored: 'rounds_with_the_primary_metric' };

export const REPEATS_TO_CHANGE_STRATEGY = 2;
export const REPEATS_TO_ASK = 4;

const MAX_NAMES_LISTED = 30;
const OUTPUT_CHARS_FOR_MODEL = 8000;

/** How often this job's error has come, in a row or not. */
export const timesSeen = ({ db, run }: ActionContext, { signature }: JobRow): Promise<number> =>
  db.execute(sql`select from experiment_jobs where experiment_id = ${run.id} and signature = ${signature}`);

export const loadJob = async ({ db }: ActionContext, id: string): Promise<JobRow> =>
  (await db.row<JobRow>(sql`select * from experiment_jobs where id = ${id}`))!;

export function outputForModel(ctx: ActionContext, { name, tail, log_chars }: JobRow): string {
  if (log_chars <= OUTPUT_CHARS_FOR_MODEL) return tail || '(no output)';
  ctx.log(`The model reads the last ${OUTPUT_CHARS_FOR_MODEL} of the ${log_chars} characters that ${name} printed.`);
  return `[earlier output left out]\n${tail.slice(-OUTPUT_CHARS_FOR_MODEL).toWellFormed()}`;
}

/** Says which metrics there were, since a misspelt name is the usual cause. */
export function missingMetric(plan: ExperimentPlan, job: ExperimentJob): string {
  if (scoreOf(job, plan) !== null) return '';
  const { name, condition } = plan.primary_metric;
  const seen = job.finals.slice(0, MAX_NAMES_LISTED).map((final) => `${final.name} [${final.condition}]`);
  return `The primary metric ${name} [${condition}] was not printed. Seen: ${seen.join(', ') || 'no metric at all'}.`;
}

export const droppedLines = ({ dropped }: Pick<JobRow, 'dropped'>): string =>
  dropped > 0 ? `${counted(dropped, 'metric line')} had no finite value or could not be read as JSON.` : '';

export const findings = (count: number, evidence: z.ZodType<string> = z.string().max(4000)): z.ZodType<Finding[]> =>
  z.array(Finding.extend({ evidence })).length(count);
