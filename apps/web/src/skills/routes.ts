import type { RouteObject } from 'react-router';

export const skillRoutes: RouteObject[] = [
  { path: 'skills', lazy: () => import('./skills-page.tsx') },
  { path: 'skills/new', lazy: () => import('./editor-page.tsx') },
  { path: 'skills/:id', lazy: () => import('./skill-page.tsx') },
  { path: 'skills/:id/edit', lazy: () => import('./editor-page.tsx') },
];
