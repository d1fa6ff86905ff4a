import { replace, type RouteObject } from 'react-router';

export const adminRoutes: RouteObject[] = [
  {
    path: 'admin',
    lazy: () => import('./admin-layout.tsx'),
    children: [
      { index: true, loader: () => replace('/admin/people') },
      { path: 'people', lazy: () => import('./people-tab.tsx') },
      { path: 'models', lazy: () => import('./models-tab.tsx') },
      { path: 'budgets', lazy: () => import('./budgets-tab.tsx') },
      { path: 'usage', lazy: () => import('./usage-tab.tsx') },
      { path: 'feed', lazy: () => import('../feed/admin-page.tsx') },
      { path: 'sandbox', lazy: () => import('../hosts/sandbox-tab.tsx') },
      { path: 'webhooks', lazy: () => import('../webhooks/webhooks-tab.tsx') },
      { path: 'webhooks/:id', lazy: () => import('../webhooks/webhook-page.tsx') },
      { path: 'workers', lazy: () => import('./workers-tab.tsx') },
      { path: 'setup', lazy: () => import('../setup/setup-tab.tsx') },
    ],
  },
];
