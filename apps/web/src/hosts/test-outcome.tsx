import { Alert, Badge, Stack, Text } from '@mantine/core';
import { CircleCheck, Cpu } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Machine, PlaceTest } from '#contract';
import { Figures } from '../parts/figures.tsx';
import { useFormat } from '../parts/format.ts';
import { Row, Rows } from '../parts/rows.tsx';
import { useText } from './texts.ts';

interface MachineProps {
  machine: Machine;
  allowed_gpus?: number[] | null;
}

function MachineFacts({ machine, allowed_gpus }: MachineProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const size = (mb: number): string =>
    mb < 1024 ? `${format.number(mb)} MB` : `${format.number(Math.round(mb / 102.4) / 10)} GB`;
  const { python, system, cpus, memory_mb, disk_free_mb, gpus, packages, can_install } = machine;
  return (
    <Stack gap="sm">
      <Alert color="green" icon={<CircleCheck size={18} />} title={t('test.works')}>
        {t(can_install ? 'machine.can_install' : 'machine.cannot_install')}
      </Alert>
      <Figures
        figures={[
          { label: 'Python', value: python, hint: system },
          { label: t('machine.cpus'), value: format.number(cpus), hint: gpus.length ? undefined : t('machine.no_gpu') },
          { label: t('machine.memory'), value: size(memory_mb) },
          { label: t('machine.disk'), value: size(disk_free_mb) },
        ]}
      />
      {gpus.length > 0 && (
        <Rows>
          {gpus.map(({ index, name, free, used_mb, memory_mb: total_mb }) => (
            <Row
              key={index}
              icon={<Cpu size={16} />}
              title={t('machine.gpu', { index, name })}
              hint={t('machine.gpu_memory', { used: size(used_mb), total: size(total_mb) })}
            >
              {allowed_gpus?.includes(index) === false ? (
                <Badge color="gray">{t('machine.not_allowed')}</Badge>
              ) : (
                <Badge color={free ? 'green' : 'yellow'}>{t(free ? 'machine.free' : 'machine.busy')}</Badge>
              )}
            </Row>
          ))}
        </Rows>
      )}
      {packages.length > 0 && (
        <details>
          <Text component="summary" display="list-item" size="sm" style={{ cursor: 'pointer' }}>
            {t('machine.packages', { count: packages.length })}
          </Text>
          <Text size="xs" c="dimmed" mt={6}>
            {packages.join(', ')}
          </Text>
        </details>
      )}
    </Stack>
  );
}

export function TestOutcome({
  result,
  allowed_gpus,
}: Omit<MachineProps, 'machine'> & { result: PlaceTest }): ReactNode {
  const t = useText();
  if (result.machine) return <MachineFacts machine={result.machine} allowed_gpus={allowed_gpus} />;
  return (
    <Alert
      color={result.problem === 'login_refused' ? 'yellow' : 'red'}
      title={t(`problems.${result.problem ?? 'failed'}`)}
    >
      <Text inherit style={{ whiteSpace: 'pre-wrap' }}>
        {result.message}
      </Text>
    </Alert>
  );
}
