import type { RouteObject } from 'react-router';
import { deckPages, deckTabs } from '../decks/routes.ts';
import { experimentPages, experimentTabs } from '../experiments/routes.ts';
import { ideaPages, ideaTabs } from '../ideas/routes.ts';
import { manuscriptPages, manuscriptTabs } from '../manuscripts/routes.ts';

const tabs: RouteObject[] = [
  { index: true, lazy: () => import('./tasks-tab.tsx') },
  ...ideaTabs,
  ...experimentTabs,
  ...manuscriptTabs,
  ...deckTabs,
  { path: 'skills', lazy: () => import('./skills-tab.tsx') },
  { path: 'members', lazy: () => import('./members-tab.tsx') },
  { path: 'libraries', lazy: () => import('./libraries-tab.tsx') },
  { path: 'activity', lazy: () => import('./activity-tab.tsx') },
  { path: 'settings', lazy: () => import('./settings-tab.tsx') },
];

export const topicRoutes: RouteObject[] = [
  { path: 'topics', lazy: () => import('./topics-page.tsx') },
  { path: 'trash', lazy: () => import('./trash-page.tsx') },
  {
    path: 't/:id',
    lazy: () => import('./topic-root.tsx'),
    children: [
      { lazy: () => import('./topic-layout.tsx'), children: tabs },
      ...ideaPages,
      ...experimentPages,
      ...deckPages,
      ...manuscriptPages,
    ],
  },
];
