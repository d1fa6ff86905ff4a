import { ListChecks } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { useMe } from '../frame/session.ts';
import { Page } from '../parts/page.tsx';
import { Empty } from '../parts/states.tsx';
import { StartDemo } from './start-demo.tsx';
import { TaskList } from './task-list.tsx';
import { useListText } from './texts.ts';

const FirstRun = lazy(() => import('../setup/first-run.tsx'));

export function Component(): ReactNode {
  const t = useListText();
  return (
    <Page title={t('title')} actions={<StartDemo />}>
      <Suspense>{useMe().role === 'admin' && <FirstRun />}</Suspense>
      <TaskList empty={<Empty icon={ListChecks} title={t('none')} hint={t('none_hint')} />} />
    </Page>
  );
}
