import { describe, expect, test } from 'vitest';
import { hasRedis } from '#testkit';
import { runChaos } from '../../../chaos/chaos.ts';
import type { Harm } from '../../../chaos/fleet.ts';
import { auditRepeats, type LoggedCall } from '../../../chaos/repeats.ts';

test('a short chaos run, with one fault of each sort, breaks no guarantee', { timeout: 400_000 }, async () => {
  const findings = await runChaos({ seed: 1, tasks: 64, faults: 8, redis: hasRedis });
  expect(findings.flatMap(({ violations }) => violations)).toEqual([]);
  expect(findings.find(({ subject }) => subject === 'tasks')!.summary).toMatch(/^64 accepted: \d+ done/);
});

describe('a call that is made twice', () => {
  const call = (api_key: string, second: number, was_stored = false): LoggedCall => ({
    purpose: 'the same',
    api_key,
    state: 'finished',
    started_at: second * 1000,
    ended_at: second * 1000 + 500,
    was_stored,
    was_clipped: false,
  });
  const harm = (what: Harm['what'], key: string, from: number, to = from) => ({
    what,
    key,
    from: from * 1000,
    to: to * 1000,
  });
  const [first, second] = [call('a', 10), call('b', 30, true)];

  test.each([
    ['its worker was killed during the first', [first, second], harm('killed', 'a', 10.2), 0],
    ['its worker sent it on thawing', [second, call('a', 40)], harm('frozen', 'a', 10, 40), 0],
    ['another worker was killed', [first, second], harm('killed', 'c', 10.2), 1],
    ['its worker was killed long after the reply', [first, second], harm('killed', 'a', 20), 1],
    ['the first reply was stored', [call('a', 10, true), second], harm('killed', 'a', 10.6), 1],
    ['it follows a stored reply and is killed itself', [second, call('a', 40)], harm('killed', 'a', 40.2), 1],
  ])('is judged when %s', (_, calls, fault, violations) => {
    expect(auditRepeats(calls, [fault]).violations).toHaveLength(violations);
  });
});
