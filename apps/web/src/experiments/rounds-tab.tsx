import { Badge, Group, List, NativeSelect, Stack, Text } from '@mantine/core';
import { GitBranch } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Analysis, ExperimentJob, Round } from '#contract';
import { formatValue } from '#contract/metric-values';
import { useFormat } from '../parts/format.ts';
import { Section } from '../parts/page.tsx';
import { Empty } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { RoundCode } from './code.tsx';
import { useExperiment } from './current.ts';
import { useJobTitle } from './curves.tsx';
import classes from './experiments.module.css';
import { JobBadge, VerdictBadge } from './marks.tsx';
import { JobOutput } from './output.tsx';
import { Entries } from './plan.tsx';
import { useText } from './texts.ts';

function AnalysisView({ analysis }: { analysis: Analysis }): ReactNode {
  const t = useText();
  const { observation, diagnosis, hypotheses, decision, next } = analysis;
  const verdicts = hypotheses.map(({ verdict, evidence }, place) => (
    <div key={place}>
      <b>H{place + 1}</b> <VerdictBadge verdict={verdict} /> {evidence}
    </div>
  ));
  return (
    <Section title={t('analysis.title')} description={t('analysis.about')}>
      <Entries
        of={[
          [t('analysis.observation'), observation],
          [t('analysis.diagnosis'), diagnosis],
          [t('plan.hypotheses'), verdicts],
          [t(`analysis.${decision}`), next],
        ]}
      />
    </Section>
  );
}

function Output({ jobs, own }: { jobs: ExperimentJob[]; own: ExperimentJob | null }): ReactNode {
  const t = useText();
  const format = useFormat();
  const titleOf = useJobTitle();
  const [chosen, setChosen] = useState<string>();
  const job = jobs.find(({ id }) => id === chosen) ?? own ?? jobs.at(-1)!;
  const labelOf = (job: ExperimentJob): string =>
    job.command === 'run' && job.status !== 'lost' ? titleOf(job) : `${titleOf(job)} (${job.name})`;
  return (
    <Section title={t('rounds.output')}>
      <Group gap="sm">
        <NativeSelect
          aria-label={t('metrics.run')}
          data={jobs.map((job) => ({ value: job.id, label: labelOf(job) }))}
          value={job.id}
          onChange={(event) => setChosen(event.currentTarget.value)}
          flex="0 1 20rem"
        />
        <JobBadge job={job} />
        <Text size="sm" c="dimmed">
          {[format.duration(job.seconds * 1000), job.dropped > 0 && t('rounds.dropped', { count: job.dropped })]
            .filter(Boolean)
            .join(' · ')}
        </Text>
      </Group>
      <JobOutput key={job.id} job={job} />
    </Section>
  );
}

function RoundView({ round }: { round: Round }): ReactNode {
  const t = useText();
  const { number, change, repairs, analysis, job } = round;
  const jobs = useExperiment().jobs.filter((job) => job.round === number);
  const mended = repairs.length > 0 && (
    <List type="ordered" size="sm">
      {repairs.map((repair, place) => (
        <List.Item key={place}>{repair}</List.Item>
      ))}
    </List>
  );
  return (
    <Stack gap="xl" miw={0}>
      <Section title={t('rounds.one', { number })}>
        <Entries
          of={[
            [t('rounds.change'), change],
            [t('rounds.repairs'), mended],
          ]}
        />
      </Section>
      {analysis && <AnalysisView analysis={analysis} />}
      <Section title={t('code.title')}>
        <RoundCode key={repairs.length} round={round} />
      </Section>
      {jobs.length > 0 && <Output jobs={jobs} own={job} />}
    </Stack>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const { rounds, best_round } = useExperiment();
  const [wanted] = useUrlState('round');
  // A new round must not take the page away from its reader.
  const [first] = useState(rounds.at(-1)?.number ?? 1);
  const chosen = rounds.find(({ number }) => number === (Number(wanted) || first)) ?? rounds[0];
  if (!chosen) return <Empty icon={GitBranch} title={t('rounds.none')} hint={t('rounds.none_hint')} />;
  return (
    <div className={classes.rounds}>
      <nav aria-label={t('tabs.rounds')}>
        {rounds.map(({ number, parent, score, job }) => (
          <Link
            key={number}
            to={`?round=${number}`}
            replace
            preventScrollReset
            aria-current={number === chosen.number || undefined}
          >
            <Group justify="space-between" gap="xs" fw={500}>
              {t('rounds.one', { number })}
              <span>{score !== null && formatValue(score)}</span>
            </Group>
            <Group gap={6} c="dimmed" fz="xs">
              {job?.exit_code !== 0 && <JobBadge job={job} />}
              {number === best_round && <Badge color="green">{t('rounds.best')}</Badge>}
              {parent && t('rounds.from', { number: parent })}
            </Group>
          </Link>
        ))}
      </nav>
      <RoundView key={chosen.number} round={chosen} />
    </div>
  );
}
