import type { ReactNode } from 'react';
import { Section } from '../parts/page.tsx';
import { NewSkill, SkillList } from '../skills/skill-list.tsx';
import { useText } from './texts.ts';
import { useTopic } from './topic.ts';

export function Component(): ReactNode {
  const t = useText();
  const { id } = useTopic();
  return (
    <Section title={t('tabs.skills')} description={t('skills_about')} actions={<NewSkill project_id={id} />}>
      <SkillList project_id={id} />
    </Section>
  );
}
