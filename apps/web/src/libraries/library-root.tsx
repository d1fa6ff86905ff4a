import type { ReactNode } from 'react';
import { Outlet, useParams } from 'react-router';
import { useApi } from '../api/hooks.ts';
import { Loaded } from '../parts/states.tsx';
import { CurrentLibrary } from './current.ts';

export function Component(): ReactNode {
  const library = useApi(
    'GET /libraries/:id',
    { params: { id: useParams().libraryId! } },
    { refetchInterval: ({ state }) => (state.data?.is_running ? 3000 : false) },
  );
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
