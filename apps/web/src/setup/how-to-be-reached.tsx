import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Dialog } from '../parts/dialog.tsx';
import { useText } from './texts.ts';

export default function HowToBeReached({ url, onClose }: { url: string; onClose: () => void }): ReactNode {
  const t = useText();
  const port = new URL(url).port || '8000';
  return (
    <Dialog opened size="lg" title={t('reachable.title')} onClose={onClose}>
      <Text component="ol" size="sm" m={0} pl="lg">
        <li>
          {t('reach.variables')}
          <Code block tabIndex={0} my="xs">{`HOST=0.0.0.0\nASTROLABE_PUBLIC_URL=http://lab-server:${port}`}</Code>
          <Text inherit c="dimmed">
            {t('reach.https')}
          </Text>
        </li>
        <Text component="li" inherit my="md">
          {t('reach.firewall', { port })}
        </Text>
        <li>{t('reach.restart')}</li>
      </Text>
    </Dialog>
  );
}
