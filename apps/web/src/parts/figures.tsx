import { Flex, Paper, Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** A few headline numbers, side by side. */
export function Figures({ figures }: { figures: { label: string; value: string; hint?: string }[] }): ReactNode {
  return (
    <Flex component="dl" wrap="wrap" gap="sm" m={0}>
      {figures.map(({ label, value, hint }) => (
        <Paper key={label} withBorder px="md" py="sm" flex="1 1 9rem">
          <Text component="dt" size="sm" c="dimmed">
            {label}
          </Text>
          <Text component="dd" fz={22} fw={600} lts="-0.015em">
            {value}
            <Text span display="block" size="xs" c="dimmed" lts={0}>
              {hint}
            </Text>
          </Text>
        </Paper>
      ))}
    </Flex>
  );
}
