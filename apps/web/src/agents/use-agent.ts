import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useEffect } from 'react';
import type { AgentEntry, AgentTask } from '#contract';
import { api, queryClient } from '../api/client.ts';
import { useApi } from '../api/hooks.ts';
import { refetching } from '../api/live.ts';
import { stream } from '../api/stream.ts';

/** Whatever an agent commits is followed by one of these events. */
const NEWS = new Set(['log', 'llm_start', 'step', 'status', 'resync']);

/** Keeps the task, its transcript and its open file up to date. */
export function useAgentTask(id: string): UseQueryResult<AgentTask> {
  useEffect(() => {
    const refetch = refetching(/^agent-tasks\//);
    return stream.listen(({ type }) => NEWS.has(type) && refetch());
  }, [id]);
  return useApi('GET /agent-tasks/:id', { params: { id } }, { staleTime: 0 });
}

/** A transcript only grows, so each fetch asks for what follows the entries at hand. */
export function useEntries(id: string): UseQueryResult<AgentEntry[]> {
  const name = 'GET /agent-tasks/:id/transcript';
  return useQuery({
    queryKey: [name, id],
    staleTime: 0,
    structuralSharing: false,
    async queryFn({ queryKey, signal }) {
      let entries = queryClient.getQueryData<AgentEntry[]>(queryKey) ?? [];
      for (;;) {
        const query = { after: entries.at(-1)?.seq, limit: 200 };
        const { items, next_cursor } = await api(name, { params: { id }, query, signal });
        if (items.length > 0) entries = [...entries, ...items];
        if (!next_cursor) return entries;
      }
    },
  });
}
