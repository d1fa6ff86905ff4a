import type { RouteObject } from 'react-router';

export const taskRoutes: RouteObject[] = [
  { path: 'lab', lazy: () => import('./lab-page.tsx') },
  { path: 'tasks/:id', lazy: () => import('../task/task-page.tsx') },
  { path: 'inbox', lazy: () => import('../inbox/inbox-page.tsx') },
];
