import { createBrowserRouter, redirect, type RouteObject } from 'react-router';
import { accountRoutes } from './accounts/routes.ts';
import { feedRoutes } from './feed/routes.ts';
import { Crashed, NotFound } from './frame/dead-ends.tsx';
import { Root } from './frame/root.tsx';
import { SignedIn } from './frame/signed-in.tsx';
import { libraryRoutes } from './libraries/routes.ts';
import { taskRoutes } from './tasks/routes.ts';
import { topicRoutes } from './topics/routes.ts';

/** Pages that need no account, shown without the navigation. */
const publicRoutes: RouteObject[] = accountRoutes;

const signedInRoutes: RouteObject[] = [
  { index: true, loader: () => redirect('/lab') },
  ...taskRoutes,
  ...topicRoutes,
  ...libraryRoutes,
  ...feedRoutes,
  { path: '*', Component: NotFound },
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
