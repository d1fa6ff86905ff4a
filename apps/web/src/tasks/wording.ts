import type { Progress, Voyage } from '#contract';
import { useFormat } from '../parts/format.ts';
import { inWords, isKeyOf } from '../parts/words.ts';
import { en } from './en.ts';
import { useListText } from './texts.ts';

interface Wording {
  kind: (kind: string) => string;
  /** "step 3 of 7, 41 of 150", or nothing before there is a plan. */
  progress: (task: Voyage) => string;
  items: (progress: Progress) => string;
  starter: (task: Voyage) => string | undefined;
}

export function useWording(): Wording {
  const t = useListText();
  const format = useFormat();
  const items = ({ done, total }: Progress): string =>
    t('items_of', { done: format.number(done), total: format.number(total) });
  return {
    items,
    kind: (kind) => (isKeyOf(en.kind, kind) ? t(`kind.${kind}`) : inWords(kind)),
    progress({ kind, cursor, step_count, progress }) {
      if (step_count === 0) return '';
      if (kind === 'agent') return t('turn', { turn: step_count });
      const step = t('step_of', {
        step: format.number(Math.min(cursor + 1, step_count)),
        steps: format.number(step_count),
      });
      return progress ? step + t('separator') + items(progress) : step;
    },
    starter: ({ creator, unattended }) => creator?.name ?? (unattended ? t('scheduled') : undefined),
  };
}
