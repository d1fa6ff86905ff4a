import { Button } from '@mantine/core';
import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { StartAgent } from '../agents/start-agent.tsx';
import { Section } from '../parts/page.tsx';
import { Empty } from '../parts/states.tsx';
import { StartDemo } from '../tasks/start-demo.tsx';
import { TaskList } from '../tasks/task-list.tsx';
import { useText } from './texts.ts';
import { useTopic } from './topic.ts';

export function Component(): ReactNode {
  const t = useText();
  const { id } = useTopic();
  const actions = (
    <>
      <StartDemo project_id={id} />
      <StartAgent project_id={id} />
      <Button component={Link} to={`/t/${id}/skills?kind=workflow`}>
        {t('tasks.run_workflow')}
      </Button>
    </>
  );
  return (
    <Section title={t('tabs.tasks')} description={t('tasks.about')} actions={actions}>
      <TaskList
        project_id={id}
        empty={<Empty icon={ListChecks} title={t('tasks.empty')} hint={t('tasks.empty_hint')} />}
      />
    </Section>
  );
}
