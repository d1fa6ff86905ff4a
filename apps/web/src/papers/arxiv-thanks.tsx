import { Text } from '@mantine/core';
import type { ReactNode } from 'react';

/** arXiv asks for this very sentence, so it is not translated. */
export function ArxivThanks(): ReactNode {
  return (
    <Text size="xs" c="dimmed" lang="en">
      Thank you to arXiv for use of its open access interoperability.
    </Text>
  );
}
