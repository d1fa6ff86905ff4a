import { type Logger, pino } from 'pino';
import type { Config } from './config.ts';

export type { Logger };

/** Libraries hang requests, headers and query values on their errors, so only the words and the stack are kept. */
function describe(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  return { message: error.message, stack: error.stack, cause: error.cause ? describe(error.cause) : undefined };
}

/** One JSON line for each entry, on standard output. Pass an error as `{ err }`. */
export function createLogger({ log_level }: Pick<Config, 'log_level'>, name: string): Logger {
  return pino({
    name,
    level: log_level,
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (level) => ({ level }) },
    serializers: { err: describe },
  });
}
