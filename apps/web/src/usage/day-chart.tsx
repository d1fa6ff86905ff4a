import '@mantine/charts/styles.layer.css';
import { BarChart } from '@mantine/charts';
import type { ReactNode } from 'react';
import type { UsageGroup } from '#contract';
import { useLanguage } from '../i18n/setup.ts';
import { useFormat } from '../parts/format.ts';
import { useText } from './texts.ts';

export default function DayChart({ days }: { days: UsageGroup[] }): ReactNode {
  const t = useText();
  const format = useFormat();
  const dates = new Intl.DateTimeFormat(useLanguage(), { month: 'short', day: 'numeric', timeZone: 'UTC' });
  return (
    <BarChart
      h="100%"
      type="stacked"
      data={days.map((day) => ({ ...day, date: dates.format(new Date(day.key!)) }))}
      dataKey="date"
      series={[
        { name: 'prompt_tokens', label: t('read'), color: 'brand.3' },
        { name: 'completion_tokens', label: t('written'), color: 'brand.6' },
      ]}
      valueFormatter={(tokens) => format.compact(tokens)}
      maxBarWidth={36}
      tickLine="none"
      strokeDasharray="0"
      gridColor="var(--line)"
      xAxisProps={{ minTickGap: 24 }}
      yAxisProps={{ width: 48 }}
      barChartProps={{ title: t('by_day') }}
      withLegend
    />
  );
}
