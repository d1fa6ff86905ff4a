import { Anchor, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Gate, SubmissionPayload } from '#contract';
import { manuscriptPage } from '../manuscripts/addresses.ts';
import { reviewTab } from './addresses.ts';
import { ratingText } from './parts.tsx';
import { useText } from './texts.ts';

export default function SubmissionDetails({ gate }: { gate: Gate }): ReactNode {
  const t = useText();
  const { manuscript, version, review_id, rating, requested_by, ...counts } =
    gate.payload as unknown as SubmissionPayload;
  const { id, project_id, title } = manuscript;
  const cautions = (['vouched', 'numbers_not_checked', 'findings'] as const).filter((name) => counts[name] > 0);
  const facts = [
    t('gate.rated', { version, rating: ratingText(rating!) }),
    t('gate.citations', { count: counts.citations }),
    ...cautions.map((name) => t(`gate.${name}`, { count: counts[name] })),
  ];
  return (
    <Stack gap={4}>
      <Anchor component={Link} to={manuscriptPage(project_id, id)} fw={600}>
        {title}
      </Anchor>
      <Text size="sm">{facts.join(' · ')}</Text>
      <Group gap="sm" fz="sm">
        <Anchor component={Link} to={reviewTab(project_id, id, review_id)} inherit>
          {t('gate.open')}
        </Anchor>
        <Text inherit c="dimmed">
          {t('gate.asked_by', { name: requested_by.name })}
        </Text>
      </Group>
    </Stack>
  );
}
