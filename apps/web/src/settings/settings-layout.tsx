import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { Page } from '../parts/page.tsx';
import { TabLinks } from '../parts/tab-links.tsx';
import { useText } from './texts.ts';

const TABS = ['tokens', 'keys', 'hosts', 'usage'] as const;

export function Component(): ReactNode {
  const t = useText();
  const tabs = [
    { to: '/settings', label: t('account'), end: true },
    ...TABS.map((tab) => ({ to: `/settings/${tab}`, label: t(`${tab}.title`) })),
  ];
  return (
    <Page title={t('title')}>
      <TabLinks label={t('title')} tabs={tabs} />
      <Outlet />
    </Page>
  );
}
