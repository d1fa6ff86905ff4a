import type { UseQueryResult } from '@tanstack/react-query';
import { useEffect, useEffectEvent } from 'react';
import type { VoyageDetail } from '#contract';

import { useApi } from '../api/hooks.ts';
import { refetching } from '../api/live.ts';
import { stream, type StreamEvent } from '../api/stream.ts';

function changesTask(event: StreamEvent, id: string): boolean {
  if (event.type === 'voyage.status' || event.type === 'voyage.progress' || event.type === 'voyage.deleted') {
    return event.data.voyage_id === id;
  }
  return ['status', 'step', 'llm_end', 'message', 'resync'].includes(event.type);
}

/** A task with all its steps, kept up to date together with its conversation. */
export function useTask(id: string): UseQueryResult<VoyageDetail> {
  const task = useApi('GET /voyages/:id', { params: { id }, query: { include_obsolete: true } }, { staleTime: 0 });
  // A task that is done can have missed nothing, and may be megabytes to fetch.
  const isSettled = useEffectEvent((event: StreamEvent) => event.type === 'resync' && task.data?.status === 'done');
  useEffect(() => {
    const refetchTask = refetching(/^voyages\/:id$/);
    const refetchMessages = refetching(/^voyages\/:id\/messages$/);
    return stream.listen((event) => {
      if (changesTask(event, id) && !isSettled(event)) refetchTask();
      if (event.type === 'message' || event.type === 'resync') refetchMessages();
    });
  }, [id]);
  return task;
}
