import { sumBy } from 'es-toolkit';
import type { CheckedCitation, Obstacle, Opinion, Review, ReviewDetail } from '#contract';

const ACCEPT = 6;
const BORDERLINE = 5;

export function decide(opinions: Opinion[], citations: CheckedCitation[]): Pick<Review, 'rating' | 'decision'> {
  const reliable = opinions.filter((opinion) => opinion.reliable);
  const mean =
    sumBy(reliable, ({ rating, confidence }) => rating * confidence) / sumBy(reliable, ({ confidence }) => confidence);
  const rating = reliable.length > 0 ? mean : null;
  if (citations.some(({ status }) => status === 'fabricated')) return { rating, decision: 'reject' };
  if (rating === null) return { rating, decision: null };
  return { rating, decision: rating >= ACCEPT ? 'accept' : rating >= BORDERLINE ? 'borderline' : 'reject' };
}

export type Outcome = Omit<ReviewDetail, 'passed' | 'obstacles' | 'revision_notes'>;

/** What the review found wrong with its own version. */
export function faultsOf({ citations_only, decision, citations, facts }: Outcome): Obstacle[] {
  const open = citations.filter(({ vouch }) => !vouch);
  const cited = (wanted: CheckedCitation['status']): number => open.filter(({ status }) => status === wanted).length;
  return obstacles({
    fabricated: cited('fabricated'),
    retracted: cited('retracted'),
    not_found: cited('not_found'),
    not_checked: cited('not_checked'),
    wrong_number: facts?.numbers.filter(({ status, vouch }) => status === 'wrong' && !vouch).length ?? 0,
    unverified: facts?.findings.filter(({ kind }) => kind === 'unverified').length ?? 0,
    no_verdict: !citations_only && decision === null,
    not_accepted: decision !== null && decision !== 'accept',
  });
}

/** Why the manuscript may not be submitted on the strength of this review. */
export function obstaclesOf(review: Outcome, superseded: boolean): Obstacle[] {
  const { finished_at, current, citations_only } = review;
  if (!finished_at) return obstacles({ unfinished: true });
  return [...obstacles({ edited: !current, superseded: current && superseded, citations_only }), ...faultsOf(review)];
}

function obstacles(counts: Partial<Record<Obstacle['kind'], number | boolean>>): Obstacle[] {
  return Object.entries(counts).flatMap(([kind, count]) =>
    count ? { kind: kind as Obstacle['kind'], count: Number(count) } : [],
  );
}
