import { Badge, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Idea, ScoreAxis } from '#contract';
import { useText } from './texts.ts';

export const hasDebated = ({ wins, draws, losses }: Idea): boolean => wins + draws + losses > 0;

export function IdeaBadges({ idea }: { idea: Idea }): ReactNode {
  const t = useText();
  return (
    <>
      <Badge color={idea.depth === 'proposal' ? 'brand' : 'gray'}>{t(`depth.${idea.depth}`)}</Badge>
      {idea.status === 'promoted' && <Badge color="green">{t('status.promoted')}</Badge>}
      {idea.promotion_gate_id && <Badge color="yellow">{t('promotion.pending')}</Badge>}
    </>
  );
}

export function Composite({ of: composite }: { of: number }): ReactNode {
  return (
    <Text span size="lg" fw={600} lh={1.2} title={useText()('scores.composite')}>
      {composite.toFixed(1)}
      <Text span size="xs" c="dimmed">
        {' / 10'}
      </Text>
    </Text>
  );
}

export function ScoreBar({ axis, score, size }: { axis: ScoreAxis; score: number; size: 'xs' | 'sm' }): ReactNode {
  const name = useText()(`scores.${axis}`);
  return (
    <div>
      <Group justify="space-between" gap={4} wrap="nowrap" fz={size} mb={3}>
        <Text span inherit c={size === 'xs' ? 'dimmed' : undefined} fw={size === 'xs' ? 400 : 500}>
          {name}
        </Text>
        <Text span inherit fw={500}>
          {score}
        </Text>
      </Group>
      <Progress aria-hidden value={score * 10} size={3} color="brand.5" />
    </div>
  );
}
