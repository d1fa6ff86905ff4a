import { Button } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useCommonText } from '../i18n/common.ts';
import { Empty } from '../parts/states.tsx';

export function Crashed(): ReactNode {
  const t = useCommonText();
  const reload = <Button onClick={() => location.reload()}>{t('failure.reload')}</Button>;
  return <Empty icon={TriangleAlert} title={t('failure.crashed')} hint={t('failure.crashed_hint')} action={reload} />;
}
