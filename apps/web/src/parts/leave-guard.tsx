import { Button, Group, Text } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { type Location, useBlocker } from 'react-router';
import { useCommonText } from '../i18n/common.ts';
import { Dialog } from './dialog.tsx';

/** Asks before a link, the back button or a reload would lose what was typed. */
export function LeaveGuard({ isUnsaved }: { isUnsaved: (move?: { nextLocation: Location }) => boolean }): ReactNode {
  const t = useCommonText();
  const blocker = useBlocker(isUnsaved);
  useWindowEvent('beforeunload', (event) => isUnsaved() && event.preventDefault());
  return (
    <Dialog opened={blocker.state === 'blocked'} onClose={() => blocker.reset?.()} title={t('unsaved.title')}>
      <Text size="sm">{t('unsaved.message')}</Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" data-autofocus onClick={blocker.reset}>
          {t('unsaved.stay')}
        </Button>
        <Button color="red" onClick={blocker.proceed}>
          {t('unsaved.leave')}
        </Button>
      </Group>
    </Dialog>
  );
}
