import { memoize } from 'es-toolkit';
import i18next from 'i18next';
import type { Language } from '#contract';
import { useLanguage } from '../i18n/setup.ts';

export interface Format {
  /** 12,345 */
  number(value: number): string;
  /** 12.3K */
  compact(value: number): string;
  /** 12.3K tokens */
  tokens(count: number): string;
  /** 12.3 kB */
  bytes(count: number): string;
  /** $0.42 */
  cost(dollars: number): string;
  /** 3m 20s */
  duration(milliseconds: number): string;
  /** A day without a time, such as `2026-03-01`, is shown as that day in every time zone. */
  date(instant: string): string;
  dateTime(instant: string): string;
  /** 14:03:59 */
  clock(instant: string): string;
  /** 5 minutes ago; the date once it is over a week. */
  relative(instant: string, now: number): string;
}

const SECOND = 1000;
const UNITS = [
  ['day', 86_400 * SECOND],
  ['hour', 3600 * SECOND],
  ['minute', 60 * SECOND],
  ['second', SECOND],
] as const;
const WEEK = 7 * UNITS[0][1];

const formatFor = memoize((language: Language): Format => {
  const t = i18next.getFixedT(language, 'common');
  const numbers = (options?: Intl.NumberFormatOptions): ((value: number) => string) => {
    const format = new Intl.NumberFormat(language, options);
    return (value) => format.format(value);
  };
  const dates = (options: Intl.DateTimeFormatOptions): ((instant: string) => string) => {
    const format = new Intl.DateTimeFormat(language, options);
    return (instant) => format.format(new Date(instant.includes('T') ? instant : `${instant}T00:00`));
  };
  const compact = numbers({ notation: 'compact', maximumFractionDigits: 1 });
  const cents = numbers({ style: 'currency', currency: 'USD', currencyDisplay: 'narrowSymbol' });
  const seconds = numbers({ style: 'unit', unit: 'second', unitDisplay: 'narrow', maximumFractionDigits: 1 });
  const size = (unit: string): ((value: number) => string) =>
    numbers({ style: 'unit', unit, maximumFractionDigits: 1 });
  const [kilobytes, megabytes] = [size('kilobyte'), size('megabyte')];
  const date = dates({ dateStyle: 'medium' });
  const durations = new Intl.DurationFormat(language, { style: 'narrow' });
  const relatives = new Intl.RelativeTimeFormat(language, { style: 'narrow' });

  return {
    number: numbers(),
    compact,
    tokens: (count) => t('tokens', { count, amount: compact(count) }),
    bytes: (count) => (count >= 1e6 ? megabytes(count / 1e6) : kilobytes(Math.ceil(count / 100) / 10)),
    cost: (dollars) => (dollars > 0 && dollars < 0.01 ? `<${cents(0.01)}` : cents(dollars)),
    duration(milliseconds) {
      if (milliseconds > 0 && milliseconds < 100) return `<${seconds(0.1)}`;
      if (milliseconds < 10 * SECOND) return seconds(Math.max(0, milliseconds) / SECOND);
      const largest = UNITS.findIndex(([, size]) => milliseconds >= size);
      const parts = UNITS.slice(largest, largest + 2).map(([unit, size], place) => [
        `${unit}s`,
        Math.floor((place === 0 ? milliseconds : milliseconds % UNITS[largest]![1]) / size),
      ]);
      return durations.format(Object.fromEntries(parts));
    },
    date,
    dateTime: dates({ dateStyle: 'medium', timeStyle: 'short' }),
    clock: dates({ timeStyle: 'medium', hourCycle: 'h23' }),
    relative(instant, now) {
      const ahead = Date.parse(instant) - now;
      if (Math.abs(ahead) > WEEK) return date(instant);
      const [unit, size] = UNITS.find(([, size]) => Math.abs(ahead) >= size) ?? UNITS[3];
      return unit === 'second' ? t('just_now') : relatives.format(Math.trunc(ahead / size), unit);
    },
  };
});

export const useFormat = (): Format => formatFor(useLanguage());
