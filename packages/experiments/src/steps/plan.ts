import { omit } from 'es-toolkit';
import type { z } from 'zod';
import { type ComputeRequest, ExperimentPlan, type ExperimentRequest, type Machine } from '#contract';
import { sql, toJson } from '#db';
import { type ActionContext, defineAction, type Observation } from '#engine';
import { Code } from '../code/code.ts';
import { probeHost, roundHours, standingOf } from '../jobs/bench.ts';
import { patiently } from '../jobs/waiting.ts';
import { findPlace } from '../places/index.ts';
import { aimOf, machineText } from '../prompts/common.ts';
import { PLAN } from '../prompts/tasks.ts';
import { loadExperiment } from '../records/store.ts';
import { NO_PARAMS, STAGES } from './common.ts';
import { withCode } from './show-code.ts';

const hoursOf = ({ estimate }: ExperimentPlan, { seeds }: ExperimentRequest): number =>
  (estimate.minutes_per_round * (estimate.rounds + seeds)) / 60;

const planFor = (settings: ExperimentRequest, machine: Machine): z.ZodType<ExperimentPlan> =>
  ExperimentPlan.superRefine(({ conditions, primary_metric, estimate }, context) => {
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: field.split('.'), message });
    const names = conditions.map(({ name }) => name);
    const { max_runs, max_hours, round_hours = max_hours } = settings.budget;
    const hours = Math.min(max_hours, round_hours);
    if (new Set(names).size < names.length) refuse('conditions', 'must have different names');
    if (conditions.filter(({ baseline }) => baseline).length !== 1) refuse('conditions', 'must have one baseline');
    if (!names.includes(primary_metric.condition))
      refuse('primary_metric.condition', `must be one of ${names.join(', ')}`);
    if (estimate.gpus > machine.gpus.length) refuse('estimate.gpus', `may be at most ${machine.gpus.length}`);
    if (estimate.rounds > max_runs) refuse('estimate.rounds', `may be at most ${max_runs}`);
    if (estimate.minutes_per_round > hours * 60) refuse('estimate', `a round must fit in ${hours} hours`);
  });

async function writePlan(ctx: ActionContext): Promise<Observation> {
  const row = await loadExperiment(ctx.db, ctx.run.id);
  const { id, settings } = row;
  const { budget, seeds, datasets } = settings;
  if ((await standingOf(ctx)).round_count > 0)
    return { kept: 'The approved plan stands, since code was written for it.' };
  const machine = await probeHost(ctx, row);
  const { name, address } = await findPlace(ctx.db, ctx.run.created_by!, settings.host_id);
  const prompt = await withCode(ctx, STAGES.plan, await Code.load(ctx, id, null), PLAN, {
    ...aimOf({ ...row, machine, plan: null }),
    machine: machineText(machine),
    budget: JSON.stringify({
      hours_in_all: budget.max_hours,
      hours_in_a_round: budget.round_hours,
      rounds: budget.max_runs,
      seeds,
    }),
  });
  const plan = await ctx.model.object(STAGES.plan, planFor(settings, machine), prompt);
  const request: ComputeRequest = {
    experiment_id: id,
    host: { name, address },
    machine: omit(machine, ['packages', 'listings']),
    plan,
    estimated_hours: hoursOf(plan, settings),
    round_hours: roundHours({ settings, plan }),
    budget,
    seeds,
    datasets,
  };
  await ctx.commit((tx) => tx.execute(sql`update experiments set plan = ${toJson(plan)} where id = ${id}`));
  ctx.checkpoint.set('gate_payload', request);
  return { hypotheses: plan.hypotheses.length, conditions: plan.conditions.length, metric: plan.primary_metric.name };
}

export const planExperiment = defineAction({
  name: 'experiment.plan',
  description: 'Writes the hypotheses, conditions, primary metric and estimate. It has no effect once there is code.',
  stages: [STAGES.plan],
  params: NO_PARAMS,
  run: (ctx) => patiently(ctx, () => writePlan(ctx)),
});
