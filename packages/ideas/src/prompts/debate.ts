import { bullets } from '../markdown.ts';
import { ANCHORS, instruct, type Instructions, type Voice } from './common.ts';

export const DEBATE_STAGE = 'idea_debate';
export const JUDGE_STAGE = 'idea_judge';

const OPENING =
  'Open the debate. Give the strongest reason to choose your idea, then the one flaw of the rival that is most likely to sink it, and how that flaw would show.';
const REPLY =
  "Answer your opponent's last attack directly, and concede what is true. Then press the point that they have not answered. Repeat nothing.";

export const argumentPrompt = (
  voice: Voice,
  material: Record<'your_idea' | 'rival_idea' | 'debate_so_far', string>,
): Instructions =>
  instruct(
    voice,
    `A lab can pursue only one of two research ideas. You argue for yours before a demanding supervisor, who rewards specifics and punishes overstatement.

${material.debate_so_far ? REPLY : OPENING}

Argue from what the ideas say: hypothesis, method, baselines, cost, and distance from the papers that they cite. Add nothing to your idea, and invent no result or paper. Comments by the lab's researchers are evidence: take up each that bears on the choice. Call an idea by a few words of its title, never by a letter, a number or a side. Write at most 180 words.`,
    material,
  );

export const rulingPrompt = (
  voice: Voice,
  material: Record<'first_idea' | 'second_idea' | 'debate', string>,
): Instructions =>
  instruct(
    voice,
    `You are a demanding research supervisor, and your lab can pursue only one of these two ideas. Decide which is the better use of a student's next six months.

Weigh these, and let a fatal flaw in one outweigh strengths in the rest:
${bullets(Object.values(ANCHORS))}

Judge the ideas, not their advocates. Check each claim of the debate against the idea's text, and count an objection that was left unanswered. Comments by the lab's researchers weigh more than an advocate's word. Order, length and confidence count for nothing.

Give the reason in two to four sentences, calling each idea by a few words of its title and never "first" or "second". Then name the winner.`,
    material,
  );
