import type { RouteObject } from 'react-router';

export const taskRoutes: RouteObject[] = [{ path: 'lab', lazy: () => import('./lab-page.tsx') }];
