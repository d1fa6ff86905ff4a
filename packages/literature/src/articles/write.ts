import { truncate } from 'es-toolkit/compat';
import type { WorkContext } from '#engine';
import { estimatePromptTokens, estimateTokens } from '#models';
import type { Article, Language } from '#contract';
import { ARTICLE_STAGE, type ArticleMaterial, articlePrompt, repairPrompt } from '../wiki/prompts/article.ts';
import { fitText } from './fit.ts';
import { tidyArticle } from './markdown.ts';
import { checkNumbers } from './numbers.ts';

/** A repair sends the first draft back along with the paper. */
const DRAFT_TOKENS = 3000;
const MAX_CAPTION_CHARACTERS = 300;

/** Has the model write an article within `room` prompt tokens, with one repair for numbers that the paper lacks. */
export async function writeArticle(
  item: WorkContext,
  paper: ArticleMaterial & { year: number | null },
  { language, room }: { language: Language; room: number },
): Promise<Omit<Article, 'created_at'>> {
  const material = fitMaterial(paper, language, room - Math.min(DRAFT_TOKENS, room / 3));
  const basis = !material.text ? 'abstract' : material.text === paper.text ? 'full_text' : 'selection';
  if (material.text !== paper.text) {
    const share = Math.floor((100 * material.text.length) / paper.text.length);
    item.log(
      `"${paper.title}" is too long for the model's context. It reads ${share}%: the opening of each section.`,
      'warning',
    );
  }

  const prompt = articlePrompt(material, language);
  const source = [
    paper.title,
    paper.year,
    paper.abstract,
    paper.text,
    ...paper.figures.map(({ caption }) => caption),
  ].join('\n');
  const draft = tidyArticle(await item.model.text(ARTICLE_STAGE, prompt), paper.figures);
  let article = checkNumbers(draft, source);
  const repair = repairPrompt(prompt, draft, article.unsupported_numbers);
  if (article.unsupported_numbers.length > 0 && estimatePromptTokens({ messages: repair }) <= room) {
    const repaired = tidyArticle(await item.model.text(ARTICLE_STAGE, repair), paper.figures);
    // Some models answer with only the corrections.
    if (estimateTokens(repaired) > estimateTokens(draft) / 2) article = checkNumbers(repaired, source);
  }
  return { ...article, language, basis };
}

function fitMaterial(paper: ArticleMaterial, language: Language, room: number): ArticleMaterial {
  // The text has each caption in full, so the list only needs to tell the figures apart.
  const figures = paper.figures.map((figure) => ({
    ...figure,
    caption: truncate(figure.caption, { length: MAX_CAPTION_CHARACTERS }),
  }));
  const roomBeside = (listed: typeof figures): number =>
    room - estimatePromptTokens({ messages: articlePrompt({ ...paper, figures: listed, text: '…' }, language) });
  while (figures.length > 0 && roomBeside(figures) < roomBeside([]) * 0.8) figures.pop();
  return { ...paper, figures, text: fitText(paper.text, roomBeside(figures)) };
}
