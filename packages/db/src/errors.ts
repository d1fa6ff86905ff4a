interface DatabaseFault {
  code?: string;
  severity?: string;
  constraint?: string;
  cause?: unknown;
}

/** PostgreSQL's own error, which Prisma wraps in one of its own. */
function faultOf(error: unknown): DatabaseFault | undefined {
  if (!(error instanceof Error)) return undefined;
  return 'severity' in error ? (error as DatabaseFault) : faultOf(error.cause);
}

export const sqlStateOf = (error: unknown): string | undefined => faultOf(error)?.code;

/** Whether a write broke the unique index whose name starts with `index`. */
export function violatesUnique(error: unknown, index = ''): boolean {
  const fault = faultOf(error);
  return fault?.code === '23505' && (fault.constraint ?? '').startsWith(index);
}

const DISK_FULL_CODES = new Set(['ENOSPC', 'EDQUOT', '53100']);

/** Whether a write found no room, on a disk of this machine or on the database's. */
export function isDiskFull(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return DISK_FULL_CODES.has((error as DatabaseFault).code ?? '') || isDiskFull(error.cause);
}

/** A lost connection, a server that is stopping or out of room, a deadlock, or a transaction that idled too long. */
const PASSING_STATES = /^(08|57P|53[13]00|40|25P03)/;
const PASSING_MESSAGES = /^(Connection terminated|Client has encountered a connection error|timeout exceeded when)/;

const socketErrors = new WeakSet<Error>();

/** An ECONNRESET or ECONNREFUSED does not say whose socket it came from, so the pool tells us of its own. */
export const noteSocketError = (error: Error): void => void socketErrors.add(error);

/** Whether the database failed for a reason that has nothing to do with what it was asked. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  if (socketErrors.has(error)) return true;
  return PASSING_STATES.test(sqlStateOf(error) ?? '') || PASSING_MESSAGES.test(error.message) || isOutage(error.cause);
}

/** Whether the database was reached and turned the statement down, as it would again. */
export const isRefusal = (error: unknown): boolean => sqlStateOf(error) !== undefined && !isOutage(error);
