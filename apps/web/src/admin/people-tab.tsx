import { Stack } from '@mantine/core';
import { SearchX } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePages } from '../api/hooks.ts';
import { Section } from '../parts/page.tsx';
import { PagedRows } from '../parts/paged-rows.tsx';
import { SearchField } from '../parts/search-field.tsx';
import { Empty } from '../parts/states.tsx';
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
        <PagedRows pages={users} empty={<Empty icon={SearchX} title={t('no_match')} hint={t('no_match_hint')} />}>
          {(user) => <UserRow user={user} />}
        </PagedRows>
      </Section>
      <OpenInvitations />
    </Stack>
  );
}
