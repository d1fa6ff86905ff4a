import type { ExperimentDetail, ExperimentPlan, Machine } from '#contract';
import { sql, toJson } from '#db';
import type { ActionContext } from '#engine';
import { places, type Workspace } from '../places/index.ts';
import { loadExperiment, type ExperimentRow } from '../records/store.ts';
import { readExperiment } from '../records/view.ts';
import { Leave, noteHostIsBack } from './waiting.ts';

/** What every step after the plan works with. */
export interface Bench extends ExperimentRow {
  ctx: ActionContext;
  workspace: Workspace;
  plan: ExperimentPlan;
  machine: Machine;
}

const workspaceOf = (ctx: ActionContext, { settings }: ExperimentRow): Workspace =>
  ctx.use(places).workspace({ host_id: settings.host_id, run_id: ctx.run.id });

export async function openBench(ctx: ActionContext): Promise<Bench> {
  const row = await loadExperiment(ctx.db, ctx.run.id);
  const { plan, machine } = row;
  if (!plan || !machine) throw new Error('There is no plan yet: experiment.plan must come first.');
  return { ...row, plan, machine, ctx, workspace: workspaceOf(ctx, row) };
}

export const standingOf = async ({ db, run }: ActionContext): Promise<ExperimentDetail> =>
  (await readExperiment(db, run.project_id!, run.id))!;

export const secondsLeft = ({ settings, hours_used }: Pick<ExperimentDetail, 'settings' | 'hours_used'>): number =>
  Math.floor((settings.budget.max_hours - hours_used) * 3600);

/** A round that hangs must leave time for others, and a model's estimate may be far too low. */
export function roundHours({ settings, plan }: Pick<Bench, 'settings' | 'plan'>): number {
  const { round_hours, max_hours, max_runs } = settings.budget;
  const share = max_hours / Math.min(max_runs, 4);
  return Math.min(max_hours, round_hours ?? Math.max(share, (2 * plan.estimate.minutes_per_round) / 60));
}

export async function probeHost(ctx: ActionContext, row: ExperimentRow): Promise<Machine> {
  const machine = await workspaceOf(ctx, row).probe(row.settings.datasets);
  await noteHostIsBack(ctx);
  if (machine.missing_paths.length > 0) {
    const reason = `Jobs would not find ${machine.missing_paths.join(', ')}. Put the data there and retry, or start anew with the right path.`;
    throw new Leave(ctx.pause(reason));
  }
  await ctx.commit((tx) => tx.execute(sql`update experiments set machine = ${toJson(machine)} where id = ${row.id}`));
  const gpus = machine.gpus.map(({ index, name }) => `GPU ${index}: ${name}`).join(', ') || 'no GPU';
  ctx.log(`The host has Python ${machine.python}, ${machine.cpus} CPUs and ${gpus}.`);
  return machine;
}
