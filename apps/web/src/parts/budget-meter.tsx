import { Box, type BoxProps, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonText } from '../i18n/common.ts';
import { useFormat } from './format.ts';

export function BudgetMeter({ used, budget, ...box }: BoxProps & { used: number; budget: number }): ReactNode {
  const t = useCommonText();
  const format = useFormat();
  const percent = budget > 0 ? Math.min(100, (100 * used) / budget) : 100;
  const label = t('used_of', { used: format.compact(used), budget: format.tokens(budget) });
  const color = percent >= 100 ? 'red' : percent >= 80 ? 'yellow.5' : 'brand.5';
  return (
    <Box {...box}>
      <Text size="xs" c="dimmed" mb={4}>
        {label}
      </Text>
      <Progress value={percent} color={color} size={4} aria-label={label} />
    </Box>
  );
}
