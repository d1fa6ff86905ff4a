import { range } from 'es-toolkit';
import { z } from 'zod';
import type { ExperimentDetail, Round } from '#contract';
import { sql } from '#db';
import { type ActionContext, defineAction, type Observation } from '#engine';
import { paragraphs } from '#literature';
import { Code } from '../code/code.ts';
import { type Bench, secondsLeft, standingOf } from '../jobs/bench.ts';
import { endingOf } from '../jobs/job.ts';
import { install, runJob, withJobs } from '../jobs/run-job.ts';
import { historyText } from '../prompts/common.ts';
import { NEXT_VERSION } from '../prompts/tasks.ts';
import { bestOf, hasEnded, succeeded } from '../records/results.ts';
import { loadJob, outputForModel, STAGES } from './common.ts';
import { addRound } from './write-code.ts';

const MAX_DIFF_CHARS = 12_000;
/** The checkpoint's key for the round that a step has begun. */
const roundKey = ({ step_id }: ActionContext): string => `round_of.${step_id}`;

/** What the last round changed, where the next one does not start from it. */
async function discardedChange({ ctx, id }: Bench, last: Round, from: number): Promise<string | undefined> {
  if (last.number === from) return undefined;
  const [code, base] = await Promise.all([Code.load(ctx, id, last.number), Code.load(ctx, id, from)]);
  const changed = code.comparedWith(base).filter(({ change }) => change);
  const diffs = await Array.fromAsync(changed, async ({ path }) => `=== ${path} ===\n${await code.diff(base, path)}`);
  const text = paragraphs(...diffs);
  if (text.length <= MAX_DIFF_CHARS) return text;
  ctx.log(`The changes of round ${last.number} are too long for the prompt, so the model gets their summary.`);
  return undefined;
}

async function writeNextRound(bench: Bench, standing: ExperimentDetail, last: Round): Promise<void> {
  const from = standing.best_round ?? last.number;
  const job = await loadJob(bench.ctx, last.job!.id);
  const material = {
    rounds: historyText(standing),
    analysis: last.analysis && JSON.stringify(last.analysis, null, 1),
    last_rounds_diff: await discardedChange(bench, last, from),
    last_rounds_output: succeeded(job) && last.score !== null ? undefined : outputForModel(bench.ctx, job),
  };
  await addRound(bench, last.number + 1, { from, task: NEXT_VERSION, material, after: job });
}

/** The round that this step runs. That is the first one, whose code is there, or else a new one. */
async function beginRound(bench: Bench): Promise<number | undefined> {
  const { ctx } = bench;
  const begun = await ctx.checkpoint.get<number>(roundKey(ctx));
  const written = sql`select from experiment_rounds where experiment_id = ${bench.id} and number = ${begun}`;
  if (begun && (await ctx.db.execute(written))) return begun;
  const standing = await standingOf(ctx);
  const last = standing.rounds.at(-1);
  if (!last) throw new Error('There is no code yet: experiment.setup must come first.');
  const isFresh = !last.job || !hasEnded(last.job) || last.job.status === 'lost';
  const number = isFresh ? last.number : last.number + 1;
  // Only a person's word takes an experiment past its report, and so past its number of rounds.
  const isOverLimit = number > standing.settings.budget.max_runs && !standing.has_report;
  if (isOverLimit || secondsLeft(standing) <= 0) return undefined;
  await ctx.commit((tx) => tx.setCheckpoint(roundKey(ctx), number));
  if (!isFresh) await writeNextRound(bench, standing, last);
  return number;
}

async function runRound(bench: Bench): Promise<Observation> {
  const { ctx, id, plan } = bench;
  const round = await beginRound(bench);
  if (!round) return { skipped: "The experiment's rounds or hours are spent." };
  const purpose = `round-${round}`;
  const job = (await install(bench, purpose, round)) ?? (await runJob(bench, { purpose, command: 'run', round }));

  const { rounds } = await standingOf(ctx);
  const best = bestOf(rounds, plan);
  await ctx.commit((tx) =>
    tx.execute(
      sql`update experiments set best_round = ${best?.number ?? null}, best_score = ${best?.score ?? null} where id = ${id}`,
    ),
  );
  const { score } = rounds.at(-1)!;
  return {
    job: job.name,
    exit_code: job.exit_code,
    metrics: score === null ? {} : { [plan.primary_metric.name]: score },
  };
}

async function rerunBest(bench: Bench): Promise<Observation> {
  const { ctx, settings } = bench;
  const standing = await standingOf(ctx);
  const best = standing.rounds.find(({ number }) => number === standing.best_round);
  if (!best || !succeeded(best.job)) return { skipped: 'No round ran to its end with the primary metric.' };
  const round = best.number;
  const failure = await install(bench, `round-${round}-seeds`, round);
  if (failure) return { skipped: `Installing the requirements of round ${round} again ${endingOf(failure)}.` };

  for (const seed of range(1, settings.seeds + 1)) {
    const isBegun = standing.jobs.some((job) => job.round === round && job.seed === seed);
    if (!isBegun && secondsLeft(await standingOf(ctx)) <= best.job!.seconds) {
      ctx.log(`There is no time left for seed ${seed}.`, 'warning');
      break;
    }
    if (!isBegun) ctx.progress(seed - 1, settings.seeds);
    await runJob(bench, { purpose: `round-${round}-seed-${seed}`, command: 'run', round, seed });
  }
  return { seeds: (await standingOf(ctx)).seeds_run };
}

export const run = defineAction({
  name: 'experiment.run',
  description:
    'Runs the next round, first writing its code from the best so far; experiment.analyze should follow. With `seeds`, runs the best round again on each seed.',
  stages: [STAGES.code],
  params: z.object({ seeds: z.boolean().default(false) }),
  run: (ctx, { seeds }) => withJobs(ctx, seeds ? rerunBest : runRound),
});
