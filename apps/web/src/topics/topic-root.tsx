import type { ReactNode } from 'react';
import { Outlet, useParams } from 'react-router';
import { useApi } from '../api/hooks.ts';
import { Loaded } from '../parts/states.tsx';

export function Component(): ReactNode {
  const { id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /projects/:id', { params: { id } })}>
      {(topic) => <Outlet key={topic.id} context={topic} />}
    </Loaded>
  );
}
