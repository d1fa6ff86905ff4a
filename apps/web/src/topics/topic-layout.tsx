import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { Page } from '../parts/page.tsx';
import { TabLinks } from '../parts/tab-links.tsx';
import { useText } from './texts.ts';
import { useTopic } from './topic.ts';

const TABS = [
  'ideas',
  'leaderboard',
  'experiments',
  'manuscripts',
  'slides',
  'members',
  'libraries',
  'skills',
  'activity',
  'settings',
] as const;

export function Component(): ReactNode {
  const t = useText();
  const topic = useTopic();
  const tabs = [
    { to: `/t/${topic.id}`, label: t('tabs.tasks'), end: true },
    ...TABS.map((tab) => ({ to: `/t/${topic.id}/${tab}`, label: t(`tabs.${tab}`) })),
  ];
  return (
    <Page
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
  );
}
