// All that is worked out from recorded values. No model has a hand in it.
import { mean, sumBy } from 'es-toolkit';
import type { ExperimentJob, ExperimentPlan, ExperimentResult, Round } from '#contract';

export const hasEnded = ({ status }: ExperimentJob): boolean => status !== 'waiting' && status !== 'running';

export const succeeded = (job: Pick<ExperimentJob, 'exit_code'> | null): boolean => job?.exit_code === 0;

export function scoreOf(job: ExperimentJob, { primary_metric: primary }: ExperimentPlan): number | null {
  if (!hasEnded(job) || job.status === 'lost') return null;
  const final = job.finals.find(({ name, condition }) => name === primary.name && condition === primary.condition);
  return final?.value ?? null;
}

const isSound = ({ job, score }: Round): boolean => score !== null && succeeded(job);

/** The earliest of equals. A round that broke off is the best only while no other has run to its end. */
export function bestOf(rounds: Round[], { primary_metric }: ExperimentPlan): Round | undefined {
  const sign = primary_metric.direction === 'maximize' ? 1 : -1;
  const candidates = rounds.some(isSound) ? rounds.filter(isSound) : rounds.filter(({ score }) => score !== null);
  return candidates.toSorted((a, b) => sign * (b.score! - a.score!))[0];
}

/** A round that failed says nothing about whether there is more to gain. */
export const roundsWithoutGain = (rounds: Round[], best: Round | undefined): number =>
  rounds.filter((round) => best && round.number > best.number && isSound(round)).length;

export const secondsUsed = (jobs: ExperimentJob[]): number => sumBy(jobs, ({ seconds }) => seconds);

/** The reruns of the best round that went to their end and gave the primary metric. */
export const soundReruns = (jobs: ExperimentJob[], best: number | null, plan: ExperimentPlan): ExperimentJob[] =>
  jobs.filter((job) => job.round === best && job.seed > 0 && succeeded(job) && scoreOf(job, plan) !== null);

function spread(values: number[]): Pick<ExperimentResult, 'values' | 'mean' | 'std'> {
  // The mean of equal values can be off by a rounding error, which would pass for a spread.
  const centre = new Set(values).size === 1 ? values[0]! : mean(values);
  const squares = sumBy(values, (value) => (value - centre) ** 2);
  return { values, mean: centre, std: values.length > 1 ? Math.sqrt(squares / (values.length - 1)) : null };
}

/** The primary metric comes first, and conditions come in the plan's order. */
export function resultsOf(jobs: ExperimentJob[], { primary_metric, conditions }: ExperimentPlan): ExperimentResult[] {
  const baseline = conditions.find(({ baseline }) => baseline)!.name;
  const names = conditions.map(({ name }) => name);
  const finals = jobs.flatMap(({ finals }) => finals);
  const metrics = new Set([primary_metric.name, ...finals.map(({ name }) => name)]);
  return [...metrics].flatMap((metric) => {
    const byCondition = Map.groupBy(
      finals.filter(({ name }) => name === metric),
      ({ condition }) => condition,
    );
    const valuesOf = (condition: string): number[] => byCondition.get(condition)!.map(({ value }) => value);
    return [...new Set([...names, ...byCondition.keys()])]
      .filter((condition) => byCondition.has(condition))
      .map((condition) => {
        const result = spread(valuesOf(condition));
        const isCompared = condition !== baseline && byCondition.has(baseline);
        return {
          metric,
          condition,
          ...result,
          difference: isCompared ? result.mean - spread(valuesOf(baseline)).mean : null,
        };
      });
  });
}
