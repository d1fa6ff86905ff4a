import { Button, type ButtonProps, Group, type ModalProps, Stack } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ComponentProps, ReactNode } from 'react';
import { useCommonText } from '../i18n/common.ts';
import { Dialog } from './dialog.tsx';

interface DialogButtonProps extends Omit<ButtonProps, 'children'> {
  label: string;
  /** By default the label. */
  title?: string;
  width?: ModalProps['size'];
  /** Mounted anew each time the dialog opens. */
  children: (close: () => void) => ReactNode;
}

export function DialogButton({ label, title = label, width, children, ...button }: DialogButtonProps): ReactNode {
  const [opened, { open, close }] = useDisclosure();
  return (
    <>
      <Button aria-haspopup="dialog" onClick={open} {...button}>
        {label}
      </Button>
      <Dialog opened={opened} onClose={close} title={title} size={width} closeOnClickOutside={false}>
        {children(close)}
      </Dialog>
    </>
  );
}

interface DialogFormProps {
  onSubmit: ComponentProps<'form'>['onSubmit'];
  /** The verb on the button. */
  action: string;
  pending: boolean;
  onCancel: () => void;
  children: ReactNode;
}

export function DialogForm({ onSubmit, action, pending, onCancel, children }: DialogFormProps): ReactNode {
  const t = useCommonText();
  return (
    <form noValidate onSubmit={onSubmit}>
      <Stack>
        {children}
        <Group justify="flex-end" gap="xs" mt="xs">
          <Button variant="default" onClick={onCancel}>
            {t('cancel')}
          </Button>
          <Button type="submit" loading={pending}>
            {action}
          </Button>
        </Group>
      </Stack>
    </form>
  );
}
