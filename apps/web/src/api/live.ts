import { queryClient } from './client.ts';
import { paced } from './paced.ts';
import type { StreamEvent } from './stream.ts';

const CHANGED_BY_TASKS = /^GET \/(voyages$|inbox|gates|libraries|papers|concepts|imports|daily|setup)/;

const refetching = (names: RegExp): (() => void) =>
  paced(() => queryClient.invalidateQueries({ predicate: ({ queryKey }) => names.test(queryKey[0] as string) }));

const refetchResults = refetching(CHANGED_BY_TASKS);
const refetchProgress = refetching(/^GET \/voyages$/);
const refetchSession = refetching(/^GET \/auth\/session$/);

/** Keeps what is on show up to date. Task lists and the open task listen for themselves. */
export function refetchOn({ type }: StreamEvent): void {
  if (type === 'voyage.progress') refetchProgress();
  else if (['voyage.status', 'voyage.deleted', 'gate.created', 'resync'].includes(type)) refetchResults();
  // A stream does not say why it was refused.
  else if (type === 'lost') refetchSession();
}
