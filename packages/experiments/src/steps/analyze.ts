import { Analysis, type ExperimentDetail, formatValue, type Round } from '#contract';
import { sql, toJson } from '#db';
import { type ActionContext, defineAction, type Observation } from '#engine';
import { paragraphs } from '#literature';
import { Code } from '../code/code.ts';
import { type Bench, openBench, roundHours, secondsLeft, standingOf } from '../jobs/bench.ts';
import { endingOf, errorLineOf, type JobRow } from '../jobs/job.ts';
import { aimOf, finalsText, historyText, minutesText } from '../prompts/common.ts';
import { ANALYZE } from '../prompts/tasks.ts';
import { loadCurves } from '../records/curves.ts';
import { hasEnded } from '../records/results.ts';
import { type Branch, branchAfter } from './branches.ts';
import {
  DONE,
  droppedLines,
  findings,
  loadJob,
  missingMetric,
  NO_PARAMS,
  outputForModel,
  REPEATS_TO_ASK,
  STAGES,
  timesSeen,
} from './common.ts';
import { withCode } from './show-code.ts';

const POINTS_FOR_MODEL = 12;

async function curvesText({ ctx, id, plan }: Bench, round: number): Promise<string> {
  const curves = await loadCurves(ctx.db, id, { name: plan.primary_metric.name, points: POINTS_FOR_MODEL, round });
  return curves
    .filter(({ seed, condition }) => seed === 0 && plan.conditions.some(({ name }) => name === condition))
    .map(
      ({ condition, points }) =>
        `${condition}: ${points.map(([step, value]) => `${step}→${formatValue(value)}`).join(' ')}`,
    )
    .join('\n');
}

async function askModel(bench: Bench, standing: ExperimentDetail, round: Round, job: JobRow): Promise<Analysis> {
  const { ctx, id, plan, settings } = bench;
  const missing = missingMetric(plan, round.job!);
  const prompt = await withCode(ctx, STAGES.analysis, await Code.load(ctx, id, round.number), ANALYZE, {
    ...aimOf(bench),
    rounds: historyText(standing),
    this_round: paragraphs(
      `Round ${round.number} of at most ${settings.budget.max_runs}. Its ${job.command === 'run' ? 'run' : 'installation'} ${endingOf(job)}.`,
      missing,
      `A round may take ${minutesText(roundHours(bench) * 3600)}. For all further rounds, and ${settings.seeds} reruns of the best, ${minutesText(Math.max(0, secondsLeft(standing)))} are left.`,
      droppedLines(job),
    ),
    last_values: finalsText(round.job!),
    primary_metric_by_step: await curvesText(bench, round.number),
    output: outputForModel(ctx, job),
    your_question: ctx.answers.length > 0 ? round.analysis?.next : undefined,
    answer: ctx.answers.map(({ text }) => text || 'Go on as you think best.').join('\n'),
  });
  const schema = Analysis.extend({ hypotheses: findings(plan.hypotheses.length) });
  const analysis = await ctx.model.object(STAGES.analysis, schema, prompt);
  if (!missing) return analysis;
  ctx.log(missing, 'warning');
  // What was not measured settles nothing.
  const earlier = standing.hypotheses.map(({ verdict, evidence }) => ({ verdict, evidence }));
  return { ...analysis, diagnosis: paragraphs(missing, analysis.diagnosis), hypotheses: earlier };
}

async function analyzeRound(bench: Bench, standing: ExperimentDetail, round: Round): Promise<Analysis> {
  const { ctx } = bench;
  const job = await loadJob(ctx, round.job!.id);
  const analysis = await askModel(bench, standing, round, job);
  const times = await timesSeen(ctx, job);
  if (times === 0 || times % REPEATS_TO_ASK !== 0 || ctx.answers.length > 0) return analysis;
  const next = `The same error has come ${times} times. What should be tried?\n\n${errorLineOf(job)}`;
  return { ...analysis, decision: 'ask', next };
}

async function decide(ctx: ActionContext): Promise<Observation> {
  const bench = await openBench(ctx);
  const standing = await standingOf(ctx);
  const round = standing.rounds.at(-1);
  if (!round?.job || !hasEnded(round.job))
    throw new Error('There is no round to analyse: experiment.run must come first.');
  const isCalledOff = ctx.answers.at(-1)?.choice === 'finish';
  // The prompt draws on the earlier analysis, so after a crash it would be another, and be paid for again.
  const isWritten = (await ctx.checkpoint.get('analyzed_by')) === ctx.step_id;
  if (!isCalledOff && !isWritten) {
    const analysis = await analyzeRound(bench, standing, round);
    round.analysis = analysis;
    await ctx.commit(async (tx) => {
      await tx.execute(sql`update experiment_rounds set analysis = ${toJson(analysis)}
        where experiment_id = ${bench.id} and number = ${round.number}`);
      await tx.setCheckpoint('analyzed_by', ctx.step_id);
    });
  }
  const branch: Branch = isCalledOff ? { to: 'stop', why: 'person', rerun: null } : branchAfter(standing);
  if (branch.to === 'stop') {
    await ctx.commit((tx) =>
      tx.execute(sql`update experiments set stop_reason = ${branch.why} where id = ${bench.id}`),
    );
    ctx.checkpoint.set(DONE.stop, branch.why);
  }
  const { observation, diagnosis, decision, next } = round.analysis ?? {};
  return { observation, diagnosis, decision, next, plan_signal: branch };
}

export const analyze = defineAction({
  name: 'experiment.analyze',
  description: 'Analyses the latest round. Further rounds, or the figures and the report, are then added by rule.',
  stages: [STAGES.analysis],
  params: NO_PARAMS,
  run: decide,
});
