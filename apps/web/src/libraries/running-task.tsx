import { Box, Button, Group, Paper, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { IngestState } from '#contract';
import { isIn } from '#contract/statuses';
import { useApi, useSend } from '../api/hooks.ts';
import { StatusIcon } from '../tasks/status.tsx';
import { useText } from './texts.ts';

/** A reader who may not open the task learns only that it runs, and is led to no dead end. */
export function RunningTask({ state, isBuilt }: { state: IngestState; isBuilt: boolean }): ReactNode {
  const t = useText();
  const { running_voyage_id: id, running_status: status, can_open_running_voyage: canOpen } = state;
  const call = { params: { id: id! } };
  const task = useApi('GET /voyages/:id', call, { enabled: canOpen && id !== null, refetchInterval: 3000 }).data;
  const retry = useSend('POST /voyages/:id/resume');
  if (!status) return null;

  const isPaused = isIn('waiting', status);
  const share = task?.progress?.total ? task.progress.done / task.progress.total : 0;
  const progress = task && [
    t('running.step', { step: Math.min(task.cursor + 1, task.step_count), steps: task.step_count }),
    task.progress && t('running.items', task.progress),
  ];
  const detail = canOpen
    ? (isPaused && task?.status_reason) || progress?.filter(Boolean).join(' · ')
    : t(isPaused ? 'running.reader_paused' : 'running.reader');
  return (
    <Paper withBorder px="md" py="sm" bg="var(--surface)" component="section" aria-label={t('running.label')}>
      <Group gap="sm">
        <StatusIcon task={{ status, finish_reason: null, wake_at: null }} />
        <Box flex="1 1 16rem" miw={0}>
          <Text fw={500} role="status">
            {t(`running.${isBuilt ? 'update' : 'build'}${isPaused ? '_paused' : ''}`)}
          </Text>
          <Text size="sm" c="dimmed">
            {detail}
          </Text>
        </Box>
        {canOpen && (
          <Group gap="xs" ml="auto">
            {status === 'paused_error' && (
              <Button size="xs" loading={retry.isPending} onClick={() => retry.mutate(call)}>
                {t('running.retry')}
              </Button>
            )}
            <Button component={Link} to={`/tasks/${id}`} variant="default" size="xs">
              {t('open_task')}
            </Button>
          </Group>
        )}
      </Group>
      {task && !isPaused && (
        <Progress
          mt="xs"
          size={3}
          aria-label={t('running.label')}
          value={(100 * (task.cursor + share)) / (task.step_count || 1)}
        />
      )}
    </Paper>
  );
}
