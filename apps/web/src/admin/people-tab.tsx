import { Stack } from '@mantine/core';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages } from '../api/hooks.ts';
import { Section } from '../parts/page.tsx';
import { Rows } from '../parts/rows.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { Invite, OpenInvitations } from './invitations.tsx';
import { useText } from './texts.ts';
import { UserRow } from './user-row.tsx';

export function Component(): ReactNode {
  const t = useText();
  const [q, setQ] = useUrlState('q');
  const users = usePages('GET /admin/users', { query: { q: q || undefined } });
  return (
    <Stack gap="xl">
      <Section title={t('tabs.people')} description={t('users.about')} actions={<Invite />}>
        <SearchField label={t('users.search')} value={q} onChange={setQ} maw={{ xs: 280 }} />
        <Loaded query={users} empty={<Empty icon={SearchX} title={t('no_match')} hint={t('no_match_hint')} />}>
          {(items) => (
            <Rows>
              {items.map((user) => (
                <UserRow key={user.id} user={user} />
              ))}
            </Rows>
          )}
        </Loaded>
        <LoadMore pages={users} />
      </Section>
      <OpenInvitations />
    </Stack>
  );
}
