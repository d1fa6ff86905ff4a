import type { ActionContext } from '#engine';
import { fitText } from '#literature';
import { estimateTokens } from '#models';
import type { LatexDocument } from '../latex/index.ts';
import type { UnderReview } from './subject.ts';

export const MIN_REFEREES = 3;
/** Beside the referees, the claims are checked, and a share is left for citations and second tries. */
const OTHER_READINGS = 2;
const INSTRUCTION_TOKENS = 1500;
/** `fitText` drops whole paragraphs, so they must be short. */
const PASSAGES_A_PARAGRAPH = 6;

/** The tokens that one reading of the paper may take: what the model's context holds, and its share of the budget. */
export async function roomFor(
  ctx: ActionContext,
  { budget_tokens, personas }: UnderReview,
  stage: string,
): Promise<number> {
  const share = budget_tokens / (Math.max(MIN_REFEREES, personas.length) + OTHER_READINGS);
  return (
    Math.floor(Math.min(await ctx.promptRoom(stage), share)) -
    INSTRUCTION_TOKENS -
    Math.max(0, ...personas.map(estimateTokens))
  );
}

function textOf({ title, passages }: LatexDocument): string {
  let text = `# ${title}`;
  let run = 0;
  for (const [index, passage] of passages.entries()) {
    const goesOn = passage.kind === passages[index - 1]?.kind && passage.kind !== 'heading';
    run = goesOn && (passage.kind === 'row' || run < PASSAGES_A_PARAGRAPH) ? run + 1 : 1;
    const opening = { heading: '## ', caption: 'Caption: ', sentence: '', row: '', formula: '' }[passage.kind];
    text +=
      (run === 1 ? `\n\n${opening}` : passage.kind === 'sentence' || passage.kind === 'caption' ? ' ' : '\n') +
      passage.text;
  }
  return text;
}

export function textToRead(
  ctx: ActionContext,
  paper: LatexDocument,
  tokens: number,
): { text: string; abridged: boolean } {
  const whole = textOf(paper);
  const text = fitText(whole, tokens);
  if (text === whole) return { text, abridged: false };
  const share = Math.round((100 * text.length) / whole.length);
  if (share < 10) throw new Error('Too little of the paper fits the model. Use a larger context, or a larger budget.');
  ctx.log(
    `Only ${share}% of the paper fits the model's context and the budget: the openings of its sections.`,
    'warning',
  );
  return { text, abridged: true };
}
