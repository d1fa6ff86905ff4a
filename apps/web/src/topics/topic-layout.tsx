import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Outlet, useParams } from 'react-router';
import { useApi } from '../api/hooks.ts';
import { Page } from '../parts/page.tsx';
import { Loaded } from '../parts/states.tsx';
import { TabLinks } from '../parts/tab-links.tsx';
import { useText } from './texts.ts';

const TABS = ['members', 'libraries', 'skills', 'activity', 'settings'] as const;

export function Component(): ReactNode {
  const t = useText();
  const { id = '' } = useParams();
  const tabs = [
    { to: `/t/${id}`, label: t('tabs.tasks'), end: true },
    ...TABS.map((tab) => ({ to: `/t/${id}/${tab}`, label: t(`tabs.${tab}`) })),
  ];
  return (
    <Loaded query={useApi('GET /projects/:id', { params: { id } })}>
      {(topic) => (
        <Page
          key={topic.id}
          title={topic.name}
          trail={[{ label: t('title'), to: '/topics' }]}
          description={
            topic.description && (
              <Text inherit lineClamp={2} maw={720}>
                {topic.description}
              </Text>
            )
          }
        >
          <TabLinks label={t('tabs.label')} tabs={tabs} />
          <Outlet context={topic} />
        </Page>
      )}
    </Loaded>
  );
}
