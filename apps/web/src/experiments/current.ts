import { useOutletContext } from 'react-router';
import type { ExperimentDetail } from '#contract';
import { useTopic } from '../topics/topic.ts';
import { experimentsTab } from './addresses.ts';
import { useText } from './texts.ts';

/** The experiment whose tab is on show. */
export const useExperiment = (): ExperimentDetail => useOutletContext<ExperimentDetail>();

export function useTrail(): { label: string; to: string }[] {
  const t = useText();
  const { id, name } = useTopic();
  return [
    { label: name, to: `/t/${id}` },
    { label: t('list.title'), to: experimentsTab(id) },
  ];
}

/** The page has the title already. */
export const withoutTitle = (markdown: string): string => markdown.replace(/^# .*\n+/, '');
