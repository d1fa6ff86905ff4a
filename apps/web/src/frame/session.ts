import { createContext, use } from 'react';
import type { User } from '#contract';
import { queryClient } from '../api/client.ts';

export const Me = createContext<User | null>(null);

/** Who is signed in. Only for pages inside the navigation. */
export const useMe = (): User => use(Me)!;

/** Call after signing in or joining, before leaving that page. Forgets what the previous person loaded. */
export function enter(user: User): void {
  queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'GET /auth/session' });
  queryClient.setQueryData(['GET /auth/session', {}], { user, needs_admin: false });
}
