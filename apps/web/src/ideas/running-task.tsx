import { Box, Button, Group, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { IDEA_KINDS, isFinished } from '#contract/statuses';
import { useApi } from '../api/hooks.ts';
import { StatusBadge } from '../tasks/status.tsx';
import { useWording } from '../tasks/wording.ts';
import { useTopic } from '../topics/topic.ts';
import { useText } from './texts.ts';

function Latest({ kind }: { kind: string }): ReactNode {
  const t = useText();
  const wording = useWording();
  const task = useApi('GET /voyages', { query: { project_id: useTopic().id, kind, limit: 1 } }).data?.items[0];
  if (!task || isFinished(task.status)) return null;
  return (
    <Paper withBorder px="md" py="sm" bg="var(--surface)">
      <Group gap="sm">
        <Box flex="1 1 14rem">
          <Group gap="xs">
            <Text fw={500}>{wording.kind(kind)}</Text>
            <StatusBadge task={task} />
          </Group>
          <Text size="sm" c="dimmed">
            {[t('start.one_at_a_time'), wording.progress(task)].filter(Boolean).join(' · ')}
          </Text>
        </Box>
        <Button component={Link} to={`/tasks/${task.id}`} variant="default" size="xs">
          {t('open_task')}
        </Button>
      </Group>
    </Paper>
  );
}

/** The topic's one unfinished idea task, if it has one. */
export function RunningTask(): ReactNode {
  return IDEA_KINDS.map((kind) => <Latest key={kind} kind={kind} />);
}
