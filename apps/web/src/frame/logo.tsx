import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function Logo(): ReactNode {
  return (
    <Group gap={9} wrap="nowrap">
      <img src="/icon.svg" alt="" width={22} height={22} />
      <Text fw={600} fz={15} lts="-0.01em">
        Astrolabe
      </Text>
    </Group>
  );
}
