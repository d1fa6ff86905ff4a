import { createBrowserRouter, redirect, type RouteObject } from 'react-router';
import { accountRoutes } from './accounts/routes.ts';
import { adminRoutes } from './admin/routes.ts';
import { feedRoutes } from './feed/routes.ts';
import { Crashed } from './frame/dead-ends.tsx';
import { Root } from './frame/root.tsx';
import { SignedIn } from './frame/signed-in.tsx';
import { libraryRoutes } from './libraries/routes.ts';
import { Missing } from './parts/states.tsx';
import { referenceRoutes } from './reference/routes.ts';
import { settingsRoutes } from './settings/routes.ts';
import { skillRoutes } from './skills/routes.ts';
import { taskRoutes } from './tasks/routes.ts';
import { topicRoutes } from './topics/routes.ts';

/** Pages that need no account, shown without the navigation. */
const publicRoutes: RouteObject[] = [...accountRoutes, ...referenceRoutes];

const signedInRoutes: RouteObject[] = [
  { index: true, loader: () => redirect('/lab') },
  ...taskRoutes,
  ...topicRoutes,
  ...libraryRoutes,
  ...feedRoutes,
  ...skillRoutes,
  ...settingsRoutes,
  ...adminRoutes,
  { path: '*', Component: Missing },
];

export const router = createBrowserRouter([
  {
    Component: Root,
    ErrorBoundary: Crashed,
    HydrateFallback: () => null,
    children: [
      ...publicRoutes,
      { Component: SignedIn, children: [{ ErrorBoundary: Crashed, children: signedInRoutes }] },
    ],
  },
]);
