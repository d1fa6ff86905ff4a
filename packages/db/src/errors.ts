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
