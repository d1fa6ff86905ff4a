import type { RouteObject } from 'react-router';

export const feedRoutes: RouteObject[] = [
  { path: 'feed', lazy: () => import('./feed-page.tsx') },
  { path: 'publications', lazy: () => import('./publications-page.tsx') },
];
