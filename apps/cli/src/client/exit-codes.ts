import type { Voyage } from '#contract';
import { isIn } from '#contract/statuses';

export const EXIT = { done: 0, failed: 1, partial: 2, waiting: 3, stopped: 4, interrupted: 130 };

export const EXIT_HELP = `
Exit codes:
  0  done
  1  the command itself failed
  2  done in part
  3  waiting for a person
  4  failed or cancelled`;

export const isPartial = ({ status, finish_reason }: Voyage): boolean => status === 'done' && finish_reason !== 'stop';

export function exitCodeOf(task: Voyage): number {
  if (task.status === 'done') return isPartial(task) ? EXIT.partial : EXIT.done;
  return isIn('waiting', task.status) ? EXIT.waiting : EXIT.stopped;
}
