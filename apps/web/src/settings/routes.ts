import type { RouteObject } from 'react-router';

export const settingsRoutes: RouteObject[] = [
  {
    path: 'settings',
    lazy: () => import('./settings-layout.tsx'),
    children: [
      { index: true, lazy: () => import('./account-tab.tsx') },
      { path: 'tokens', lazy: () => import('./tokens-tab.tsx') },
      { path: 'keys', lazy: () => import('./keys-tab.tsx') },
      { path: 'hosts', lazy: () => import('../hosts/hosts-tab.tsx') },
      { path: 'usage', lazy: () => import('./usage-tab.tsx') },
    ],
  },
];
