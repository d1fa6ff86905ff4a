import { destination, type DestinationStream, type Logger, pino } from 'pino';
import type { Config } from './config.ts';
import { redactor } from './redact.ts';

export type { Logger };

/** Libraries hang requests, headers and query values on their errors, so only the words and the stack are kept. */
function describe(error: unknown): unknown {
  if (!(error instanceof Error)) return String(error);
  return { message: error.message, stack: error.stack, cause: error.cause ? describe(error.cause) : undefined };
}

/** Holds this much while it cannot write, as to a full disk, and drops the rest. */
const UNWRITTEN_BYTES = 2 ** 20;

const standardOutput = (): DestinationStream =>
  destination({ fd: 1, sync: true, maxLength: UNWRITTEN_BYTES }).on('error', () => {});

/** One JSON line for each entry. Pass an error as `{ err }`. */
export function createLogger(config: Config, name: string, output = standardOutput()): Logger {
  return pino(
    {
      name,
      level: config.log_level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
      serializers: { err: describe },
      hooks: { streamWrite: redactor(config) },
    },
    output,
  );
}
