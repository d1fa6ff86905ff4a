import { Paper, Stack, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ExperimentPlan } from '#contract';
import { formatDifference, formatSpread, formatValue } from '#contract/metric-values';
import { Figures } from '../parts/figures.tsx';
import { useFormat } from '../parts/format.ts';
import { Markdown } from '../parts/markdown.tsx';
import { Section } from '../parts/page.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { useExperiment, withoutTitle } from './current.ts';
import { LiveRound } from './curves.tsx';
import classes from './experiments.module.css';
import { VerdictBadge } from './marks.tsx';
import { Entries, usePlanEntries } from './plan.tsx';
import { useText } from './texts.ts';

function Headline({ plan }: { plan: ExperimentPlan }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { best_score, best_round, round_count, hours_used, settings, stop_reason } = useExperiment();
  const { max_runs, max_hours } = settings.budget;
  const figures = [
    {
      label: t('overview.best', { metric: plan.primary_metric.name }),
      value: best_score === null ? '–' : formatValue(best_score),
      hint: best_round ? t('rounds.one', { number: best_round }) : undefined,
    },
    {
      label: t('tabs.rounds'),
      value: `${round_count}`,
      hint: stop_reason ? t(`stop.${stop_reason}`) : t('overview.at_most', { limit: max_runs }),
    },
    {
      label: t('overview.time'),
      value: format.duration(hours_used * 3_600_000),
      hint: t('overview.at_most', { limit: format.duration(max_hours * 3_600_000) }),
    },
  ];
  return <Figures figures={figures} />;
}

function Results(): ReactNode {
  const t = useText();
  const { results, seeds_run, best_round } = useExperiment();
  if (results.length === 0) return null;
  const body = results.map((result) => [
    result.metric,
    result.condition,
    formatSpread(result),
    result.difference === null ? '' : formatDifference(result.difference),
  ]);
  const head = (['metric', 'condition', 'value', 'difference'] as const).map((column) => t(`results.${column}`));
  const about = t(seeds_run > 1 ? 'results.over_seeds' : 'results.one_run', { round: best_round!, seeds: seeds_run });
  return (
    <Section title={t('results.title')} description={about}>
      <Paper withBorder className={classes.scroller} tabIndex={0}>
        <Table data={{ head, body }} horizontalSpacing="md" className={classes.values} />
      </Paper>
    </Section>
  );
}

function Planned({ plan }: { plan: ExperimentPlan }): ReactNode {
  const t = useText();
  const { hypotheses, jobs } = useExperiment();
  const entries = usePlanEntries(plan);
  const running = jobs.find(({ status }) => status === 'running');
  return (
    <>
      <Headline plan={plan} />
      {running && <LiveRound job={running} />}
      <Results />
      <Section title={t('plan.hypotheses')}>
        <Rows>
          {hypotheses.map(({ id, statement, verdict, evidence }) => (
            <Row key={id} title={`${id} ${statement}`} hint={evidence}>
              <VerdictBadge verdict={verdict} />
            </Row>
          ))}
        </Rows>
      </Section>
      <Section title={t('plan.title')}>
        <Entries of={entries} />
      </Section>
    </>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const { plan, goal, settings, round_count } = useExperiment();
  return (
    <Stack gap="xl">
      {plan && round_count > 0 && <Planned plan={plan} />}
      <Section title={t('start.goal')}>
        <Markdown>{settings.idea_id ? withoutTitle(goal) : goal}</Markdown>
        <Entries
          of={[
            [t('overview.notes'), settings.notes],
            [t('gate.datasets'), settings.datasets.join('\n')],
          ]}
        />
      </Section>
    </Stack>
  );
}
