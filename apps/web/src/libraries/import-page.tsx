import { Alert, Anchor, Badge, Button, Group, Text } from '@mantine/core';
import { FileCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { ImportEntry, ImportResult } from '#contract';
import { isIn } from '#contract/statuses';
import { useApi, usePages } from '../api/hooks.ts';
import { paperPage } from '../papers/addresses.ts';
import { Choices } from '../papers/choices.tsx';
import { PaperList, PaperRow } from '../papers/paper-list.tsx';
import { Page } from '../parts/page.tsx';
import { Empty, Loaded, Loading, LoadMore } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { StatusBadge } from '../tasks/status.tsx';
import { useTrail } from './current.ts';
import { useText } from './texts.ts';

const COLORS = { added: 'green', present: 'gray', unreadable: 'red', pending: 'blue' };
const FILTERS = ['added', 'present', 'unreadable', 'warning'] as const;

function Entry({ entry, result }: { entry: ImportEntry; result: ImportResult }): ReactNode {
  const t = useText();
  const { file, line, title, paper_id, cause } = entry;
  const outcome = entry.outcome ?? 'pending';
  const place = line === null ? file : t('import.place', { file, line });
  return (
    <PaperRow
      paper={{ title: title ?? place, authors: [] }}
      to={paper_id ? paperPage(result.library_id, paper_id) : undefined}
      facts={[title !== null && place]}
      aside={<Badge color={COLORS[outcome]}>{t(`import.outcome.${outcome}`)}</Badge>}
    >
      {cause && (
        <Text size="sm" mt={2} c={`var(--mantine-color-${outcome === 'unreadable' ? 'red' : 'yellow'}-text)`}>
          {cause}
        </Text>
      )}
    </PaperRow>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const params = { id: useParams().taskId! };
  const [chosen, setFilter] = useUrlState('show');
  const outcome = FILTERS.find((each) => each === chosen);
  const task = useApi(
    'GET /voyages/:id',
    { params },
    { refetchInterval: ({ state }) => (state.data && isIn('active', state.data.status) ? 1000 : false) },
  ).data;
  const isWorking = !task || isIn('active', task.status);
  const live = { refetchInterval: isWorking && 1000 } as const;
  const result = useApi('GET /imports/:id', { params }, live);
  const entries = usePages('GET /imports/:id/entries', { params, query: { outcome } }, live);
  const trail = useTrail(task?.library);
  return (
    <Loaded query={result}>
      {(counts) => (
        <Page
          title={t('import.of', { file: counts.file_name })}
          trail={trail}
          description={
            <Group gap="xs" role="status">
              {task && <StatusBadge task={task} />}
              <Time at={counts.created_at} />
            </Group>
          }
          actions={
            <>
              <Button component={Link} to={`/tasks/${params.id}`} variant="default">
                {t('open_task')}
              </Button>
              <Button component={Link} to={`/libraries/${counts.library_id}?dialog=import`} variant="default">
                {t('import.more')}
              </Button>
              <Button component={Link} to={`/libraries/${counts.library_id}?sort=added`}>
                {t('import.to_papers')}
              </Button>
            </>
          }
        >
          {task?.status_reason && <Alert color="yellow">{task.status_reason}</Alert>}
          {counts.unreadable > 0 && (
            <Alert color="yellow">
              {t('import.unreadable_hint', { count: counts.unreadable })}{' '}
              {outcome !== 'unreadable' && (
                <Anchor component={Link} to="?show=unreadable" replace inherit c="inherit" underline="always">
                  {t('import.show_unreadable')}
                </Anchor>
              )}
            </Alert>
          )}
          <Choices
            label={t('import.show')}
            value={outcome ?? ''}
            onChange={setFilter}
            choices={[
              {
                value: '',
                label: t('list.all'),
                count: counts.added + counts.present + counts.unreadable + counts.pending,
              },
              ...FILTERS.map((value) => ({
                value,
                label: t(`import.outcome.${value}`),
                count: counts[value === 'warning' ? 'warnings' : value],
              })),
            ]}
          />
          <Loaded
            query={entries}
            empty={isWorking ? <Loading /> : <Empty icon={FileCheck} title={t('import.no_entries')} />}
          >
            {(items) => (
              <PaperList>
                {items.map((entry) => (
                  <Entry key={entry.position} entry={entry} result={counts} />
                ))}
              </PaperList>
            )}
          </Loaded>
          <LoadMore pages={entries} />
        </Page>
      )}
    </Loaded>
  );
}
