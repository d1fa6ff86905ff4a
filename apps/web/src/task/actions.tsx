import { Button, Menu } from '@mantine/core';
import { ArrowRight, GitFork, RotateCw, CircleStop, Trash2 } from 'lucide-react';
import { lazy, type ReactNode, Suspense } from 'react';
import { Link, useNavigate } from 'react-router';
import type { VoyageDetail } from '#contract';
import { isFinished } from '#contract/statuses';
import { useSend } from '../api/hooks.ts';
import { deckPage } from '../decks/addresses.ts';
import { experimentPage } from '../experiments/addresses.ts';
import { ideaPage, ideasTab, leaderboardTab } from '../ideas/addresses.ts';
import { manuscriptPage } from '../manuscripts/addresses.ts';
import { confirm } from '../parts/confirm.ts';
import { MoreMenu } from '../parts/more-menu.tsx';
import { useWording } from '../tasks/wording.ts';
import { reviewTab } from '../reviews/addresses.ts';
import { likelyForkPoint } from './fork-dialog.tsx';
import { useText } from './texts.ts';

const CarryOn = lazy(() => import('../agents/start-agent.tsx'));

interface ActionsProps {
  task: VoyageDetail;
  onFork: (stepId: string) => void;
  onShowResults: () => void;
}

interface Result {
  label:
    | 'import'
    | 'feed'
    | 'library'
    | 'ideas'
    | 'slides'
    | 'manuscript'
    | 'review'
    | 'experiment'
    | 'leaderboard'
    | 'proposal';
  to: string;
}

export function resultOf({ id, kind, library_id, project_id, status, steps, params }: VoyageDetail): Result | null {
  const ideaId = steps.find(({ observation }) => observation?.idea_id)?.observation?.idea_id as string | undefined;
  if (kind === 'idea_proposal' && ideaId) return { label: 'proposal', to: ideaPage(project_id!, ideaId) };
  if (kind === 'idea_forge' && status === 'done') return { label: 'ideas', to: `${ideasTab(project_id!)}?task=${id}` };
  if (kind === 'idea_review') return { label: 'leaderboard', to: leaderboardTab(project_id!) };
  if (kind === 'experiment') return { label: 'experiment', to: experimentPage(project_id!, id) };
  if (kind === 'presentation') return { label: 'slides', to: deckPage(project_id!, id) };
  if (kind === 'paper_writing')
    return { label: 'manuscript', to: manuscriptPage(project_id!, params.manuscript_id as string) };
  if (kind === 'paper_review') return { label: 'review', to: reviewTab(project_id!, params.manuscript_id as string) };
  if (kind === 'library_import') return { label: 'import', to: `/imports/${id}` };
  if (kind === 'daily_feed_sync') return { label: 'feed', to: '/feed' };
  return library_id ? { label: 'library', to: `/libraries/${library_id}` } : null;
}

function ResultButton({ task, onShowResults }: Omit<ActionsProps, 'onFork'>): ReactNode {
  const t = useText();
  const result = resultOf(task);
  const look = { variant: task.status === 'done' ? 'filled' : 'default', rightSection: <ArrowRight size={15} /> };
  if (result) {
    return (
      <Button component={Link} to={result.to} {...look}>
        {t(`result.${result.label}`)}
      </Button>
    );
  }
  if (task.status !== 'done' || (task.kind !== 'agent' && Object.keys(task.artifacts).length === 0)) return null;
  return (
    <Button onClick={onShowResults} {...look}>
      {t('result.artifacts')}
    </Button>
  );
}

export function Actions({ task, onFork, onShowResults }: ActionsProps): ReactNode {
  const t = useText();
  const wording = useWording();
  const navigate = useNavigate();
  const cancel = useSend('POST /voyages/:id/cancel');
  const rerun = useSend('POST /voyages/:id/rerun', { onSuccess: ({ id }) => navigate(`/tasks/${id}`) });
  const remove = useSend('DELETE /voyages/:id', {
    success: t('delete.done'),
    onSuccess: () => navigate('/lab', { replace: true }),
  });
  const call = { params: { id: task.id } };
  const hasEnded = isFinished(task.status);
  const forkPoint = likelyForkPoint(task);

  const askTo = (name: 'cancel' | 'rerun' | 'delete', onConfirm: () => void) => (): void =>
    confirm({
      title: t(`${name}.title`),
      message: t(`${name}.message`),
      action: t(`action.${name}`),
      dismiss: name === 'cancel' ? t('cancel.dismiss') : undefined,
      harmless: name === 'rerun',
      onConfirm,
    });

  return (
    <>
      {!hasEnded && (
        <Button
          variant="default"
          leftSection={<CircleStop size={15} />}
          loading={cancel.isPending}
          onClick={askTo('cancel', () => cancel.mutate(call))}
        >
          {t('action.cancel')}
        </Button>
      )}
      {hasEnded && task.can_run_again && (
        <Button
          variant="default"
          leftSection={<RotateCw size={15} />}
          loading={rerun.isPending}
          onClick={askTo('rerun', () => rerun.mutate(call))}
        >
          {t('action.rerun')}
        </Button>
      )}
      {hasEnded && task.can_run_again && task.kind === 'agent' && (
        <Suspense>
          <CarryOn task={task} />
        </Suspense>
      )}
      <ResultButton task={task} onShowResults={onShowResults} />
      {(hasEnded || forkPoint) && (
        <MoreMenu of={wording.kind(task.kind)} size="input-sm">
          {forkPoint && (
            <Menu.Item leftSection={<GitFork size={15} />} onClick={() => onFork(forkPoint.id)}>
              {t('action.fork')}
            </Menu.Item>
          )}
          {hasEnded && (
            <Menu.Item
              color="red"
              leftSection={<Trash2 size={15} />}
              onClick={askTo('delete', () => remove.mutate(call))}
            >
              {t('action.delete')}
            </Menu.Item>
          )}
        </MoreMenu>
      )}
    </>
  );
}
