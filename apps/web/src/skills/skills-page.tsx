import type { ReactNode } from 'react';
import { Page } from '../parts/page.tsx';
import { NewSkill, SkillList } from './skill-list.tsx';
import { useText } from './texts.ts';

export function Component(): ReactNode {
  const t = useText();
  return (
    <Page title={t('title')} description={t('about')} actions={<NewSkill />}>
      <SkillList />
    </Page>
  );
}
