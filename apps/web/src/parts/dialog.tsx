import { Modal, type ModalProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonText } from '../i18n/common.ts';

export function Dialog(props: ModalProps): ReactNode {
  const t = useCommonText();
  return <Modal closeButtonProps={{ 'aria-label': t('close') }} {...props} />;
}
