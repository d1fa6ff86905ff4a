import type { Check } from '#contract';
import { inWords } from '../parts/words.ts';
import { useText } from './texts.ts';

export const ARTIFACT_PREFIX = 'artifacts.';

/** The checks that the editor offers. Others can be set through the API, and are kept. */
export const NEW_CHECKS = [
  { kind: 'llm_rubric', rubric: '' },
  { kind: 'min_count', field: 'content', value: 200 },
  { kind: 'artifact_exists', key: '' },
] as const satisfies Check[];

export const artifactOf = (key: string): string =>
  key.startsWith(ARTIFACT_PREFIX) ? key.slice(ARTIFACT_PREFIX.length) : key;

export function useCheckWording(): (check: Check) => string {
  const t = useText();
  return (check) => {
    if (check.kind === 'llm_rubric') return t('checks.rubric_is', check);
    if (check.kind === 'artifact_exists') return t('checks.artifact_is', { name: artifactOf(check.key) });
    if (check.kind === 'min_count' && check.field === 'content') return t('checks.length_is', check);
    const { kind, ...settings } = check;
    return [inWords(kind), ...Object.values(settings).flat()].join(' ');
  };
}
