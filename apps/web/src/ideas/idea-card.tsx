import { Button, type ButtonProps, Group, Paper, SimpleGrid, Text, Title } from '@mantine/core';
import { Undo2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Idea } from '#contract';
import { SCORE_AXES } from '#contract/idea-parts';
import { useSend } from '../api/hooks.ts';
import { MathsText } from '../papers/maths-text.tsx';
import { Markdown } from '../parts/markdown.tsx';
import { Time } from '../parts/time.tsx';
import { ideaPage } from './addresses.ts';
import { unlinked } from './cited.tsx';
import classes from './ideas.module.css';
import { Composite, hasDebated, IdeaBadges, ScoreBar } from './marks.tsx';
import { useText } from './texts.ts';

export function Restore({ idea: { id }, ...button }: { idea: Idea } & ButtonProps): ReactNode {
  const t = useText();
  const restore = useSend('POST /ideas/:id/restore', { success: t('trash.restored') });
  return (
    <Button
      leftSection={<Undo2 size={15} />}
      loading={restore.isPending}
      onClick={() => restore.mutate({ params: { id } })}
      {...button}
    >
      {t('trash.restore')}
    </Button>
  );
}

export function IdeaCard({ idea }: { idea: Idea }): ReactNode {
  const t = useText();
  const { scores, composite, comment_count } = idea;
  const facts = [
    hasDebated(idea) && t('standing.rated', { rating: Math.round(idea.rating) }),
    !scores && t('scores.none'),
    comment_count > 0 && t('comments.count', { count: comment_count }),
    t(`origin.${idea.origin}`),
  ];
  return (
    <Paper component="li" withBorder className={classes.card}>
      <Group gap={6} mih={22}>
        <IdeaBadges idea={idea} />
        <Group ml="auto">{composite !== null && <Composite of={composite} />}</Group>
      </Group>
      <Title order={3} lineClamp={3}>
        <Link to={ideaPage(idea.project_id, idea.id)}>
          <MathsText>{idea.title}</MathsText>
        </Link>
      </Title>
      <Text component="div" size="sm" c="dimmed" lineClamp={3} mb="auto">
        <Markdown>{unlinked(idea.summary)}</Markdown>
      </Text>
      {scores && (
        <SimpleGrid cols={2} spacing="md" verticalSpacing={8} my={4}>
          {SCORE_AXES.map((axis) => (
            <ScoreBar key={axis} axis={axis} score={scores[axis].score} size="xs" />
          ))}
        </SimpleGrid>
      )}
      <Group justify="space-between" gap="xs">
        <Text size="xs" c="dimmed">
          {facts.filter(Boolean).join(' · ')} · <Time at={idea.created_at} />
        </Text>
        {idea.trashed_at && <Restore idea={idea} variant="default" size="xs" />}
      </Group>
    </Paper>
  );
}
