import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { Empty } from '../parts/states.tsx';
import { TaskList } from '../tasks/task-list.tsx';
import { useLibrary } from './current.ts';
import { useText } from './texts.ts';

export function Component(): ReactNode {
  const t = useText();
  const empty = <Empty icon={ListChecks} title={t('no_tasks')} hint={t('no_tasks_hint')} />;
  return <TaskList library_id={useLibrary().id} empty={empty} />;
}
