// The first version of the code, and the loop that mends it until it installs and passes a trial.
import { sql, toJson } from '#db';
import { type ActionContext, defineAction, type Observation } from '#engine';
import { paragraphs } from '#literature';
import { type Bench, probeHost, secondsLeft, standingOf } from '../jobs/bench.ts';
import { endingOf, errorLineOf, type JobRow } from '../jobs/job.ts';
import { install, runJob, withJobs } from '../jobs/run-job.ts';
import { Leave } from '../jobs/waiting.ts';
import { FIRST_VERSION, REPAIR } from '../prompts/tasks.ts';
import { succeeded } from '../records/results.ts';
import { loadJobs } from '../records/store.ts';
import { droppedLines, missingMetric, NO_PARAMS, outputForModel, REPEATS_TO_ASK, STAGES, timesSeen } from './common.ts';
import { addRound, writeVersion } from './write-code.ts';

const REPAIRS_IN_ATTEMPT = 10;
/** The checkpoint's key for the last failed job that a person was told of. */
const RAISED = 'raised_job';

const failureOf = (job: JobRow): string => `${job.name} ${endingOf(job)}: ${errorLineOf(job)}`;

/** Leaves the loop once for a failure that more repairs are unlikely to mend. Entered again, it goes on. */
async function raiseIfStuck(ctx: ActionContext, job: JobRow, repairs: number): Promise<void> {
  const giveUp = (reason: string): Leave =>
    new Leave({ exit_code: job.exit_code, self_check: { passed: false, reason } });
  if (secondsLeft(await standingOf(ctx)) <= 0) throw giveUp(`The experiment's hours are spent. ${failureOf(job)}`);
  if ((await ctx.checkpoint.get(RAISED)) === job.id) return;
  const times = await timesSeen(ctx, job);
  const isRepeated = times % REPEATS_TO_ASK === 0;
  if (!isRepeated && (repairs === 0 || repairs % REPAIRS_IN_ATTEMPT !== 0)) return;
  ctx.checkpoint.set(RAISED, job.id);
  if (!isRepeated) throw giveUp(`The code still fails after ${repairs} repairs. ${failureOf(job)}`);
  throw new Leave(
    ctx.ask(`The same error has come ${times} times. What should be tried?\n\n${failureOf(job)}`, 'no_progress'),
  );
}

interface Failure {
  job: JobRow;
  /** For the model. */
  text: string;
}

const failed = (job: JobRow | undefined): Failure | undefined =>
  job && { job, text: `The ${job.command === 'install' ? 'installation' : 'trial'} ${endingOf(job)}.` };

/** A round that prints its metrics wrongly is wasted. This is said once only, since a trial may be too short for them. */
async function misreported({ ctx, id, plan }: Bench, job: JobRow): Promise<Failure | undefined> {
  const first = (await loadJobs(ctx.db, id)).find((trial) => trial.command === 'smoke' && succeeded(trial))!;
  const missing = first.id === job.id && first.finals.length + first.dropped > 0 && missingMetric(plan, first);
  if (!missing) return undefined;
  ctx.log(missing, 'warning');
  return { job, text: paragraphs(`The trial ran to its end. ${missing}`, droppedLines(job)) };
}

/** Only code that no round has run is changed. */
async function repairUntil(
  bench: Bench,
  attempt: (purpose: string, round: number) => Promise<Failure | undefined>,
): Promise<string[]> {
  const { ctx, id } = bench;
  for (;;) {
    const round = await ctx.db.row<{ number: number; repairs: string[]; has_run: boolean }>(sql`select number, repairs,
        exists (select from experiment_jobs where experiment_id = ${id} and round = number and command = 'run') as has_run
      from experiment_rounds where experiment_id = ${id} order by number desc limit 1`);
    if (!round) throw new Error('There is no code yet: experiment.setup must come first.');
    const { number, repairs, has_run } = round;
    const failure = await attempt(`trial-${number}-${repairs.length + 1}`, number);
    if (!failure) return repairs;
    const { job } = failure;
    if (has_run)
      throw new Error(`Round ${number} has run, so only experiment.run can change its code. ${failureOf(job)}`);
    if (!succeeded(job)) await raiseIfStuck(ctx, job, repairs.length);

    const material = {
      earlier_repairs: repairs.map((repair, place) => `${place + 1}. ${repair}`).join('\n'),
      failure: failure.text,
      output: outputForModel(ctx, job),
    };
    const { summary, code } = await writeVersion(bench, { from: number, task: REPAIR, material, after: job });
    await ctx.commit((tx) =>
      tx.execute(sql`update experiment_rounds set written = ${toJson(code.written)}, repairs = ${toJson([...repairs, summary])}
        where experiment_id = ${id} and number = ${number}`),
    );
  }
}

async function setUp(bench: Bench): Promise<Observation> {
  const { ctx } = bench;
  if ((await standingOf(ctx)).round_count === 0) {
    bench.approval = ctx.gate_comment;
    await ctx.commit((tx) =>
      tx.execute(sql`update experiments set approval = ${bench.approval} where id = ${bench.id}`),
    );
    bench.machine = await probeHost(ctx, bench);
    await addRound(bench, 1, { from: null, task: FIRST_VERSION });
  }
  return { repairs: await repairUntil(bench, async (purpose, round) => failed(await install(bench, purpose, round))) };
}

async function tryOut(bench: Bench): Promise<Observation> {
  const repairs = await repairUntil(bench, async (purpose, round) => {
    const job = (await install(bench, purpose, round)) ?? (await runJob(bench, { purpose, command: 'smoke', round }));
    return succeeded(job) ? misreported(bench, job) : failed(job);
  });
  return { exit_code: 0, repairs };
}

export const setup = defineAction({
  name: 'experiment.setup',
  description: 'Writes the first version of the code, unless there is one, and installs its requirements.',
  stages: [STAGES.code],
  params: NO_PARAMS,
  run: (ctx) => withJobs(ctx, setUp),
});

export const smoke = defineAction({
  name: 'experiment.smoke',
  description: 'Tries the latest code for at most ten minutes, and repairs it until that passes.',
  stages: [STAGES.code],
  params: NO_PARAMS,
  run: (ctx) => withJobs(ctx, tryOut),
});
