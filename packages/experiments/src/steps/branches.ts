// What follows a round. No model decides this: the first rule that matches does.
import type { ExperimentDetail, Round, WhyStopped } from '#contract';
import { secondsLeft } from '../jobs/bench.ts';
import { roundsWithoutGain, succeeded } from '../records/results.ts';

export type Branch =
  | { to: 'ask'; round: number; question: string }
  | { to: 'stop'; why: WhyStopped; rerun: number | null }
  | { to: 'round'; round: number };

function whyStop(
  standing: ExperimentDetail,
  { number, analysis }: Round,
  best: Round | undefined,
): WhyStopped | undefined {
  const { max_runs, no_improve_stop } = standing.settings.budget;
  if (analysis!.decision === 'stop') return 'decided';
  if (analysis!.hypotheses.every(({ verdict }) => verdict !== 'open')) return 'settled';
  if (roundsWithoutGain(standing.rounds, best) >= no_improve_stop) return 'no_gain';
  if (number >= max_runs) return 'rounds';
  return secondsLeft(standing) <= 0 ? 'hours' : undefined;
}

export function branchAfter(standing: ExperimentDetail): Branch {
  const last = standing.rounds.at(-1)!;
  if (last.analysis!.decision === 'ask') return { to: 'ask', round: last.number, question: last.analysis!.next };
  const best = standing.rounds.find(({ number }) => number === standing.best_round);
  const why = whyStop(standing, last, best);
  if (!why) return { to: 'round', round: last.number + 1 };
  const canRerun = best && succeeded(best.job) && secondsLeft(standing) > best.job!.seconds;
  return { to: 'stop', why, rerun: canRerun ? best.number : null };
}
