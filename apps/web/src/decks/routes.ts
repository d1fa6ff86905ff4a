import type { RouteObject } from 'react-router';

export const deckTabs: RouteObject[] = [{ path: 'slides', lazy: () => import('./decks-tab.tsx') }];

export const deckPages: RouteObject[] = [{ path: 'slides/:deck_id', lazy: () => import('./deck-page.tsx') }];
