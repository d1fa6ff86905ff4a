import { Modal, type ModalProps } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { useCommonText } from '../i18n/common.ts';

export function Dialog(props: ModalProps): ReactNode {
  const t = useCommonText();
  // Mantine gives the focus back when `opened` turns false, but not when a dialog that was mounted open goes away.
  const [opener] = useState(props.opened ? (document.activeElement as HTMLElement | null) : null);
  useEffect(() => () => opener?.focus(), [opener]);
  return <Modal closeButtonProps={{ 'aria-label': t('close') }} {...props} />;
}
