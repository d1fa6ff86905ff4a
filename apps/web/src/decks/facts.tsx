import type { ReactNode } from 'react';
import type { Presentation } from '#contract';
import { urlOf } from '#contract/client';
import { LANGUAGE_NAMES } from '../i18n/setup.ts';
import { Time } from '../parts/time.tsx';
import { useText } from './texts.ts';

export const fileOf = ({ id }: Presentation): string => urlOf('GET /presentations/:id/file', { params: { id } });

export function DeckFacts({ deck }: { deck: Presentation }): ReactNode {
  const t = useText();
  const facts = [
    deck.mode === 'single' ? t('single') : t('survey_of', { count: deck.paper_count }),
    deck.slide_count > 0 && t('slides', { count: deck.slide_count }),
    LANGUAGE_NAMES[deck.language],
    deck.creator?.name,
  ];
  return (
    <>
      {facts.filter(Boolean).join(' · ')} · <Time at={deck.created_at} />
    </>
  );
}
