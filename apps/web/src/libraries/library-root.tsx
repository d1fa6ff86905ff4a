import { usePrevious } from '@mantine/hooks';
import { type ReactNode, useEffect } from 'react';
import { Outlet, useParams } from 'react-router';
import { refresh } from '../api/client.ts';
import { useApi } from '../api/hooks.ts';
import { Loaded } from '../parts/states.tsx';
import { CurrentLibrary } from './current.ts';

export function Component(): ReactNode {
  const library = useApi(
    'GET /libraries/:id',
    { params: { id: useParams().libraryId! } },
    { refetchInterval: ({ state }) => (state.data?.is_running ? 3000 : false) },
  );
  // Nobody is told of each paper that a task adds, but the counts show it.
  const progress = library.data && JSON.stringify([library.data.counts, library.data.is_running]);
  const seen = usePrevious(progress);
  useEffect(() => {
    if (seen && seen !== progress) refresh('GET /libraries/:id/papers', 'GET /libraries/:id/concepts');
  }, [seen, progress]);
  return (
    <Loaded query={library}>
      {(data) => (
        <CurrentLibrary key={data.id} value={data}>
          <Outlet />
        </CurrentLibrary>
      )}
    </Loaded>
  );
}
