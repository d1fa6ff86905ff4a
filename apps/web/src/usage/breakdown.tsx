import { Anchor, Button, Group, Paper, Progress, Stack, Text, Title } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import type { UsageGroup } from '#contract';
import { useFormat } from '../parts/format.ts';
import { useStageName } from './stages.ts';
import { useText } from './texts.ts';

const ON_SHOW = 6;

export type Grouping = 'person' | 'library' | 'project' | 'stage' | 'model';

export function useGroupName(): (by: Grouping, group: UsageGroup) => string {
  const t = useText();
  const stageName = useStageName();
  return (by, { key, name }) => {
    if (key === null) return t(`without.${by}`);
    return by === 'stage' ? stageName(key) : (name ?? t('deleted'));
  };
}

interface BreakdownProps {
  by: Grouping;
  /** Largest first. */
  groups: UsageGroup[];
  /** Narrows the whole report to one group. */
  onChoose?: (key: string) => void;
}

export function Breakdown({ by, groups, onChoose }: BreakdownProps): ReactNode {
  const t = useText();
  const format = useFormat();
  const nameOf = useGroupName();
  const [showsAll, { open: showAll }] = useDisclosure();
  const largest = groups[0]?.total_tokens || 1;
  return (
    <Paper component="section" aria-label={t(`by.${by}`)} withBorder p="md" flex="1 1 22rem" miw={0}>
      <Title order={3} mb="sm">
        {t(`by.${by}`)}
      </Title>
      <Stack component="ul" gap="sm" m={0} p={0}>
        {groups.slice(0, showsAll ? undefined : ON_SHOW).map((group) => (
          <Stack key={group.key} component="li" gap={4}>
            <Group justify="space-between" gap="sm" wrap="nowrap">
              {onChoose && group.key ? (
                <Anchor component="button" size="sm" c="inherit" truncate onClick={() => onChoose(group.key!)}>
                  {nameOf(by, group)}
                </Anchor>
              ) : (
                <Text size="sm" truncate c={group.key ? undefined : 'dimmed'}>
                  {nameOf(by, group)}
                </Text>
              )}
              <Text size="sm" c="dimmed" flex="none" title={format.number(group.total_tokens)}>
                {format.compact(group.total_tokens)}
                {group.cost !== null && ` · ${format.cost(group.cost)}`}
              </Text>
            </Group>
            <Progress value={(100 * group.total_tokens) / largest} size={4} color="brand.5" aria-hidden />
          </Stack>
        ))}
      </Stack>
      {!showsAll && groups.length > ON_SHOW && (
        <Button variant="default" size="xs" mt="md" onClick={showAll}>
          {t('show_all', { count: groups.length })}
        </Button>
      )}
    </Paper>
  );
}
