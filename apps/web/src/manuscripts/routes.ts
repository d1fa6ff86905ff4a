import type { RouteObject } from 'react-router';

const tabs: RouteObject[] = [];

export const manuscriptPages: RouteObject[] = [
  { path: 'manuscripts/:manuscript_id', lazy: () => import('./manuscript-layout.tsx'), children: tabs },
];
