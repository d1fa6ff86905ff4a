import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ComputeRequest, Gate } from '#contract';
import { useFormat } from '../parts/format.ts';
import { Entries, usePlanEntries } from './plan.tsx';
import { useText } from './texts.ts';

function Noted({ note, children }: { note: string; children: ReactNode }): ReactNode {
  return (
    <>
      {children}
      <Text inherit c="dimmed">
        {note}
      </Text>
    </>
  );
}

/** What the host's owner approves: where, what, and how much. */
export default function ComputeDetails({ gate }: { gate: Gate }): ReactNode {
  const t = useText();
  const format = useFormat();
  const { host, machine, plan, estimated_hours, round_hours, budget, seeds, datasets } =
    gate.payload as unknown as ComputeRequest;
  const { gpus, minutes_per_round, rounds, reasoning } = plan.estimate;
  const hours = (count: number): string => format.duration(count * 3_600_000);
  const hardware = t('gate.machine', {
    cpus: machine.cpus,
    memory: format.number(Math.round(machine.memory_mb / 1024)),
    python: machine.python,
    gpus: machine.gpus.map(({ index, name }) => `GPU ${index}: ${name}`).join(', ') || t('gate.no_gpu'),
  });
  const estimate = t('gate.estimate', {
    total: hours(estimated_hours),
    rounds: t('list.rounds', { count: rounds }),
    seeds: t('gate.seeds', { count: seeds }),
    each: hours(minutes_per_round / 60),
    gpus: gpus > 0 ? t('gate.gpus', { count: gpus }) : t('gate.no_gpu'),
  });
  const limits = {
    hours: hours(budget.max_hours),
    each: hours(round_hours),
    rounds: t('list.rounds', { count: budget.max_runs }),
    tokens: format.tokens(budget.max_tokens),
  };
  return (
    <Entries
      of={[
        [
          t('start.host'),
          <Noted key="host" note={hardware}>
            {host.address ? `${host.name} (${host.address})` : t('start.sandbox')}
          </Noted>,
        ],
        [t('gate.datasets'), datasets.join('\n')],
        ...usePlanEntries(plan, { with_hypotheses: true }),
        [
          t('gate.estimate_label'),
          <Noted key="estimate" note={reasoning}>
            {estimate} {estimated_hours > budget.max_hours && <b>{t('gate.over')}</b>}
          </Noted>,
        ],
        [t('start.limits'), t('gate.limits', limits)],
        [t('gate.risk_label'), host.address ? t('gate.risk_ssh', { address: host.address }) : t('gate.risk_sandbox')],
      ]}
    />
  );
}
