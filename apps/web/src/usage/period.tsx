import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { useUrlState } from '../parts/url-state.ts';
import { isKeyOf } from '../parts/words.ts';
import { useText } from './texts.ts';

interface Period {
  from?: string;
  to?: string;
}

const day = (year: number, month: number, date: number): string =>
  new Date(Date.UTC(year, month, date)).toISOString().slice(0, 10);

/** Budgets and usage count in UTC days. */
const PERIODS = {
  this_month: () => ({}),
  last_month: (year, month) => ({ from: day(year, month - 1, 1), to: day(year, month, 0) }),
  days_30: (year, month, date) => ({ from: day(year, month, date - 29) }),
  days_90: (year, month, date) => ({ from: day(year, month, date - 89) }),
} satisfies Record<string, (year: number, month: number, date: number) => Period>;

function usePeriodName(): [keyof typeof PERIODS, (name: string) => void] {
  const [name, setName] = useUrlState('period');
  return [isKeyOf(PERIODS, name) ? name : 'this_month', setName];
}

export function usePeriod(): Period {
  const today = new Date();
  return PERIODS[usePeriodName()[0]](today.getUTCFullYear(), today.getUTCMonth(), today.getUTCDate());
}

export function PeriodSelect(): ReactNode {
  const t = useText();
  const [name, setName] = usePeriodName();
  const names = Object.keys(PERIODS) as (typeof name)[];
  return (
    <NativeSelect
      aria-label={t('period.label')}
      data={names.map((value) => ({ value, label: t(`period.${value}`) }))}
      value={name}
      onChange={(event) => setName(event.currentTarget.value)}
    />
  );
}
