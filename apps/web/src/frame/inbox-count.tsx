import { Badge } from '@mantine/core';
import type { ReactNode } from 'react';
import { useApi } from '../api/hooks.ts';
import { useCommonText } from '../i18n/common.ts';

export function InboxCount(): ReactNode {
  const t = useCommonText();
  const count = useApi('GET /inbox/count').data?.count;
  if (!count) return null;
  const shown = count > 99 ? '99+' : `${count}`;
  return (
    <Badge variant="filled" size="sm" radius="xl" px={6} role="img" aria-label={t('nav.waiting', { shown })}>
      {shown}
    </Badge>
  );
}
