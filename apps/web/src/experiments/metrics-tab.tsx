import { Group, NativeSelect, SimpleGrid, Stack } from '@mantine/core';
import { uniq } from 'es-toolkit';
import { ChartLine } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Curve, ExperimentJob, ExperimentPlan } from '#contract';
import { Empty } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { useExperiment } from './current.ts';
import { ChartCard, colorAt, RunChart, useConditionLine, useCurves, useJobTitle } from './curves.tsx';
import { useText } from './texts.ts';

const ROUNDS_COMPARED = 8;

interface PickerProps {
  label: string;
  options: { value: string; label: string }[];
  fallback: string | undefined;
}

/** The choice is kept in the address. Until one is made, it follows `fallback`. */
function usePicker(name: string, { label, options, fallback }: PickerProps): [string, ReactNode] {
  const [wanted, setWanted] = useUrlState(name);
  const value =
    [wanted, fallback].find((value) => value && options.some((option) => option.value === value)) ??
    options[0]?.value ??
    '';
  return [
    value,
    <NativeSelect
      key={name}
      label={label}
      data={options}
      value={value}
      onChange={(event) => setWanted(event.currentTarget.value)}
      flex="0 1 14rem"
    />,
  ];
}

function Charts({ runs, plan }: { runs: ExperimentJob[]; plan: ExperimentPlan }): ReactNode {
  const t = useText();
  const titleOf = useJobTitle();
  const lineOf = useConditionLine();
  const { stop_reason, best_round } = useExperiment();
  const finals = runs.flatMap(({ finals }) => finals);
  const [metric, metricPicker] = usePicker('metric', {
    label: t('results.metric'),
    options: uniq(finals.map(({ name }) => name)).map((name) => ({ value: name, label: name })),
    fallback: plan.primary_metric.name,
  });
  const [run, runPicker] = usePicker('run', {
    label: t('metrics.run'),
    options: runs.map((job) => ({ value: job.name, label: titleOf(job) })),
    fallback: (stop_reason && runs.find(({ round }) => round === best_round)?.name) || runs.at(-1)!.name,
  });
  const conditions = uniq(finals.filter(({ name }) => name === metric).map(({ condition }) => condition));
  const [condition, conditionPicker] = usePicker('condition', {
    label: t('results.condition'),
    options: conditions.map((value) => ({ value, label: lineOf(value).label })),
    fallback: plan.primary_metric.condition,
  });
  const curves = useCurves(metric)?.filter(({ seed }) => seed === 0) ?? [];
  const of = (wanted: string): Curve[] => curves.filter((curve) => curve.condition === wanted);

  return (
    <Stack>
      <Group gap="sm">{[metricPicker, runPicker, conditionPicker]}</Group>
      <RunChart name={metric} run={runs.find(({ name }) => name === run)!} />
      <SimpleGrid cols={{ base: 1, md: 2 }}>
        <ChartCard
          title={t('metrics.by_round', { metric })}
          x_label={t('metrics.round')}
          lines={conditions.map((name) => ({
            ...lineOf(name),
            points: of(name).map(({ round, points }) => [round, points.at(-1)![1]]),
          }))}
        />
        <ChartCard
          title={t('metrics.rounds_compared', { metric, condition: lineOf(condition).label })}
          x_label={t('metrics.step')}
          lines={of(condition)
            .slice(-ROUNDS_COMPARED)
            .map(({ round, points }) => ({
              label: t('rounds.one', { number: round }),
              color: colorAt(round + 1),
              points,
            }))}
        />
      </SimpleGrid>
    </Stack>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const { jobs, plan } = useExperiment();
  const runs = jobs.filter(
    ({ command, status, finals }) => command === 'run' && status !== 'lost' && finals.length > 0,
  );
  if (runs.length === 0) return <Empty icon={ChartLine} title={t('metrics.none')} hint={t('metrics.none_hint')} />;
  return <Charts runs={runs} plan={plan!} />;
}
