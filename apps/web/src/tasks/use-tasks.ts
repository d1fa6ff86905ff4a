import { type InfiniteData, keepPreviousData, useInfiniteQuery } from '@tanstack/react-query';
import { chunk } from 'es-toolkit';
import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import type { Page, Sent, Voyage } from '#contract';
import { api, queryClient } from '../api/client.ts';
import type { Pages } from '../api/hooks.ts';
import { paced } from '../api/paced.ts';
import { stream } from '../api/stream.ts';

export type TaskFilter = Omit<Sent<'GET /voyages', 'query'>, 'limit' | 'cursor' | 'ids'>;

/** The latest state of tasks that changed since their page was loaded; null for one that left the list. */
type Changes = ReadonlyMap<string, Voyage | null>;

const PAGE_SIZE = 100;
const MOST_PAGES_TO_REFETCH = 10;
const NO_CHANGES: Changes = new Map();

const newestFirst = (a: Voyage, b: Voyage): number => Date.parse(b.created_at) - Date.parse(a.created_at);

function withChanges(pages: Page<Voyage>[], changes: Changes): Voyage[] {
  const arrivals = new Map(changes);
  const tasks = pages.flatMap(({ items }) =>
    items.map((task) => (arrivals.delete(task.id) ? changes.get(task.id) : task)).filter((task) => task != null),
  );
  const lastLoaded = pages.at(-1)!.next_cursor ? pages.at(-1)!.items.at(-1) : undefined;
  const added = [...arrivals.values()]
    .filter((task) => task !== null)
    .filter((task) => !lastLoaded || newestFirst(task, lastLoaded) <= 0);
  return added.length > 0 ? [...added, ...tasks].sort(newestFirst) : tasks;
}

async function fetchChanges(filter: TaskFilter, ids: string[]): Promise<Changes> {
  const changes = new Map<string, Voyage | null>(ids.map((id) => [id, null]));
  for (const some of chunk(ids, PAGE_SIZE)) {
    const { items } = await api('GET /voyages', { query: { ...filter, ids: some.join(','), limit: PAGE_SIZE } });
    for (const task of items) changes.set(task.id, task);
  }
  return changes;
}

/** A live list. A change fetches only the tasks that changed, however many pages are loaded. */
export function useTasks(filter: TaskFilter): Pages<Voyage> {
  const queryKey = ['GET /voyages', filter, 'live'];
  const filterKey = JSON.stringify(filter);
  const [changed, setChanged] = useState({ filterKey, changes: NO_CHANGES });
  const changes = changed.filterKey === filterKey ? changed.changes : NO_CHANGES;

  const tasks = useInfiniteQuery({
    queryKey,
    queryFn: ({ signal, pageParam }) =>
      api('GET /voyages', { query: { ...filter, limit: PAGE_SIZE, cursor: pageParam }, signal }),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor,
    select: useMemo(() => (data: InfiniteData<Page<Voyage>>) => withChanges(data.pages, changes), [changes]),
    placeholderData: keepPreviousData,
    staleTime: 'static',
    structuralSharing: false,
  });

  const startListening = useEffectEvent(() => {
    const ids = new Set<string>();
    let isAllStale = queryClient.getQueryData(queryKey) !== undefined;
    let isListening = true;

    async function update(): Promise<void> {
      if (!isListening) return;
      const wanted = [...ids];
      ids.clear();
      if (isAllStale || wanted.length > PAGE_SIZE * MOST_PAGES_TO_REFETCH) {
        isAllStale = false;
        queryClient.setQueryData<InfiniteData<unknown>>(
          queryKey,
          (data) =>
            data && {
              pages: data.pages.slice(0, MOST_PAGES_TO_REFETCH),
              pageParams: data.pageParams.slice(0, MOST_PAGES_TO_REFETCH),
            },
        );
        await tasks.refetch({ throwOnError: true });
        if (isListening) setChanged({ filterKey, changes: NO_CHANGES });
      } else {
        const latest = await fetchChanges(filter, wanted);
        if (!isListening) return;
        setChanged((old) => ({
          filterKey,
          changes: new Map([...(old.filterKey === filterKey ? old.changes : []), ...latest]),
        }));
      }
    }
    const catchUp = paced(() => update().catch(() => (isAllStale = true)));
    if (isAllStale) catchUp();

    const stop = stream.listen((event) => {
      if (event.type === 'resync') isAllStale = true;
      else if (event.type === 'voyage.status' || event.type === 'voyage.progress' || event.type === 'voyage.deleted') {
        ids.add(event.data.voyage_id);
      } else return;
      catchUp();
    });
    return () => {
      isListening = false;
      stop();
    };
  });
  useEffect(() => startListening(), [filterKey]);

  return tasks;
}
