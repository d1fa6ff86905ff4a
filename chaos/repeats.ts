// Which model calls were made again, and whether a fault accounts for each.
import { groupBy } from 'es-toolkit';
import type { ModelCall } from '#testkit';
import { type Finding, tally } from './finding.ts';
import type { Harm } from './fleet.ts';

/** The time that a healthy worker is allowed between a reply's last byte and storing it. */
const STORING_MS = 2000;

export interface LoggedCall extends Pick<ModelCall, 'api_key' | 'state' | 'started_at' | 'ended_at'> {
  /** The same for calls that repeat each other. */
  purpose: string;
  was_stored: boolean;
  /** Its budget cut its reply short, so it was of no use. */
  was_clipped: boolean;
}

/** Why this call's reply could not be used, if a fault of its own worker explains that. A SIGTERM explains nothing. */
function excuseFor(call: LoggedCall, needed: LoggedCall, harms: Harm[]): string | undefined {
  const { api_key, state, started_at, ended_at = Infinity } = call;
  if (call.was_stored) return undefined;
  if (started_at > needed.started_at) {
    // A worker that froze just as it was to send a call sends it on thawing, whatever its heir has done meanwhile.
    const wasAsleep = harms.some(
      ({ what, key, from, to }) =>
        what === 'frozen' && key === api_key && from < needed.started_at && started_at < to + STORING_MS,
    );
    return wasAsleep ? 'frozen while sending' : undefined;
  }
  if (call.was_clipped) return 'clipped by a budget';
  // The log may show a call a moment after the death or the thaw of the worker that sent it.
  const near = harms.filter(({ from, to }) => from < ended_at + STORING_MS && started_at < to + STORING_MS);
  const harm = near.find(({ key }) => key === api_key) ?? near.find(({ key }) => !key);
  if (!harm) return undefined;
  return `${harm.what} ${state === 'finished' && ended_at < harm.from ? 'before storing' : 'in flight'}`;
}

/** Of the calls for one purpose, one is needed: that whose reply was stored, or else the last. Each other needs an excuse. */
export function auditRepeats(calls: LoggedCall[], harms: Harm[]): Finding {
  const excuses: string[] = [];
  const violations: string[] = [];
  for (const [purpose, same] of Object.entries(groupBy(calls, (call) => call.purpose))) {
    const needed = same.find(({ was_stored }) => was_stored) ?? same.at(-1)!;
    for (const call of same.filter((other) => other !== needed)) {
      const excuse = excuseFor(call, needed, harms);
      if (excuse) excuses.push(excuse);
      else
        violations.push(
          `${JSON.stringify(purpose.slice(0, 60))} was paid for again: ${JSON.stringify(same.map(brief))}`,
        );
    }
  }
  const summary = `${calls.length} made, ${violations.length} repeated without excuse, ${excuses.length} excused (${tally(excuses)})`;
  return { subject: 'calls', summary, violations };
}

const brief = ({ api_key, state, started_at, ended_at = Infinity, was_stored }: LoggedCall): string =>
  `${api_key} ${Math.round(started_at)}-${Math.round(ended_at)} ms ${state}${was_stored ? ' stored' : ''}`;
