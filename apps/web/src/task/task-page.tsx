import { Anchor, Group, Stack, Tabs, Text } from '@mantine/core';
import { Bot, FileText, MessagesSquare, SquareTerminal } from 'lucide-react';
import { lazy, type ReactNode, Suspense, useState } from 'react';
import { Link, useParams } from 'react-router';
import type { VoyageDetail } from '#contract';
import { usePages } from '../api/hooks.ts';
import { Page } from '../parts/page.tsx';
import { Loaded, Loading } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { StatusBadge, StatusIcon } from '../tasks/status.tsx';
import { useListText } from '../tasks/texts.ts';
import { useWording } from '../tasks/wording.ts';
import { Actions, resultOf } from './actions.tsx';
import { Banner } from './banner.tsx';
import { Conversation } from './conversation.tsx';
import { ForkDialog } from './fork-dialog.tsx';
import { Background } from './background.tsx';
import { Results } from './results.tsx';
import { Steps } from './steps.tsx';
import { Summary } from './summary.tsx';
import classes from './task-page.module.css';
import { Terminal } from './terminal/terminal.tsx';
import { useTranscript } from './terminal/use-transcript.ts';
import { useText } from './texts.ts';
import { useTask } from './use-task.ts';

const AgentTranscript = lazy(() => import('../agents/transcript.tsx'));
const AgentResults = lazy(() => import('../agents/results.tsx'));

const TABS = { transcript: Bot, terminal: SquareTerminal, conversation: MessagesSquare, results: FileText };
type Tab = keyof typeof TABS;

function Byline({ task }: { task: VoyageDetail }): ReactNode {
  const t = useText();
  const wording = useWording();
  return (
    <Group gap="4px 10px">
      <span role="status">
        <StatusBadge task={task} />
      </span>
      <span>
        {wording.kind(task.kind)}
        {task.creator && ` · ${t('started_by', { name: task.creator.name })}`}
        {!task.creator && task.unattended && ` · ${wording.starter(task)}`} · <Time at={task.created_at} />
        {task.forked_from && (
          <>
            {' · '}
            <Anchor component={Link} to={`/tasks/${task.forked_from}`} inherit underline="always">
              {t('forked')}
            </Anchor>
          </>
        )}
      </span>
    </Group>
  );
}

function TaskPage({ task }: { task: VoyageDetail }): ReactNode {
  const t = useText();
  const listText = useListText();
  const [chosenTab, setTab] = useUrlState('tab');
  const [stepId, setStepId] = useState('');
  const [forkStepId, setForkStepId] = useState<string>();
  const transcript = useTranscript(task);
  const messages = usePages('GET /voyages/:id/messages', { params: { id: task.id }, query: { limit: 200 } });

  const isAgent = task.kind === 'agent';
  // It does not change under someone who is watching.
  const [agentTab] = useState<Tab>(task.status === 'done' ? 'results' : 'transcript');
  const counts = {
    transcript: 0,
    terminal: 0,
    conversation: messages.data?.length,
    results: Object.keys(task.artifacts).length,
  };
  // A task that fills a library links to it, and has no texts of its own to show.
  const tabs = (Object.keys(TABS) as Tab[]).filter((name) =>
    name === 'transcript' ? isAgent : name !== 'results' || counts.results > 0 || !resultOf(task),
  );
  const tab = tabs.find((name) => name === chosenTab) ?? (isAgent ? agentTab : 'terminal');
  const trail = [
    { label: listText('title'), to: '/lab' },
    ...(task.project ? [{ label: task.project.name, to: `/t/${task.project.id}` }] : []),
    ...(task.library ? [{ label: task.library.name, to: `/libraries/${task.library.id}` }] : []),
  ];
  function show(tab: Tab): void {
    setTab(tab);
    document.querySelector(`.${classes.output}`)!.scrollIntoView({ block: 'nearest' });
  }
  function showOutputOf(id: string): void {
    setStepId(id);
    show('terminal');
  }

  return (
    <Page
      width="wide"
      trail={trail}
      icon={<StatusIcon task={task} size={22} />}
      title={task.goal.slice(0, 500)}
      description={<Byline task={task} />}
      actions={<Actions task={task} onFork={setForkStepId} onShowResults={() => show('results')} />}
    >
      {!(task.open_ask && tab === 'conversation') && <Banner task={task} />}
      <Summary task={task} />
      <div className={classes.columns}>
        <Stack gap="lg" miw={0}>
          <Steps task={task} onShowOutput={showOutputOf} onFork={setForkStepId} />
          <Background task={task} />
        </Stack>
        <Tabs value={tab} onChange={setTab} className={classes.output}>
          <Tabs.List aria-label={t('tab.label')} mb="sm">
            {tabs.map((name) => {
              const Icon = TABS[name];
              const count = Boolean(counts[name]) && (
                <Text span size="xs" c="dimmed">
                  {counts[name]}
                </Text>
              );
              return (
                <Tabs.Tab
                  key={name}
                  value={name}
                  leftSection={<Icon size={15} className={classes.tabIcon} />}
                  rightSection={count}
                >
                  {t(`tab.${name}`)}
                </Tabs.Tab>
              );
            })}
          </Tabs.List>
          {isAgent && (
            <Tabs.Panel value="transcript">
              <Suspense fallback={<Loading />}>{tab === 'transcript' && <AgentTranscript task={task} />}</Suspense>
            </Tabs.Panel>
          )}
          <Tabs.Panel value="terminal">
            <Loaded query={transcript}>
              {(transcript) => (
                <Terminal task={task} transcript={transcript} stepId={stepId} onStepChange={setStepId} />
              )}
            </Loaded>
          </Tabs.Panel>
          <Tabs.Panel value="conversation">
            <Conversation task={task} messages={messages} />
          </Tabs.Panel>
          <Tabs.Panel value="results">
            <Suspense fallback={<Loading />}>
              {tab === 'results' && (isAgent ? <AgentResults task={task} /> : <Results task={task} />)}
            </Suspense>
          </Tabs.Panel>
        </Tabs>
      </div>
      {forkStepId && <ForkDialog task={task} stepId={forkStepId} onStepChange={setForkStepId} />}
    </Page>
  );
}

export function Component(): ReactNode {
  const task = useTask(useParams().id!);
  return <Loaded query={task}>{(task) => <TaskPage key={task.id} task={task} />}</Loaded>;
}
