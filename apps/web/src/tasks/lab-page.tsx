import type { ReactNode } from 'react';
import { useCommonText } from '../i18n/common.ts';
import { Page } from '../parts/page.tsx';

export function Component(): ReactNode {
  return <Page title={useCommonText()('nav.tasks')} />;
}
