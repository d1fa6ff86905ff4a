import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { setOverlay } from '../frame/overlay.ts';
import { useCommonText } from '../i18n/common.ts';
import { Dialog } from './dialog.tsx';

export interface Question {
  title: string;
  /** What will happen, and whether it can be undone. */
  message: ReactNode;
  /** The verb on the button. */
  action: string;
  /** For when "Cancel" would be ambiguous. */
  dismiss?: string;
  /** Red unless this is set. */
  harmless?: boolean;
  onConfirm: () => void;
}

const close = (): void => setOverlay(null);

export function ConfirmDialog({ title, message, action, dismiss, harmless, onConfirm }: Question): ReactNode {
  const t = useCommonText();
  function agree(): void {
    close();
    onConfirm();
  }
  return (
    <Dialog opened title={title} withCloseButton={false} zIndex={250} onClose={close}>
      <Text component="div">{message}</Text>
      <Group justify="flex-end" gap="xs" mt="lg">
        <Button variant="default" onClick={close}>
          {dismiss ?? t('cancel')}
        </Button>
        <Button color={harmless ? undefined : 'red'} onClick={agree}>
          {action}
        </Button>
      </Group>
    </Dialog>
  );
}
