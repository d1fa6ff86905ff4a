import { QueryCache, QueryClient } from '@tanstack/react-query';
import type { EndpointName } from '#contract';
import { createClient } from '#contract/client';
import { ApiError } from '#contract/errors';

export const api = createClient();

/** The server understood and said no, so asking again would not help. */
export const isRefusal = (error: unknown): error is ApiError => error instanceof ApiError && error.status < 500;

/** Every query's key starts with the name of its endpoint. */
export const queryClient = new QueryClient({
  defaultOptions: {
    // The server is often on this machine, where the browser's idea of being offline says nothing.
    queries: { networkMode: 'always', staleTime: 5000, retry: (failures, error) => !isRefusal(error) && failures < 2 },
    mutations: { networkMode: 'always' },
  },
  queryCache: new QueryCache({
    onError(error) {
      if (isRefusal(error) && error.status === 401) refresh('GET /auth/session');
    },
  }),
});

/** Fetches again what is on show from these endpoints. */
export function refresh(...names: EndpointName[]): void {
  for (const name of names) void queryClient.invalidateQueries({ queryKey: [name] });
}
