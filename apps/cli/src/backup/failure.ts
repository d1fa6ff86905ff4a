import { StartupError } from '#config';
import { isDiskFull, isOutage } from '#db';

/** Puts what an operator can mend in one line, which ends with `outcome`. */
export async function explained(outcome: string, work: Promise<void>): Promise<void> {
  await work.catch((cause: NodeJS.ErrnoException) => {
    const isPlain = cause.syscall || isOutage(cause);
    const reason = isDiskFull(cause)
      ? 'The disk is full'
      : cause.name === 'AbortError'
        ? 'Interrupted'
        : isPlain && cause.message;
    throw reason ? new StartupError(`${reason}. ${outcome}`, { cause }) : cause;
  });
}
