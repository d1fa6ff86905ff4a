import type { RouteObject } from 'react-router';

export const referenceRoutes: RouteObject[] = [{ path: 'docs/api', lazy: () => import('./api-page.tsx') }];
