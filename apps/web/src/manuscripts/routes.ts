import type { RouteObject } from 'react-router';

const tabs: RouteObject[] = [{ path: 'review', lazy: () => import('../reviews/review-tab.tsx') }];

export const manuscriptPages: RouteObject[] = [
  { path: 'manuscripts/:manuscript_id', lazy: () => import('./manuscript-layout.tsx'), children: tabs },
];
