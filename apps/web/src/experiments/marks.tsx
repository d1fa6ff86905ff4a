import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Experiment, ExperimentJob, Finding } from '#contract';
import { LOOKS } from '../tasks/status.tsx';
import { useListText } from '../tasks/texts.ts';
import { useText } from './texts.ts';

export function ExperimentBadge({
  experiment: { status, finish_reason, waiting_for },
}: {
  experiment: Experiment;
}): ReactNode {
  const t = useText();
  const tasks = useListText();
  const state = finish_reason && finish_reason !== 'stop' ? 'partial' : status;
  return (
    <Badge color={waiting_for ? 'yellow' : LOOKS[state].color} fz="xs" px={7}>
      {waiting_for ? t(`waiting.${waiting_for}`) : tasks(`state.${state}`)}
    </Badge>
  );
}

const JOB_COLORS: Record<string, string> = { running: 'blue', waiting: 'gray', stopped: 'gray', finished: 'green' };

export function JobBadge({ job }: { job: ExperimentJob | null }): ReactNode {
  const state = job?.exit_code === 0 ? 'finished' : (job?.status ?? 'waiting');
  return <Badge color={JOB_COLORS[state] ?? 'red'}>{useText()(`job.${state}`, { code: job?.exit_code ?? '' })}</Badge>;
}

const VERDICT_COLORS = { open: 'gray', supported: 'green', refuted: 'orange' };

export function VerdictBadge({ verdict }: Pick<Finding, 'verdict'>): ReactNode {
  return <Badge color={VERDICT_COLORS[verdict]}>{useText()(`verdict.${verdict}`)}</Badge>;
}
