import { type ReactNode, useEffect } from 'react';
import { Outlet, ScrollRestoration, useLocation } from 'react-router';
import { setOverlay, useOverlay } from './overlay.ts';

export function Root(): ReactNode {
  const { pathname } = useLocation();
  useEffect(() => setOverlay(null), [pathname]);
  return (
    <>
      <Outlet />
      {useOverlay()}
      <ScrollRestoration />
    </>
  );
}
