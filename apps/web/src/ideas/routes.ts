import type { RouteObject } from 'react-router';

export const ideaTabs: RouteObject[] = [
  { path: 'ideas', lazy: () => import('./ideas-tab.tsx') },
  { path: 'leaderboard', lazy: () => import('./leaderboard-tab.tsx') },
];

export const ideaPages: RouteObject[] = [
  { path: 'ideas/new', lazy: () => import('./editor-page.tsx') },
  { path: 'ideas/:idea_id', lazy: () => import('./idea-page.tsx') },
  { path: 'ideas/:idea_id/edit', lazy: () => import('./editor-page.tsx') },
  { path: 'debates/:debate_id', lazy: () => import('./debate-page.tsx') },
];
