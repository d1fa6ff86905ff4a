import { queryClient } from './client.ts';
import { paced } from './paced.ts';
import type { StreamEvent } from './stream.ts';

/** Makes a paced refetch of what is on show from the endpoints whose paths match. */
export const refetching = (paths: RegExp): (() => void) =>
  paced(() =>
    queryClient.invalidateQueries({
      predicate: ({ queryKey }) => paths.test((queryKey[0] as string).replace('GET /', '')),
    }),
  );

const refetchTasks = refetching(/^voyages$/);
const refetchInbox = refetching(/^(inbox|gates|setup)/);
const refetchLiterature = refetching(/^(libraries|papers|concepts|imports|daily)/);
const refetchIdeas = refetching(
  /^(reviews|manuscripts|ideas|presentations|projects\/:id\/(manuscripts|presentations|ideas|leaderboard|debates))/,
);
const refetchExperiments = refetching(/^projects\/:id\/experiments/);
const refetchSession = refetching(/^auth\/session/);

/** Keeps what is on show up to date. Task lists and the open task listen for themselves. */
export function refetchOn(event: StreamEvent): void {
  switch (event.type) {
    case 'voyage.progress':
      refetchIdeas();
      refetchExperiments();
      return refetchTasks();
    case 'gate.created':
    case 'gate.decided':
    case 'idea.changed':
      refetchIdeas();
      return refetchInbox();
    case 'voyage.status':
    case 'voyage.deleted':
    case 'resync':
      refetchTasks();
      refetchExperiments();
      refetchIdeas();
      refetchInbox();
      if (event.type !== 'voyage.status' || !event.data.project_id || event.data.status === 'done') refetchLiterature();
      return;
    // A stream does not say why it was refused.
    case 'lost':
      return refetchSession();
    default:
  }
}
