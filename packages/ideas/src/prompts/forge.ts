import { bullets } from '../markdown.ts';
import { ANCHORS, CITING, instruct, type Instructions, SUPERVISOR, type Voice } from './common.ts';

export const GAP_STAGE = 'idea_gaps';
export const SKETCH_STAGE = 'idea_sketch';
export const SCORE_STAGE = 'idea_score';

/** Ideas on one gap are written at once, so each is sent a different way. */
export const APPROACHES = [
  'Take the most direct way to close the gap.',
  'Question an assumption that these papers share, and design the study that tests it.',
  'Ask how the gap could be measured: a benchmark, a diagnostic or a controlled analysis.',
  'Carry over a technique from another field, and say why its conditions hold here.',
  'Find the simplest or cheapest method that could make the elaborate ones needless.',
  'Start from the case in which present methods fail worst, and explain that failure.',
  'Look for a guarantee, a bound or a law of scaling that would predict the behaviour.',
];

export const gapPrompt = (
  voice: Voice,
  material: Record<'topic' | 'papers' | 'concepts' | 'known_gaps', string>,
): Instructions =>
  instruct(
    voice,
    `${SUPERVISOR}

Read these papers against each other, and name 3 to 6 gaps in them that matter for the topic, the most promising first.

A gap is something specific that is not known or does not work: two findings that conflict, an assumption that all make and none tests, a setting in which the methods should fail, or a metric that misses what people want. "More data", "other domains" and "better efficiency" are no gaps until you say what breaks and why. Do not repeat the known gaps.

For each, give:
- evidence: two to four sentences on what the cited papers did and left undone. Cite at least one, and two where you can.
- statement: the gap in one sentence that a study could answer.

${CITING}`,
    material,
  );

export const sketchPrompt = (
  voice: Voice,
  approach: string,
  material: Record<'topic' | 'papers' | 'gap' | 'existing_ideas', string>,
): Instructions =>
  instruct(
    voice,
    `${SUPERVISOR}

Sketch one research idea that addresses the gap. ${approach} It must differ from the existing ideas in substance, not in wording. Joining two methods is no idea unless you say why the join should work.

Give, in 350 to 550 words in all:
- title: the claim or the mechanism, in at most 15 words, with no coined acronym.
- summary: two or three sentences: what is done, and what would be learned.
- motivation: what the nearest papers achieve, and exactly where they stop.
- method: the hypothesis, then the steps, concrete enough that two students would build the same thing.
- experiments: data, the strongest baseline, the metric, and the result that would refute the hypothesis.
- risks: the two likeliest reasons for failure, and an early sign of each.
- papers: the keys of the papers that it rests on.

${CITING}`,
    material,
  );

export const scorePrompt = (voice: Voice, material: Record<'papers' | 'idea', string>): Instructions =>
  instruct(
    voice,
    `${SUPERVISOR}

Score this idea from 0 to 10 on each axis, independently of the others. First give the reason in one or two sentences that name the deciding strength or flaw, then the score. Judge what is written, not what might be meant, and give nothing for confident wording. Most first sketches deserve 4 to 6.

${bullets(Object.values(ANCHORS))}

${CITING}`,
    material,
  );
