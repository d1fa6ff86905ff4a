import type { RouteObject } from 'react-router';

export const topicRoutes: RouteObject[] = [
  { path: 'topics', lazy: () => import('./topics-page.tsx') },
  { path: 'trash', lazy: () => import('./trash-page.tsx') },
  {
    path: 't/:id',
    lazy: () => import('./topic-layout.tsx'),
    children: [
      { index: true, lazy: () => import('./tasks-tab.tsx') },
      { path: 'skills', lazy: () => import('./skills-tab.tsx') },
      { path: 'members', lazy: () => import('./members-tab.tsx') },
      { path: 'libraries', lazy: () => import('./libraries-tab.tsx') },
      { path: 'activity', lazy: () => import('./activity-tab.tsx') },
      { path: 'settings', lazy: () => import('./settings-tab.tsx') },
    ],
  },
];
