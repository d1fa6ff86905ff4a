import { PasswordInput, type PasswordInputProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonText } from '../i18n/common.ts';

export function PasswordField(props: PasswordInputProps): ReactNode {
  const t = useCommonText();
  return <PasswordInput visibilityToggleButtonProps={{ 'aria-label': t('show_typed') }} {...props} />;
}
