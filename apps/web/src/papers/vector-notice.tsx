import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { VectorUse } from '#contract';
import { useText } from './texts.ts';

export function VectorNotice({ vectors }: { vectors: VectorUse | undefined }): ReactNode {
  const t = useText();
  if (vectors !== 'failed') return null;
  return (
    <Text size="sm" c="var(--mantine-color-yellow-text)" role="status">
      {t('vectors_failed')}
    </Text>
  );
}
