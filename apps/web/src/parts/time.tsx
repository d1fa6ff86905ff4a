import { useInterval } from '@mantine/hooks';
import { type ReactNode, useState } from 'react';
import { useFormat } from './format.ts';

export function useNow(everyMilliseconds: number): number {
  const [now, setNow] = useState(Date.now);
  useInterval(() => setNow(Date.now()), everyMilliseconds, { autoInvoke: true });
  return now;
}

/** "5m ago", with the exact time on hover. */
export function Time({ at }: { at: string }): ReactNode {
  const format = useFormat();
  const now = useNow(30_000);
  return (
    <time dateTime={at} title={format.dateTime(at)}>
      {format.relative(at, now)}
    </time>
  );
}

function Stopwatch({ from }: { from: string }): ReactNode {
  const elapsed = useNow(1000) - Date.parse(from);
  return useFormat().duration(elapsed - (elapsed % 1000));
}

/** Keeps counting until there is an end. */
export function Duration({ from, to }: { from: string; to: string | null }): ReactNode {
  const format = useFormat();
  return to ? format.duration(Date.parse(to) - Date.parse(from)) : <Stopwatch from={from} />;
}
