import { isDiskFull, isOutage } from '#db';

const INTERRUPTIONS = {
  taken: 'The task was cancelled, or has passed to another worker.',
  outage: 'The database could not be reached.',
  disk_full: 'The disk is full.',
  shutdown: 'The worker is stopping.',
};

/** The drive is over, through no fault of the step. */
export class Interrupted extends Error {
  override readonly name = 'Interrupted';
  readonly why: keyof typeof INTERRUPTIONS;

  constructor(why: keyof typeof INTERRUPTIONS) {
    super(INTERRUPTIONS[why]);
    this.why = why;
  }
}

export const interruptionBy = (fault: unknown): Interrupted =>
  new Interrupted(isDiskFull(fault) ? 'disk_full' : 'outage');

export const isForWantOfRoom = (reason: unknown): boolean =>
  reason instanceof Interrupted ? reason.why === 'disk_full' : isDiskFull(reason);

const BUDGETS = {
  run: "The task's token budget is spent.",
  person: 'The monthly token budget of the person who started the task is spent. An admin can raise it.',
  library: "The library's monthly token budget is spent. An admin can raise it.",
};
export type BudgetName = keyof typeof BUDGETS;

export class BudgetSpent extends Error {
  override readonly name = 'BudgetSpent';
  readonly budget: BudgetName;

  constructor(budget: BudgetName) {
    super(BUDGETS[budget]);
    this.budget = budget;
  }
}

/** An action that catches every error must let these through. */
export const mustStop = (error: unknown): boolean =>
  error instanceof Interrupted ||
  error instanceof BudgetSpent ||
  (error instanceof Error && error.name === 'AbortError') ||
  isDiskFull(error) ||
  isOutage(error);

/** Never empty, since it is all that a person or a retry learns. */
export function describeError(error: unknown): string {
  if (!(error instanceof Error)) return String(error) || 'An error without a message.';
  return error.message || (error instanceof AggregateError ? describeError(error.errors[0]) : error.name);
}
