import { Alert, Code, Progress, Stack, Text } from '@mantine/core';
import { Cpu } from 'lucide-react';
import type { ReactNode } from 'react';
import type { WorkerHealth } from '#contract';
import { useApi } from '../api/hooks.ts';
import { Figures } from '../parts/figures.tsx';
import { useFormat } from '../parts/format.ts';
import { Section } from '../parts/page.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { Loaded } from '../parts/states.tsx';
import { useText } from './texts.ts';

function Queue({ workers, queued, sleeping, waiting, longest_queued_seconds }: WorkerHealth): ReactNode {
  const t = useText();
  const format = useFormat();
  const running = workers.reduce((sum, { driving }) => sum + driving, 0);
  const queuedHint = longest_queued_seconds
    ? t('workers.longest', { time: format.duration(longest_queued_seconds * 1000) })
    : t('workers.queued_hint');
  const figures = [
    { label: t('workers.running'), value: format.number(running), hint: t('workers.running_hint') },
    { label: t('workers.queued'), value: format.number(queued), hint: queuedHint },
    { label: t('workers.sleeping'), value: format.number(sleeping), hint: t('workers.sleeping_hint') },
    { label: t('workers.waiting'), value: format.number(waiting), hint: t('workers.waiting_hint') },
  ];
  return <Figures figures={figures} />;
}

function WorkerRow({
  host,
  pid,
  slots,
  driving,
  started_at,
  heartbeat_at,
}: WorkerHealth['workers'][number]): ReactNode {
  const t = useText();
  const format = useFormat();
  const load = t('workers.load', { driving, slots });
  const facts = t('workers.facts', { pid, started: format.dateTime(started_at), seen: format.clock(heartbeat_at) });
  return (
    <Row icon={<Cpu size={16} />} title={host} hint={facts}>
      <Stack gap={4} w={160}>
        <Text size="xs">{load}</Text>
        <Progress value={(100 * driving) / slots} size={4} color="brand.5" aria-hidden />
      </Stack>
    </Row>
  );
}

function Advice({ workers, queued, disk }: WorkerHealth): ReactNode {
  const t = useText();
  if (disk.is_full) {
    return (
      <Alert color="red" title={t('workers.disk_full')}>
        {t('workers.disk_full_hint')}
      </Alert>
    );
  }
  const isAway = workers.length === 0;
  const isSaturated = queued > 0 && workers.every(({ driving, slots }) => driving >= slots);
  if (!isAway && !isSaturated) return null;
  return (
    <Alert color={isAway ? 'red' : 'yellow'} title={t(isAway ? 'workers.none' : 'workers.full')}>
      {t(isAway ? 'workers.none_hint' : 'workers.full_hint')} <Code>astrolabe worker</Code>
    </Alert>
  );
}

export function Component(): ReactNode {
  const t = useText();
  return (
    <Loaded query={useApi('GET /admin/workers', {}, { refetchInterval: 3000 })}>
      {(health) => (
        <Stack gap="xl">
          <Section title={t('workers.queue')} description={t(`workers.${health.transport}`)}>
            <Queue {...health} />
          </Section>
          <Section title={t('tabs.workers')} description={t('workers.about')}>
            <Advice {...health} />
            {health.workers.length > 0 && (
              <Rows>
                {health.workers.map((worker) => (
                  <WorkerRow key={worker.id} {...worker} />
                ))}
              </Rows>
            )}
          </Section>
        </Stack>
      )}
    </Loaded>
  );
}
