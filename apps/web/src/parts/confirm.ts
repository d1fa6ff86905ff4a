import { modals } from '@mantine/modals';
import i18next from 'i18next';
import type { ReactNode } from 'react';

interface Question {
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

export function confirm({ title, message, action, dismiss, harmless, onConfirm }: Question): void {
  modals.openConfirmModal({
    title,
    children: message,
    labels: { confirm: action, cancel: dismiss ?? i18next.t('cancel', { ns: 'common' }) },
    confirmProps: harmless ? {} : { color: 'red' },
    withCloseButton: false,
    onConfirm,
  });
}
