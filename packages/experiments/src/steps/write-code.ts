import { cleanText, sql, toJson } from '#db';
import { paragraphs } from '#literature';
import { changesTo, type Version } from '../code/changes.ts';
import { Code } from '../code/code.ts';
import { type Bench, roundHours } from '../jobs/bench.ts';
import type { JobRow } from '../jobs/job.ts';
import { aimOf, machineText, type Material, minutesText } from '../prompts/common.ts';
import { anotherStrategy, CODE_RULES } from '../prompts/tasks.ts';
import { REPEATS_TO_CHANGE_STRATEGY, STAGES, timesSeen } from './common.ts';
import { withCode } from './show-code.ts';

interface Commission {
  /** The round whose code is changed; without one, the starting code. */
  from: number | null;
  task: string;
  material?: Material;
  /** The job that led to this. */
  after?: JobRow;
}

export async function writeVersion(bench: Bench, { from, task, material, after }: Commission): Promise<Version> {
  const { ctx, id, machine } = bench;
  const base = await Code.load(ctx, id, from);
  const times = after ? await timesSeen(ctx, after) : 0;
  const isRepeated = times >= REPEATS_TO_CHANGE_STRATEGY;
  if (isRepeated) ctx.log(`The same error has come ${times} times, so another strategy is called for.`, 'warning');
  const tasks = paragraphs(task, isRepeated ? anotherStrategy(times) : '', CODE_RULES);
  const all = {
    ...aimOf(bench),
    machine: machineText(machine),
    time_limit_of_a_round: minutesText(roundHours(bench) * 3600),
    ...material,
  };
  const version = await ctx.model.object(
    STAGES.code,
    changesTo(base),
    await withCode(ctx, STAGES.code, base, tasks, all),
  );
  const changed = version.code.comparedWith(base).flatMap(({ path, change }) => (change ? path : []));
  ctx.log(`${version.summary} (${changed.join(', ') || 'no file changed'})`);
  return version;
}

export async function addRound(bench: Bench, number: number, commission: Commission): Promise<void> {
  const { summary, code } = await writeVersion(bench, commission);
  await bench.ctx.commit(async (tx) => {
    await tx.execute(sql`insert into experiment_rounds (experiment_id, number, parent, change, repairs, written)
      values (${bench.id}, ${number}, ${commission.from}, ${cleanText(summary)}, '[]', ${toJson(code.written)})`);
    // A person may have had a finished experiment go on.
    await tx.execute(
      sql`update experiments set stop_reason = null, findings = null, report = null where id = ${bench.id}`,
    );
  });
}
