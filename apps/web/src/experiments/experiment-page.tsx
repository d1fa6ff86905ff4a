import { Anchor, Button, Group, Menu } from '@mantine/core';
import { CircleStop, Download, SquareTerminal, Trash2 } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { Link, Outlet, useNavigate, useParams } from 'react-router';
import type { ExperimentDetail } from '#contract';
import { urlOf } from '#contract/client';
import { isFinished } from '#contract/statuses';
import { useApi, useSend } from '../api/hooks.ts';
import { refetching } from '../api/live.ts';
import { stream } from '../api/stream.ts';
import { ideaPage } from '../ideas/addresses.ts';
import { confirm } from '../parts/confirm.ts';
import { MoreMenu } from '../parts/more-menu.tsx';
import { Page } from '../parts/page.tsx';
import { Loaded } from '../parts/states.tsx';
import { TabLinks } from '../parts/tab-links.tsx';
import { Time } from '../parts/time.tsx';
import { Banner } from '../task/banner.tsx';
import { useBuiltInText } from '../task/built-in-texts.ts';
import { Notice } from '../task/notice.tsx';
import { useTask } from '../task/use-task.ts';
import { experimentPage, experimentsTab } from './addresses.ts';
import { useTrail } from './current.ts';
import { ExperimentBadge } from './marks.tsx';
import { useText } from './texts.ts';

const TABS = ['metrics', 'rounds', 'figures', 'report'] as const;

interface Props {
  experiment: ExperimentDetail;
}

/** The task moves each time that it has looked at its job. */
function useLiveUpdates(id: string): void {
  useEffect(() => {
    const refetch = refetching(/^experiments\/(?!.*rounds)/);
    return stream.listen((event) => {
      if (event.type === 'resync' || ('data' in event && 'voyage_id' in event.data && event.data.voyage_id === id))
        refetch();
    });
  }, [id]);
}

function Actions({
  experiment: { id, project_id, voyage_id, title, status, has_report, can_delete },
}: Props): ReactNode {
  const t = useText();
  const navigate = useNavigate();
  const call = { params: { id } };
  const cancel = useSend('POST /voyages/:id/cancel');
  const remove = useSend('DELETE /experiments/:id', {
    onSuccess: () => navigate(experimentsTab(project_id), { replace: true }),
  });
  const askTo = (name: 'cancel' | 'delete', onConfirm: () => void) => (): void =>
    confirm({
      title: t(`${name}.title`),
      message: t(`${name}.message`),
      action: t(`${name}.action`),
      dismiss: t(`${name}.dismiss`),
      onConfirm,
    });
  return (
    <>
      {voyage_id && (
        <Button
          component={Link}
          to={`/tasks/${voyage_id}`}
          variant="default"
          leftSection={<SquareTerminal size={15} />}
        >
          {t('page.task')}
        </Button>
      )}
      <Button
        component="a"
        href={urlOf('GET /experiments/:id/download', call)}
        download
        variant="default"
        leftSection={<Download size={15} />}
      >
        {t('page.download')}
      </Button>
      {!isFinished(status) && (
        <Button
          variant="default"
          leftSection={<CircleStop size={15} />}
          loading={cancel.isPending}
          onClick={askTo('cancel', () => cancel.mutate(call))}
        >
          {t('cancel.action')}
        </Button>
      )}
      {status === 'done' && has_report && (
        <Button component={Link} to={`/t/${project_id}/manuscripts/new?experiment=${id}`}>
          {t('page.write')}
        </Button>
      )}
      {can_delete && (
        <MoreMenu of={title} size="input-sm">
          <Menu.Item
            color="red"
            leftSection={<Trash2 size={15} />}
            onClick={askTo('delete', () => remove.mutate(call))}
          >
            {t('delete.action')}
          </Menu.Item>
        </MoreMenu>
      )}
    </>
  );
}

function CurrentStep({ id }: { id: string }): ReactNode {
  const translate = useBuiltInText();
  const step = useTask(id).data?.plan.find(({ status }) => status === 'running');
  return step && <span role="status">{translate(step.title)} ·</span>;
}

function Byline({ experiment }: Props): ReactNode {
  const t = useText();
  const { creator, host_name, created_at, idea_id, project_id, voyage_id } = experiment;
  return (
    <Group gap="4px 8px">
      <ExperimentBadge experiment={experiment} />
      {voyage_id && <CurrentStep id={voyage_id} />}
      <span>
        {[creator?.name, host_name].map((fact) => fact && `${fact} · `)}
        <Time at={created_at} />
      </span>
      {idea_id && (
        <Anchor component={Link} to={ideaPage(project_id, idea_id)} inherit>
          {t('page.idea')}
        </Anchor>
      )}
    </Group>
  );
}

function Standing({ experiment: { id, waiting_for } }: Props): ReactNode {
  const t = useText();
  const { data: task } = useTask(id);
  if (!waiting_for) return task && <Banner task={task} />;
  return (
    <Notice state="paused_gate" title={t(`waiting.${waiting_for}`)}>
      {t(`waiting.${waiting_for}_hint`)}
    </Notice>
  );
}

function ExperimentView({ experiment }: Props): ReactNode {
  const t = useText();
  const home = experimentPage(experiment.project_id, experiment.id);
  const tabs = [
    { to: home, label: t('tabs.overview'), end: true },
    ...TABS.map((tab) => ({ to: `${home}/${tab}`, label: t(`tabs.${tab}`) })),
  ];
  return (
    <Page
      title={experiment.title}
      trail={useTrail()}
      description={<Byline experiment={experiment} />}
      actions={<Actions experiment={experiment} />}
    >
      {experiment.voyage_id && <Standing experiment={experiment} />}
      <TabLinks label={t('tabs.label')} tabs={tabs} />
      <Outlet context={experiment} />
    </Page>
  );
}

export function Component(): ReactNode {
  const { experiment_id: id = '' } = useParams();
  useLiveUpdates(id);
  return (
    <Loaded query={useApi('GET /experiments/:id', { params: { id } }, { staleTime: 0 })}>
      {(experiment) => <ExperimentView key={id} experiment={experiment} />}
    </Loaded>
  );
}
