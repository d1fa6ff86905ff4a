import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { Page } from '../parts/page.tsx';
import { Empty } from '../parts/states.tsx';
import { StartDemo } from './start-demo.tsx';
import { TaskList } from './task-list.tsx';
import { useListText } from './texts.ts';

export function Component(): ReactNode {
  const t = useListText();
  return (
    <Page title={t('title')} actions={<StartDemo />}>
      <TaskList empty={<Empty icon={ListChecks} title={t('none')} hint={t('none_hint')} />} />
    </Page>
  );
}
