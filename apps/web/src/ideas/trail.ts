import { useTopic } from '../topics/topic.ts';
import { useText } from './texts.ts';

/** The way back from a page to its tab of the topic. */
export function useTrail(tab: 'ideas' | 'leaderboard'): { label: string; to: string }[] {
  const t = useText();
  const { id, name } = useTopic();
  return [
    { label: name, to: `/t/${id}` },
    { label: t(`${tab}.title`), to: `/t/${id}/${tab}` },
  ];
}
