import { ModalsProvider } from '@mantine/modals';
import type { ReactNode } from 'react';
import { Outlet, ScrollRestoration } from 'react-router';

export function Root(): ReactNode {
  return (
    <ModalsProvider>
      <Outlet />
      <ScrollRestoration />
    </ModalsProvider>
  );
}
