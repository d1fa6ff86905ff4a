import type { ReactNode } from 'react';
import { Outlet, useParams } from 'react-router';
import type { ManuscriptDetail } from '#contract';
import { useApi } from '../api/hooks.ts';
import { Page } from '../parts/page.tsx';
import { Loaded } from '../parts/states.tsx';
import { TabLinks } from '../parts/tab-links.tsx';
import { useTopic } from '../topics/topic.ts';
import { manuscriptPage } from './addresses.ts';
import { useText } from './texts.ts';

const TABS = ['review'] as const;

function Layout({ manuscript }: { manuscript: ManuscriptDetail }): ReactNode {
  const t = useText();
  const topic = useTopic();
  const home = manuscriptPage(topic.id, manuscript.id);
  const tabs = [
    { to: home, label: t('tabs.editor'), end: true },
    ...TABS.map((tab) => ({ to: `${home}/${tab}`, label: t(`tabs.${tab}`) })),
  ];
  return (
    <Page title={manuscript.title} width="wide" trail={[{ label: topic.name, to: `/t/${topic.id}` }]}>
      <TabLinks label={t('tabs.label')} tabs={tabs} />
      <Outlet context={{ ...topic, manuscript }} />
    </Page>
  );
}

export function Component(): ReactNode {
  const { manuscript_id: id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /manuscripts/:id', { params: { id } })}>
      {(manuscript) => <Layout key={id} manuscript={manuscript} />}
    </Loaded>
  );
}
