import { type ReactNode, useLayoutEffect } from 'react';
import { createPath, Navigate, useLocation } from 'react-router';
import { useApi } from '../api/hooks.ts';
import { setLanguage } from '../i18n/setup.ts';
import { Loaded } from '../parts/states.tsx';
import { Me } from './session.ts';
import { Shell } from './shell.tsx';

export function SignedIn(): ReactNode {
  const session = useApi('GET /auth/session');
  const here = createPath(useLocation());
  const language = session.data?.user?.language;
  useLayoutEffect(() => language && setLanguage(language), [language]);
  return (
    <Loaded query={session}>
      {({ user }) =>
        user ? (
          <Me value={user}>
            <Shell key={user.id} />
          </Me>
        ) : (
          <Navigate replace to={`/sign-in?next=${encodeURIComponent(here)}`} />
        )
      }
    </Loaded>
  );
}
