import { Box, Flex, Paper, Title } from '@mantine/core';
import { ChartColumn } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import type { UsageReport } from '#contract';
import { Figures } from '../parts/figures.tsx';
import { useFormat } from '../parts/format.ts';
import { Empty, Loading } from '../parts/states.tsx';
import { Breakdown, type Grouping } from './breakdown.tsx';
import { useText } from './texts.ts';

const DayChart = lazy(() => import('./day-chart.tsx'));

interface ReportProps {
  report: UsageReport;
  groupings: Grouping[];
  onChoose?: Partial<Record<Grouping, (key: string) => void>>;
}

export function Report({ report, groupings, onChoose }: ReportProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const { calls, estimated_calls, total_tokens, prompt_tokens, completion_tokens, cost } = report.total;
  if (calls === 0) return <Empty icon={ChartColumn} title={t('empty')} hint={t('empty_hint')} />;
  const figures = [
    {
      label: t('tokens'),
      value: format.compact(total_tokens),
      hint: t('split', { read: format.compact(prompt_tokens), written: format.compact(completion_tokens) }),
    },
    {
      label: t('cost'),
      value: cost === null ? '–' : format.cost(cost),
      hint: t(cost === null ? 'no_prices' : 'priced'),
    },
    {
      label: t('calls'),
      value: format.number(calls),
      hint: estimated_calls > 0 ? t('estimated', { amount: format.number(estimated_calls) }) : undefined,
    },
  ];
  return (
    <>
      <Figures figures={figures} />
      <Paper withBorder p="md">
        <Title order={3}>{t('by_day')}</Title>
        <Box h={240}>
          <Suspense fallback={<Loading />}>
            <DayChart days={report.by_day} />
          </Suspense>
        </Box>
      </Paper>
      <Flex wrap="wrap" gap="sm">
        {groupings.map((by) => (
          <Breakdown key={by} by={by} groups={report[`by_${by}`]} onChoose={onChoose?.[by]} />
        ))}
      </Flex>
    </>
  );
}
