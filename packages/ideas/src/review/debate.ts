import { z } from 'zod';
import { type DebateDetail, type IdeaDetail, replaceCitations, type Side, type TournamentRequest } from '#contract';
import { together, type WorkContext } from '#engine';
import { paragraphs, tagged } from '#literature';
import { estimateTokens } from '#models';
import { Text } from '../common.ts';
import { bodyMarkdown } from '../markdown.ts';
import type { Voice } from '../prompts/common.ts';
import { argumentPrompt, DEBATE_STAGE, JUDGE_STAGE, rulingPrompt } from '../prompts/debate.ts';
import type { Desk } from '../reading/desk.ts';

const TOKENS_AN_EXCHANGE = 1000;
const OTHER = { pro: 'con', con: 'pro' } as const;

const Ruling = z.object({ reason: Text, winner: z.enum(['first', 'second']) });

export type Rules = Pick<TournamentRequest, 'rounds' | 'personas'>;
export type Minutes = Pick<DebateDetail, 'exchanges' | 'rulings' | 'outcome'>;

async function forBoth<Value>(work: (side: Side) => Promise<Value>): Promise<Record<Side, Value>> {
  const [pro, con] = await together(work('pro'), work('con'));
  return { pro, con };
}

/** The idea and its comments. Papers go by title, since two ideas use the same keys. Scores and ratings would bias. */
async function briefOf(desk: Desk, idea: IdeaDetail, room: number): Promise<string> {
  const comments = await desk.comments(idea, room / 2);
  const titleOf = (key: string): string => `“${idea.papers.find((paper) => paper.key === key)?.title}”`;
  const text = replaceCitations(bodyMarkdown(idea, desk.words), (keys) => `(${keys.map(titleOf).join('; ')})`);
  return paragraphs(desk.fit(text, room - estimateTokens(comments), `“${idea.title}”`), comments);
}

/** Both sides speak at once, so that neither has the last word. The judge rules once with each side first. */
export async function debate(
  desk: Desk,
  item: WorkContext,
  ideas: Record<Side, IdeaDetail>,
  { rounds, personas }: Rules,
): Promise<Minutes> {
  const rooms = await Promise.all([DEBATE_STAGE, JUDGE_STAGE].map((stage) => desk.room(stage, Infinity)));
  const room = Math.min(...rooms);
  const briefs = await forBoth((side) =>
    briefOf(desk, ideas[side], Math.max(room / 4, (room - rounds * TOKENS_AN_EXCHANGE) / 2)),
  );
  const voiceOf = (role: Side | 'judge'): Voice => ({ ...desk.voice, persona: personas[role] ?? desk.voice.persona });
  const exchanges: Minutes['exchanges'] = [];
  const transcript = (first: Side, tags: [string, string]): string =>
    paragraphs(...exchanges.flatMap((said) => [tagged(tags[0], said[first]), tagged(tags[1], said[OTHER[first]])]));

  while (exchanges.length < rounds) {
    const exchange = await forBoth((side) => {
      const debate_so_far = transcript(side, ['you', 'opponent']);
      const material = { your_idea: briefs[side], rival_idea: briefs[OTHER[side]], debate_so_far };
      return item.model.text(DEBATE_STAGE, argumentPrompt(voiceOf(side), material));
    });
    exchanges.push(exchange);
  }
  const { pro, con } = await forBoth(async (first) => {
    const said = transcript(first, ['for_first_idea', 'for_second_idea']);
    const material = { first_idea: briefs[first], second_idea: briefs[OTHER[first]], debate: said };
    const { reason, winner } = await item.model.object(JUDGE_STAGE, Ruling, rulingPrompt(voiceOf('judge'), material));
    return { first, reason, winner: winner === 'first' ? first : OTHER[first] };
  });
  return { exchanges, rulings: [pro, con], outcome: pro.winner === con.winner ? pro.winner : 'draw' };
}
