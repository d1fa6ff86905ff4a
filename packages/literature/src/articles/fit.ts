import { sortBy } from 'es-toolkit';
import { estimateTokens } from '#models';

const OMISSION = '[…]';
const REFERENCES = /^## [\d.\s]*(?:references|bibliography|参考文献)/i;

/**
 * The whole text where it fits. Otherwise each section keeps its opening paragraphs, in equal shares; the appendices
 * get what the body leaves, and the references come last.
 */
export function fitText(text: string, tokens: number): string {
  if (estimateTokens(text) <= tokens) return text;
  const sections = text.split(/\n\n(?=## )/);
  const references = sections.findIndex((section) => REFERENCES.test(section));
  const paragraphs = sections.flatMap((section, at) => {
    const tier = at === references ? 2 : Number(references >= 0 && at > references);
    return section.split('\n\n').map((paragraph, index, all) => ({
      paragraph,
      tier,
      // A heading comes with the paragraph below it.
      depth: Math.max(0, index - 1) / all.length,
      isKept: false,
    }));
  });

  let left = tokens;
  for (const candidate of sortBy(paragraphs, ['tier', 'depth'])) {
    const cost = estimateTokens(`${candidate.paragraph}\n\n${OMISSION}\n\n`);
    candidate.isKept = cost <= left;
    if (candidate.isKept) left -= cost;
  }
  return paragraphs
    .flatMap(({ paragraph, isKept }, index) => (isKept ? paragraph : paragraphs[index - 1]?.isKept ? OMISSION : []))
    .join('\n\n');
}
