import { ShieldCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { Outlet } from 'react-router';
import { useMe } from '../frame/session.ts';
import { Page } from '../parts/page.tsx';
import { Empty } from '../parts/states.tsx';
import { TabLinks } from '../parts/tab-links.tsx';
import { useText } from './texts.ts';

const TABS = ['people', 'models', 'budgets', 'usage', 'feed', 'sandbox', 'webhooks', 'workers', 'setup'] as const;

export function Component(): ReactNode {
  const t = useText();
  const tabs = TABS.map((tab) => ({ to: `/admin/${tab}`, label: t(`tabs.${tab}`) }));
  return (
    <Page title={t('title')}>
      {useMe().role === 'admin' ? (
        <>
          <TabLinks label={t('title')} tabs={tabs} />
          <Outlet />
        </>
      ) : (
        <Empty icon={ShieldCheck} title={t('admins_only')} hint={t('admins_only_hint')} />
      )}
    </Page>
  );
}
