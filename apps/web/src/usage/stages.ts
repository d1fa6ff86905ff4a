import { inWords, isKeyOf } from '../parts/words.ts';
import { en } from './en.ts';
import { useText } from './texts.ts';

/** A stage is the purpose of a model call. */
export function useStageName(): (stage: string) => string {
  const t = useText();
  return (stage) => (isKeyOf(en.stages, stage) ? t(`stages.${stage}`) : inWords(stage));
}
