import { Anchor, Divider, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Gate, GoalPayload, PivotPayload, PromotionPayload } from '#contract';
import { Markdown } from '../parts/markdown.tsx';
import { ideaPage } from './addresses.ts';
import { Cited, References, unlinked } from './cited.tsx';
import { Goal } from './goal.tsx';
import classes from './ideas.module.css';
import { useText } from './texts.ts';

function Promotion({ idea, requested_by, topicId }: PromotionPayload & { topicId: string }): ReactNode {
  const t = useText();
  const facts = [
    t(`depth.${idea.depth}`),
    idea.composite !== null && t('scores.of_ten', { score: idea.composite.toFixed(1) }),
    t('standing.rated', { rating: Math.round(idea.rating) }),
    t('promotion.asked_by', { name: requested_by.name }),
  ];
  return (
    <Stack gap={4}>
      <Anchor component={Link} to={ideaPage(topicId, idea.id)} fw={600}>
        {idea.title}
      </Anchor>
      <Markdown>{unlinked(idea.summary)}</Markdown>
      <Text size="xs" c="dimmed">
        {facts.filter(Boolean).join(' · ')}
      </Text>
    </Stack>
  );
}

function GoalToApprove({ goal, papers, diagnosis }: GoalPayload & Partial<PivotPayload>): ReactNode {
  const t = useText();
  return (
    <Stack gap="sm">
      {diagnosis && (
        <>
          <div>
            <Text size="sm" fw={600}>
              {t('goal.finding')}
            </Text>
            <Cited papers={papers}>{diagnosis}</Cited>
          </div>
          <Divider color="var(--line)" />
        </>
      )}
      <Goal goal={goal} papers={papers} />
      <details className={classes.disclosure}>
        <summary>
          {t('idea.papers')} ({papers.length})
        </summary>
        <References papers={papers} />
      </details>
    </Stack>
  );
}

export default function IdeaGateDetails({ gate: { kind, payload, project_id } }: { gate: Gate }): ReactNode {
  if (kind === 'idea_promotion')
    return <Promotion {...(payload as unknown as PromotionPayload)} topicId={project_id!} />;
  return <GoalToApprove {...(payload as unknown as GoalPayload)} />;
}
