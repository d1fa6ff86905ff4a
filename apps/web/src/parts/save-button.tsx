import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { useCommonText } from '../i18n/common.ts';

/** Submits the form that it ends. */
export function SaveButton({ pending }: { pending: boolean }): ReactNode {
  const t = useCommonText();
  return (
    <Button type="submit" loading={pending} w="fit-content">
      {t('save')}
    </Button>
  );
}
