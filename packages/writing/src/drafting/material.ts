import { sumBy } from 'es-toolkit';
import type { PaperFact, PaperSection } from '#contract';
import type { ActionContext } from '#engine';
import { counted, fitText, paragraphs } from '#literature';
import { estimateTokens } from '#models';
import { type Assignment, type Instructions, paperHeading, sectionPrompt, WRITING_STAGE } from './prompts.ts';

/** Leaves enough of a section's 30,000 tokens for its reply and two repairs. */
const PROMPT_TOKENS = 14_000;

export const describesMethod = (section: PaperSection): boolean => ['method', 'experimental_setup'].includes(section);

export interface Material {
  notes_by_the_authors: string;
  notes_by_the_referees: string | null;
  /** What the section says now. */
  text_to_improve: string;
  other_sections: string;
}

/** Each has its title, and from the first on its abstract, as far as `tokens` allow. */
function showPapers(ctx: ActionContext, papers: PaperFact[], tokens: number): string {
  let left = tokens;
  const shown = papers.map((paper) => {
    const cost = estimateTokens(paper.abstract ?? '');
    const fits = cost <= left;
    if (fits) left -= cost;
    return { fits, text: `- ${paperHeading(paper)}${fits && paper.abstract ? `\n  ${paper.abstract}` : ''}` };
  });
  const short = shown.filter(({ fits }) => !fits).length;
  if (short > 0) ctx.log(`To fit the prompt, ${short} of ${counted(papers.length, 'paper')} are given by title only.`);
  return paragraphs(...shown.map(({ text }) => text));
}

/** Facts and notes go whole. The longer texts share what is left, and the log says which were shortened. */
export async function firstPrompt(
  ctx: ActionContext,
  assignment: Assignment,
  material: Material,
): Promise<Instructions> {
  const { facts, section } = assignment;
  const { other_sections, ...whole } = material;
  const { system, user } = sectionPrompt(assignment, { ...whole, papers: facts.papers.map(paperHeading).join('\n') });
  const [room, fixed] = [await ctx.promptRoom(WRITING_STAGE), sumBy([system, user], estimateTokens)];
  if (fixed > room)
    throw new Error("The facts do not fit the model's context. Ask an admin for a model with a larger one.");
  let left = Math.min(room - fixed, Math.max(PROMPT_TOKENS - fixed, PROMPT_TOKENS / 2));

  function fit(text: string | undefined, share: number, what: string): string {
    const fitted = fitText(text ?? '', left * share);
    if (text && fitted !== text)
      ctx.log(`${what} is too long for the prompt, so the model reads the opening of each part.`);
    left -= estimateTokens(fitted);
    return fitted;
  }
  const cites = section === 'introduction' || section === 'related_work';
  const experiment = fit(facts.experiment?.text, 0.3, 'The experiment');
  const code = describesMethod(section) ? fit(facts.experiment?.code, 0.45, "The experiment's code") : '';
  const idea = fit(facts.idea?.text, cites ? 0.35 : 0.5, 'The idea');
  const others = fit(other_sections, cites ? 0.35 : 0.85, 'The rest of the paper');
  return sectionPrompt(assignment, {
    idea,
    experiment,
    code,
    papers: showPapers(ctx, facts.papers, left),
    other_sections: others,
    ...whole,
  });
}
