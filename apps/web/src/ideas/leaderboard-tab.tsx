import { Anchor, Group, Stack, Text } from '@mantine/core';
import { Trophy } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Idea, Tournament } from '#contract';
import { isFinished } from '#contract/statuses';
import { useApi, usePages } from '../api/hooks.ts';
import { Choices } from '../papers/choices.tsx';
import { MathsText } from '../papers/maths-text.tsx';
import { Section } from '../parts/page.tsx';
import { Row, Rows } from '../parts/rows.tsx';
import { Empty, Loaded, LoadMore } from '../parts/states.tsx';
import { Time } from '../parts/time.tsx';
import { useUrlState } from '../parts/url-state.ts';
import { Notice, Reason } from '../task/notice.tsx';
import { useTopic } from '../topics/topic.ts';
import { ideaPage } from './addresses.ts';
import { Debates } from './debates.tsx';
import { hasDebated, IdeaBadges } from './marks.tsx';
import { RunningTask } from './running-task.tsx';
import { StartTournament } from './start-tournament.tsx';
import { useText } from './texts.ts';

const DEPTHS = ['sketch', 'proposal'] as const;

function Latest({ tournament }: { tournament: Tournament }): ReactNode {
  const t = useText();
  const { voyage_id, status, planned, completed, failed, partial, status_reason, created_at } = tournament;
  if (!isFinished(status)) return null;
  const tally = (
    <Text size="sm" c="dimmed">
      {t('leaderboard.played', { completed, count: planned })}
      {failed > 0 && ` · ${t('leaderboard.failed', { count: failed })}`} · <Time at={created_at} /> ·{' '}
      <Anchor component={Link} to={`/tasks/${voyage_id}`} inherit underline="always">
        {t('open_task')}
      </Anchor>
    </Text>
  );
  if (!partial) return tally;
  return (
    <Notice state="partial" title={t('leaderboard.partial')}>
      <Reason>
        {t('leaderboard.partial_hint')} {status_reason}
      </Reason>
      {tally}
    </Notice>
  );
}

function Standing({ idea, rank }: { idea: Idea; rank: number }): ReactNode {
  const t = useText();
  const { wins, draws, losses, composite } = idea;
  const facts = [
    t('standing.record', { wins, draws, losses }),
    composite !== null && t('scores.of_ten', { score: composite.toFixed(1) }),
  ];
  return (
    <Row
      icon={
        <Text span w={22} flex="none" ta="center" fw={600} c={rank > 1 ? 'dimmed' : undefined}>
          {hasDebated(idea) ? rank : '–'}
        </Text>
      }
      title={<MathsText>{idea.title}</MathsText>}
      to={ideaPage(idea.project_id, idea.id)}
      hint={
        <Group gap="2px 8px" mt={2}>
          <IdeaBadges idea={idea} />
          {facts.filter(Boolean).join(' · ')}
        </Group>
      }
    >
      {t('standing.rating')}
      <Text span size="lg" fw={600} c="var(--mantine-color-text)" miw={42} ta="end">
        {Math.round(idea.rating)}
      </Text>
    </Row>
  );
}

export function Component(): ReactNode {
  const t = useText();
  const params = { id: useTopic().id };
  const [chosen, setDepth] = useUrlState('depth');
  const depth = DEPTHS.find((depth) => depth === chosen);
  const ideas = usePages('GET /projects/:id/leaderboard', { params, query: { depth } });
  const tournament = useApi('GET /projects/:id/leaderboard', { params, query: { limit: 1 } }).data?.tournament;
  const choices = [
    { value: '', label: t('view.all') },
    { value: 'sketch', label: t('view.sketches') },
    { value: 'proposal', label: t('view.proposals') },
  ];
  return (
    <Stack gap="xl">
      <Section title={t('leaderboard.title')} description={t('leaderboard.about')} actions={<StartTournament />}>
        <RunningTask />
        {tournament && <Choices label={t('ideas.show')} choices={choices} value={depth ?? ''} onChange={setDepth} />}
        {tournament && <Latest tournament={tournament} />}
        <Loaded
          query={ideas}
          empty={<Empty icon={Trophy} title={t('leaderboard.none')} hint={t('leaderboard.none_hint')} />}
        >
          {(items) => (
            <Rows>
              {items.map((idea) => (
                <Standing
                  key={idea.id}
                  idea={idea}
                  rank={items.findIndex(({ rating }) => rating === idea.rating) + 1}
                />
              ))}
            </Rows>
          )}
        </Loaded>
        <LoadMore pages={ideas} />
      </Section>
      <Debates />
    </Stack>
  );
}
