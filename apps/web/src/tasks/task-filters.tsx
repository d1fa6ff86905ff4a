import { Group, NativeSelect, SegmentedControl } from '@mantine/core';
import type { ReactNode } from 'react';
import { LIBRARY_KINDS, STATUS_GROUPS, type StatusGroup, TOPIC_KINDS } from '#contract/statuses';
import { SearchField } from '../parts/search-field.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { isKeyOf } from '../parts/words.ts';
import classes from './task-list.module.css';
import { useListText } from './texts.ts';
import type { TaskFilter } from './use-tasks.ts';
import { useWording } from './wording.ts';

export const FILTER_NAMES = ['status', 'kind', 'task_q', 'owner'];

export function useChosenFilter(): TaskFilter {
  const [status] = useUrlState('status');
  const [kind] = useUrlState('kind');
  const [q] = useUrlState('task_q');
  return { status: isKeyOf(STATUS_GROUPS, status) ? status : undefined, kind: kind || undefined, q: q || undefined };
}

export function TaskFilters({ scope, children }: { scope: TaskFilter; children: ReactNode }): ReactNode {
  const t = useListText();
  const wording = useWording();
  const [status, setStatus] = useUrlState('status');
  const [kind, setKind] = useUrlState('kind');
  const [q, setQ] = useUrlState('task_q');

  const options = (kinds: readonly string[]): { value: string; label: string }[] =>
    kinds.map((value) => ({ value, label: wording.kind(value) }));
  const kinds = scope.project_id
    ? options(TOPIC_KINDS)
    : scope.library_id
      ? options(LIBRARY_KINDS.filter((kind) => kind !== 'daily_feed_sync'))
      : [
          { group: t('filter.topic_kinds'), items: options(TOPIC_KINDS) },
          { group: t('filter.library_kinds'), items: options(LIBRARY_KINDS) },
        ];
  const statuses = ['all', ...(Object.keys(STATUS_GROUPS) as StatusGroup[])] as const;

  return (
    <Group gap="xs" className={classes.filters}>
      <SegmentedControl
        aria-label={t('filter.status')}
        withItemsBorders={false}
        value={isKeyOf(STATUS_GROUPS, status) ? status : 'all'}
        onChange={(value) => setStatus(value === 'all' ? null : value)}
        data={statuses.map((value) => ({ value, label: t(`filter.${value}`) }))}
      />
      <SearchField label={t('filter.search')} value={q} onChange={setQ} flex="100 1 14rem" />
      <NativeSelect
        aria-label={t('filter.kind')}
        value={kind}
        onChange={(event) => setKind(event.currentTarget.value)}
        data={[{ value: '', label: t('filter.all_kinds') }, ...kinds]}
      />
      {children}
    </Group>
  );
}
