import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ConnectionResult } from '#contract';
import { useCommonText } from '../i18n/common.ts';
import { useFormat } from './format.ts';

/** What came of a trial call to a model. It is always there, so that a screen reader announces the change. */
export function ConnectionOutcome({ result }: { result: ConnectionResult | undefined }): ReactNode {
  const t = useCommonText();
  const format = useFormat();
  return (
    <Text role="status" size="sm" c={`var(--mantine-color-${result?.ok ? 'green' : 'red'}-text)`} miw={0}>
      {result?.ok ? t('connection.works', { time: format.duration(result.latency_ms) }) : result?.message}
    </Text>
  );
}
