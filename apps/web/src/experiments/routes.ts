import type { RouteObject } from 'react-router';

export const experimentTabs: RouteObject[] = [{ path: 'experiments', lazy: () => import('./experiments-tab.tsx') }];

export const experimentPages: RouteObject[] = [
  { path: 'experiments/new', lazy: () => import('./start-page.tsx') },
  {
    path: 'experiments/:experiment_id',
    lazy: () => import('./experiment-page.tsx'),
    children: [
      { index: true, lazy: () => import('./overview-tab.tsx') },
      { path: 'metrics', lazy: () => import('./metrics-tab.tsx') },
      { path: 'rounds', lazy: () => import('./rounds-tab.tsx') },
      { path: 'figures', lazy: () => import('./figures-tab.tsx') },
      { path: 'report', lazy: () => import('./report-tab.tsx') },
    ],
  },
];
