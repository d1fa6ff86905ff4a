import { Compass, Drama, type LucideIcon, Scale, Workflow } from 'lucide-react';
import type { Skill, SkillKind } from '#contract';
import { inWords } from '../parts/words.ts';
import { en } from './en.ts';
import { useText } from './texts.ts';

export const KIND_ICONS: Record<SkillKind, LucideIcon> = {
  workflow: Workflow,
  guidance: Compass,
  rubric: Scale,
  persona: Drama,
};
export const KINDS = Object.keys(KIND_ICONS) as SkillKind[];

interface Wording {
  action: (name: string) => string;
  param: (name: string) => string;
  target: (action: string) => string;
  origin: (skill: Skill) => string;
}

export function useWording(): Wording {
  const t = useText();
  const lookUp = (group: 'actions' | 'params' | 'targets', name: string): string => {
    const key = name.replace('.', '_');
    return Object.hasOwn(en[group], key) ? t(`${group}.${key}` as 'actions.sleep') : inWords(name);
  };
  return {
    action: (name) => lookUp('actions', name),
    param: (name) => lookUp('params', name),
    target: (action) => lookUp('targets', action),
    origin: ({ creator, visibility }) =>
      creator ? `${creator.name} · ${t(`visibility.${visibility}`)}` : t('built_in'),
  };
}
