import { setTimeout as sleep } from 'node:timers/promises';
import type { z } from 'zod';
import { SourceError } from './errors.ts';
import type { Pace } from './pace.ts';
import { type Address, labelOf, type Outgoing, type Reply, send } from './send.ts';

const ATTEMPTS = 5;
/** A longer wait is an outage to report, not a pause to sit through. */
const MAX_WAIT_MS = 300_000;
const MAX_HOLD_MS = 3_600_000;

/** What the caller of any source decides. An action's context fits. */
export interface Call {
  signal?: AbortSignal;
  attempts?: number;
  /** Told why the request is about to be repeated. */
  onRetry?: (message: string) => void;
}

export type SourceRequest = Call & Outgoing;

export interface Source extends Address {
  pace: Pace;
  /** The first wait before a repeat; each later one doubles. */
  backoffMs: number;
  /** Statuses besides 429 that mean "slow down". */
  slowDown?: number[];
  /** Finds the explanation in the body of a refusal. */
  explain?: (body: string) => string | undefined;
}

/** Turns a body into a value. If it throws, the reply counts as unreadable and the request is repeated. */
export type Reader<T> = (body: Buffer) => T;

/** Every request to an outside source goes through here: paced, limited in time and size, and repeated when that may help. */
export class SourceHttp {
  readonly #source: Source;
  readonly #label: string;

  constructor(source: Source) {
    this.#source = source;
    this.#label = labelOf(source);
  }

  text(request: SourceRequest): Promise<string> {
    return this.get(request, String);
  }

  json<T>(request: SourceRequest, shape: z.ZodType<T>): Promise<T> {
    return this.get(request, (body) => shape.parse(JSON.parse(String(body))));
  }

  findJson<T>(request: SourceRequest, shape: z.ZodType<T>): Promise<T | null> {
    return this.find(request, (body) => shape.parse(JSON.parse(String(body))));
  }

  /** For listings and searches, where 404 can only mean a wrong address. */
  get<T>(request: SourceRequest, read: Reader<T>): Promise<T> {
    return this.#persist(request, (reply) => this.#read(reply, read));
  }

  /** For look-ups: null when, and only when, the source says that it has no such thing. */
  find<T>(request: SourceRequest, read: Reader<T>): Promise<T | null> {
    return this.#persist(request, (reply) => (reply.status === 404 ? null : this.#read(reply, read)));
  }

  async #persist<T>(request: SourceRequest, interpret: (reply: Reply) => T): Promise<T> {
    const { pace, backoffMs } = this.#source;
    const { signal, attempts = ATTEMPTS } = request;
    for (let attempt = 1; ; attempt++) {
      const backoff = backoffMs * 2 ** (attempt - 1);
      try {
        return await pace.inTurn({ signal, onWait: (ms) => this.#refuseLongWait(ms) }, async () => {
          const reply = await send(this.#source, request);
          const gapMs = announcedGapMs(reply.headers);
          if (gapMs > 0) await pace.hold(Math.min(gapMs, MAX_WAIT_MS));
          const holdMs = this.#holdAskedBy(reply, backoff);
          if (holdMs === undefined) return interpret(reply);
          await pace.hold(Math.min(holdMs, MAX_HOLD_MS));
          throw this.#rateLimited(holdMs);
        });
      } catch (error) {
        signal?.throwIfAborted();
        if (!(error instanceof SourceError) || attempt >= attempts || !isWorthRepeating(error)) throw error;
        const waitMs = error.retryAfterMs ?? backoff;
        request.onRetry?.(`${error.summary}. Trying again in ${duration(waitMs)}.`);
        // After a rate limit the pace does the waiting, for everybody.
        if (error.fault !== 'rate_limited') await sleep(waitMs, undefined, { signal });
      }
    }
  }

  #holdAskedBy({ status, headers, body }: Reply, backoff: number): number | undefined {
    const asked = retryAfterMs(headers);
    const isLimited =
      status === 429 ||
      this.#source.slowDown?.includes(status) ||
      (status === 503 && asked !== undefined) ||
      /^\s*rate exceeded/i.test(body.toString('utf8', 0, 40));
    return isLimited ? (asked ?? backoff * 4) : undefined;
  }

  #refuseLongWait(waitMs: number): void {
    if (waitMs > MAX_WAIT_MS) throw this.#rateLimited(waitMs);
  }

  #rateLimited(waitMs: number): SourceError {
    const advice = waitMs > MAX_WAIT_MS ? duration(waitMs) : 'a few minutes';
    const message = `${this.#label} asks us to slow down. Try again in ${advice}.`;
    return new SourceError('rate_limited', message, waitMs);
  }

  #read<T>({ status, body }: Reply, read: Reader<T>): T {
    if (status >= 500 || status === 408) {
      throw new SourceError('unreachable', `${this.#label} is out of service (HTTP ${status}). Try again later.`);
    }
    if (status >= 300) throw this.#refused(`HTTP ${status}${this.#explanation(body)}`, status);
    try {
      return read(body);
    } catch (error) {
      if (error instanceof SourceError) throw error;
      const advice = 'A proxy or sign-in page may be in the way; otherwise try again later.';
      throw new SourceError('unreadable', `${this.#label} sent a reply that cannot be read. ${advice}`);
    }
  }

  #explanation(body: Buffer): string {
    const { explain, key } = this.#source;
    try {
      const text = explain?.(String(body));
      return text ? `: ${(key ? text.replaceAll(key.value, '…') : text).slice(0, 300)}` : '';
    } catch {
      return '';
    }
  }

  #refused(reason: string, status: number): SourceError {
    const setting = this.#source.key && (status === 401 || status === 403) ? 'API key' : 'address';
    const advice = status === 400 ? '' : ` Ask an admin to check its ${setting}.`;
    return new SourceError('refused', `${this.#label} refused the request (${reason}).${advice}`);
  }
}

function isWorthRepeating({ fault, retryAfterMs = 0 }: SourceError): boolean {
  return fault !== 'refused' && fault !== 'too_large' && retryAfterMs <= MAX_WAIT_MS;
}

/** Seconds, or a date, which is compared with the source's own clock. */
function retryAfterMs(headers: Headers): number | undefined {
  const value = headers.get('retry-after') ?? '';
  const now = Date.parse(headers.get('date') ?? '') || Date.now();
  const waitMs = /^\d+(\.\d+)?$/.test(value) ? Number(value) * 1000 : Date.parse(value) - now;
  return waitMs >= 0 ? waitMs : undefined;
}

/** Crossref says with each reply how many requests it allows in how many seconds. */
function announcedGapMs(headers: Headers): number {
  const limit = Number(headers.get('x-rate-limit-limit'));
  return limit > 0 ? (parseFloat(headers.get('x-rate-limit-interval') ?? '') * 1000) / limit : 0;
}

function duration(ms: number): string {
  return ms > 120_000 ? `${Math.ceil(ms / 60_000)} minutes` : `${Math.ceil(ms / 100) / 10} s`;
}
