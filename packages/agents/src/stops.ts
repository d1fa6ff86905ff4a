import type { StopReason } from '#contract';

/** Another turn would get further. */
export const isUnfinished = (reason: StopReason | null): boolean => reason === 'length' || reason === 'steps';

export const FINISH_REASONS = {
  stop: 'stop',
  length: 'length',
  steps: 'budget',
  tokens: 'budget',
  'content-filter': 'content-filter',
} as const;
