import type { RouteObject } from 'react-router';

const tabs: RouteObject[] = [
  { index: true, lazy: () => import('../papers/papers-page.tsx') },
  { path: 'concepts', lazy: () => import('../papers/concepts-page.tsx') },
  { path: 'tasks', lazy: () => import('./tasks-page.tsx') },
  { path: 'settings', lazy: () => import('./settings-page.tsx') },
];

export const libraryRoutes: RouteObject[] = [
  { path: 'libraries', lazy: () => import('./libraries-page.tsx') },
  { path: 'libraries/new', lazy: () => import('./new-library-page.tsx') },
  {
    path: 'libraries/:libraryId',
    lazy: () => import('./library-root.tsx'),
    children: [
      { lazy: () => import('./library-layout.tsx'), children: tabs },
      { path: 'papers/:paperId', lazy: () => import('../papers/paper-page.tsx') },
      { path: 'concepts/:conceptId', lazy: () => import('../papers/concept-page.tsx') },
    ],
  },
  { path: 'imports/:taskId', lazy: () => import('./import-page.tsx') },
  { path: 'search', lazy: () => import('../papers/search-page.tsx') },
];
