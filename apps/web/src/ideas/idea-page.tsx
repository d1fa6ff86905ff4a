import { Anchor, Button, Group, Menu, Stack } from '@mantine/core';
import { Award, Download, ListChecks, Pencil, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import type { IdeaDetail } from '#contract';
import { urlOf } from '#contract/client';
import { useApi, useSend } from '../api/hooks.ts';
import { experimentsTab } from '../experiments/addresses.ts';
import { useCommonText } from '../i18n/common.ts';
import { MathsText } from '../papers/maths-text.tsx';
import { MoreMenu } from '../parts/more-menu.tsx';
import { Page } from '../parts/page.tsx';
import { Loaded } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { Notice } from '../task/notice.tsx';
import { PendingGate } from '../task/pending-gate.tsx';
import { ideaPage } from './addresses.ts';
import { Assessment } from './assessment.tsx';
import { Comments } from './comments.tsx';
import { Debates } from './debates.tsx';
import { IdeaDocument } from './document.tsx';
import { Restore } from './idea-card.tsx';
import classes from './ideas.module.css';
import { IdeaBadges } from './marks.tsx';
import { StartProposal } from './start-proposal.tsx';
import { useText } from './texts.ts';
import { useTrail } from './trail.ts';

interface Props {
  idea: IdeaDetail;
}

function Actions({ idea }: Props): ReactNode {
  const t = useText();
  const common = useCommonText();
  const call = { params: { id: idea.id } };
  const promote = useSend('POST /ideas/:id/promote');
  const trash = useSend('DELETE /ideas/:id');
  if (idea.trashed_at) return <Restore idea={idea} />;
  const isSketch = idea.depth === 'sketch';
  const exported = {
    component: 'a',
    href: urlOf('GET /ideas/:id/export', call),
    download: true,
    leftSection: <Download size={15} />,
    children: t('idea.export'),
  } as const;
  return (
    <>
      {isSketch ? <StartProposal from={idea} /> : <Button variant="default" {...exported} />}
      {idea.status === 'candidate' && !idea.promotion_gate_id && (
        <Button
          variant={isSketch ? 'default' : 'filled'}
          leftSection={<Award size={16} />}
          loading={promote.isPending}
          onClick={() => promote.mutate(call)}
        >
          {t('promotion.ask')}
        </Button>
      )}
      {idea.status === 'promoted' && (
        <Button
          component={Link}
          to={`${experimentsTab(idea.project_id)}/new?idea=${idea.id}`}
          variant={isSketch ? 'default' : 'filled'}
        >
          {t('promotion.experiment')}
        </Button>
      )}
      <MoreMenu of={idea.title} size="input-sm">
        <Menu.Item component={Link} to="edit" leftSection={<Pencil size={15} />}>
          {common('edit')}
        </Menu.Item>
        {isSketch && <Menu.Item {...exported} />}
        {idea.voyage_id && (
          <Menu.Item component={Link} to={`/tasks/${idea.voyage_id}`} leftSection={<ListChecks size={15} />}>
            {t('open_task')}
          </Menu.Item>
        )}
        <Menu.Item color="red" leftSection={<Trash2 size={15} />} onClick={() => trash.mutate(call)}>
          {t('trash.move')}
        </Menu.Item>
      </MoreMenu>
    </>
  );
}

function Byline({ idea }: Props): ReactNode {
  const t = useText();
  const { origin, creator, created_at, edited_at, parent, project_id } = idea;
  return (
    <Group gap="4px 8px">
      <IdeaBadges idea={idea} />
      <span>
        {[!parent && t(`origin.${origin}`), creator?.name].map((fact) => fact && `${fact} · `)}
        <Time at={created_at} />
        {edited_at && ` · ${t('idea.edited')}`}
      </span>
      {parent && (
        <Anchor component={Link} to={ideaPage(project_id, parent.id)} inherit truncate maw="min(26rem, 100%)">
          {t('idea.grown_from', { title: parent.title })}
        </Anchor>
      )}
    </Group>
  );
}

function IdeaView({ idea }: Props): ReactNode {
  const t = useText();
  return (
    <Page
      title={idea.title}
      heading={<MathsText>{idea.title}</MathsText>}
      trail={useTrail('ideas')}
      description={<Byline idea={idea} />}
      actions={<Actions idea={idea} />}
    >
      {idea.trashed_at && (
        <Notice state="cancelled" title={t('trash.inside')}>
          {t('trash.inside_hint')}
        </Notice>
      )}
      {idea.promotion_gate_id && (
        <PendingGate id={idea.promotion_gate_id} title={t('promotion.pending')} hint={t('promotion.pending_hint')} />
      )}
      <div className={classes.columns}>
        <IdeaDocument idea={idea} />
        <Assessment idea={idea} />
        <Stack gap={28}>
          <Debates idea_id={idea.id} />
          <Comments idea={idea} />
        </Stack>
      </div>
    </Page>
  );
}

export function Component(): ReactNode {
  const { idea_id: id = '' } = useParams();
  return (
    <Loaded query={useApi('GET /ideas/:id', { params: { id } })}>{(idea) => <IdeaView key={id} idea={idea} />}</Loaded>
  );
}
