import { Paper, SimpleGrid, Text } from '@mantine/core';
import { lazy, type ReactNode, Suspense } from 'react';
import type { Curve, ExperimentJob } from '#contract';
import { CONDITION_COLORS } from '#contract/metric-values';
import { useApi } from '../api/hooks.ts';
import { Section } from '../parts/page.tsx';
import { Loading } from '../parts/states.tsx';
import { useExperiment } from './current.ts';
import classes from './experiments.module.css';
import type { ChartProps, Line } from './line-chart.tsx';
import { JobOutput } from './output.tsx';
import { useText } from './texts.ts';

const Chart = lazy(() => import('./line-chart.tsx'));

export const colorAt = (place: number): string => CONDITION_COLORS.at(place % CONDITION_COLORS.length)!;

export function ChartCard(chart: ChartProps): ReactNode {
  const t = useText();
  const isEmpty = chart.lines.every(({ points }) => points.length === 0);
  return (
    <Paper component="figure" withBorder p="md" m={0} miw={0}>
      <Text component="figcaption" size="sm" fw={500}>
        {chart.title}
      </Text>
      <div className={classes.chart}>
        <Suspense fallback={<Loading />}>
          {isEmpty ? (
            <Text size="sm" c="dimmed" pt="sm">
              {t('metrics.no_values')}
            </Text>
          ) : (
            <Chart {...chart} />
          )}
        </Suspense>
      </div>
    </Paper>
  );
}

/** A condition has one colour in every chart and figure, and the baseline is dashed. */
export function useConditionLine(): (condition: string) => Omit<Line, 'points'> {
  const t = useText();
  const conditions = useExperiment().plan?.conditions ?? [];
  return (condition) => {
    const place = conditions.findIndex(({ name }) => name === condition);
    return {
      label: condition || t('metrics.no_condition'),
      color: colorAt(place),
      dashed: conditions[place]?.baseline,
    };
  };
}

export function useCurves(name: string): Curve[] | undefined {
  const { id } = useExperiment();
  return useApi('GET /experiments/:id/metrics', { params: { id }, query: { name } }, { staleTime: 0 }).data?.items;
}

/** One run's curves of a metric, a line for each condition. */
export function RunChart({ name, run }: { name: string; run: ExperimentJob }): ReactNode {
  const t = useText();
  const lineOf = useConditionLine();
  const titleOf = useJobTitle();
  const curves = useCurves(name)?.filter(({ round, seed }) => round === run.round && seed === run.seed) ?? [];
  const lines = curves.map(({ condition, points }) => ({ ...lineOf(condition), points }));
  return (
    <ChartCard
      title={t('metrics.by_step', { metric: name, run: titleOf(run) })}
      x_label={t('metrics.step')}
      lines={lines}
    />
  );
}

export function useJobTitle(): (job: Pick<ExperimentJob, 'command' | 'round' | 'seed'>) => string {
  const t = useText();
  return ({ command, round: number, seed }) =>
    command === 'run' ? t(seed > 0 ? 'rounds.seed' : 'rounds.one', { number, seed }) : t(`rounds.${command}`);
}

export function LiveRound({ job }: { job: ExperimentJob }): ReactNode {
  const t = useText();
  const titleOf = useJobTitle();
  const { name } = useExperiment().plan!.primary_metric;
  const shown = job.finals.some((final) => final.name === name) ? name : job.finals[0]?.name;
  const hasChart = job.command === 'run';
  return (
    <Section title={t('overview.now', { job: titleOf(job) })}>
      <SimpleGrid cols={{ base: 1, md: hasChart ? 2 : 1 }}>
        {hasChart && <RunChart name={shown ?? name} run={job} />}
        <JobOutput job={job} />
      </SimpleGrid>
    </Section>
  );
}
