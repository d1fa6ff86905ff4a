import { redirect, type RouteObject } from 'react-router';

export const taskRoutes: RouteObject[] = [
  { path: 'lab', lazy: () => import('./lab-page.tsx') },
  { path: 'tasks/:id', lazy: () => import('../task/task-page.tsx') },
  // A script knows a task by the API's word for it.
  { path: 'voyages/:id', loader: ({ params }) => redirect(`/tasks/${params.id}`) },
  { path: 'inbox', lazy: () => import('../inbox/inbox-page.tsx') },
];
