import type { ExperimentJob } from '#contract';
import { errorSignature } from '#engine';

export interface JobRow extends Omit<ExperimentJob, 'finals'> {
  gpus: number[] | null;
  /** The same for failures that differ only in numbers and paths. */
  signature: string | null;
  log_offset: number;
  carry: Buffer | null;
  log_chars: number;
  kept_chars: number;
  tail: string;
}

type Ending = Pick<ExperimentJob, 'status' | 'exit_code'>;

const ENDINGS: Record<string, string> = {
  timed_out: 'reached its time limit',
  out_of_memory: 'ran out of memory',
  stopped: 'was stopped',
  lost: 'was lost',
};

export const endingOf = ({ status, exit_code }: Ending): string =>
  ENDINGS[status] ?? `ended with exit code ${exit_code}`;

/** The line that names the error: the last one that looks like it, or else the last one. */
export function errorLineOf({ tail }: Pick<JobRow, 'tail'>): string {
  const lines = tail.trim().split('\n').slice(-30);
  return (lines.findLast((line) => /error|exception|not found/i.test(line)) ?? lines.at(-1)!).trim().slice(0, 500);
}

export const signatureOf = (job: Ending & Pick<JobRow, 'tail'>): string =>
  errorSignature(job.status === 'exited' ? errorLineOf(job) : job.status);
