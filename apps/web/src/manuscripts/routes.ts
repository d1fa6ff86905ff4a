import type { RouteObject } from 'react-router';

const tabs: RouteObject[] = [
  { index: true, lazy: () => import('./editor-tab.tsx') },
  { path: 'facts', lazy: () => import('./facts-tab.tsx') },
  { path: 'versions', lazy: () => import('./versions-tab.tsx') },
  { path: 'review', lazy: () => import('../reviews/review-tab.tsx') },
];

export const manuscriptTabs: RouteObject[] = [{ path: 'manuscripts', lazy: () => import('./manuscripts-tab.tsx') }];

export const manuscriptPages: RouteObject[] = [
  { path: 'manuscripts/new', lazy: () => import('./new-page.tsx') },
  { path: 'manuscripts/:manuscript_id', lazy: () => import('./manuscript-layout.tsx'), children: tabs },
];
