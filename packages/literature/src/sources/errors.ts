export type SourceFault = 'unreachable' | 'rate_limited' | 'refused' | 'unreadable' | 'too_large';

/** A source gave no usable answer. It never means that a paper does not exist: look-ups return null for that. */
export class SourceError extends Error {
  override readonly name = 'SourceError';
  readonly fault: SourceFault;
  /** How long the source asked to be left alone. */
  readonly retryAfterMs: number | undefined;

  constructor(fault: SourceFault, message: string, retryAfterMs?: number) {
    super(message);
    this.fault = fault;
    this.retryAfterMs = retryAfterMs;
  }

  /** What happened, without the advice. */
  get summary(): string {
    return this.message.split(/\.(?: |$)/)[0]!;
  }

  /** The source as a whole is out of service, so other requests would fare no better. */
  get isOutage(): boolean {
    return this.fault === 'unreachable' || this.fault === 'rate_limited';
  }
}

const NETWORK_FAULTS: Record<string, string> = {
  ENOTFOUND: 'its address was not found',
  EAI_AGAIN: 'its address could not be looked up',
  ECONNREFUSED: 'the connection was refused',
  ECONNRESET: 'the connection was cut',
  UND_ERR_SOCKET: 'the connection was cut',
  UND_ERR_CONNECT_TIMEOUT: 'the connection timed out',
  ETIMEDOUT: 'the connection timed out',
  ENETUNREACH: 'there is no network',
};

/** `fetch` says only "fetch failed"; the reason is in the cause. */
export function describeNetworkFault(error: unknown): string {
  const cause = (error instanceof Error && error.cause ? error.cause : error) as NodeJS.ErrnoException;
  return NETWORK_FAULTS[cause.code ?? ''] ?? cause.message;
}
