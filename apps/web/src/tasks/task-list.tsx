import { Button, NativeSelect, Stack } from '@mantine/core';
import { ListChecks, SearchX, X } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { useSearchParams } from 'react-router';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { groupedRows, ownerOf } from './rows.ts';
import { FILTER_NAMES, TaskFilters, useChosenFilter } from './task-filters.tsx';
import { TaskRows } from './task-rows.tsx';
import { useListText } from './texts.ts';
import { type TaskFilter, useTasks } from './use-tasks.ts';

interface TaskListProps {
  project_id?: string;
  library_id?: string;
  /** Shown while there is no task at all. */
  empty?: ReactNode;
}

/** `owner` is the id of a group's heading. */
function scopeOf(owner: string): TaskFilter {
  const [type, id] = owner.split(':');
  if (type === 'topic') return { project_id: id };
  if (type === 'library') return { library_id: id };
  return type === 'other' ? { scope: 'other' } : {};
}

function NoMatch(): ReactNode {
  const t = useListText();
  const [params, setParams] = useSearchParams();
  const clear = (
    <Button variant="default" onClick={() => setParams([...params].filter(([name]) => !FILTER_NAMES.includes(name)))}>
      {t('filter.clear')}
    </Button>
  );
  return <Empty icon={SearchX} title={t('no_match')} hint={t('no_match_hint')} action={clear} />;
}

/** The tasks of a topic or a library; with neither, all that I can see, grouped by who owns them. */
export function TaskList({ project_id, library_id, empty }: TaskListProps): ReactNode {
  const t = useListText();
  const [owner, setOwner] = useUrlState('owner');
  const [order, setOrder] = useUrlState('order');
  const chosen = useChosenFilter();
  const isLab = !project_id && !library_id;
  const scope = isLab ? scopeOf(owner) : { project_id, library_id };
  const tasks = useTasks({ ...scope, ...chosen });
  const { data, hasNextPage, isFetching, isFetchNextPageError, fetchNextPage } = tasks;

  const isWholeLab = isLab && !owner;
  const isGrouped = isWholeLab && order !== 'newest';
  const isFiltered = Boolean(owner) || Object.values(chosen).some(Boolean);
  const rows = useMemo(
    () => (data && isGrouped ? groupedRows(data, hasNextPage) : data),
    [data, isGrouped, hasNextPage],
  );
  const loadsOnScroll = !isGrouped && hasNextPage && !isFetching && !isFetchNextPageError;

  if (data?.length === 0 && !isFiltered && !tasks.isPlaceholderData) {
    return empty ?? <Empty icon={ListChecks} title={t('none')} hint={t('none_here')} />;
  }
  return (
    <Stack gap="sm">
      <TaskFilters scope={scope}>
        {isWholeLab && (
          <NativeSelect
            aria-label={t('filter.order')}
            value={order}
            onChange={(event) => setOrder(event.currentTarget.value)}
            data={[
              { value: '', label: t('filter.grouped') },
              { value: 'newest', label: t('filter.newest') },
            ]}
          />
        )}
        {isLab && owner && data?.[0] && (
          <Button variant="light" maw={240} rightSection={<X size={14} />} onClick={() => setOwner(null)}>
            {ownerOf(data[0]).name ?? t('group.other')}
          </Button>
        )}
      </TaskFilters>
      <Loaded query={{ data: rows, error: tasks.error, refetch: tasks.refetch }} empty={<NoMatch />}>
        {(rows) => (
          <TaskRows
            rows={rows}
            showOwner={isWholeLab && !isGrouped}
            onNearEnd={loadsOnScroll ? () => void fetchNextPage() : undefined}
          />
        )}
      </Loaded>
      <LoadMore pages={tasks} label={t('group.older')} />
    </Stack>
  );
}
