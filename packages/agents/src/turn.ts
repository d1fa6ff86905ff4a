import { z } from 'zod';
import { AGENT_LIMITS, type AgentRequest } from '#contract';
import { type ActionContext, defineAction, type Hold, type Observation } from '#engine';
import { counted, paragraphs } from '#literature';
import { advance, record, stopping } from './loop.ts';
import { CONTINUE, NO_ANSWER } from './prompts.ts';
import { STAGES } from './stages.ts';
import { FINISH_REASONS, isUnfinished } from './stops.ts';
import { type EventOf, Transcript } from './transcript.ts';

const TurnParams = z.object({
  turn: z.int().min(1),
  guidance: z.string().optional().describe('What was written when Continue was pressed'),
});

export type NextTurn = z.infer<typeof TurnParams> & { why: string };

function inWords({ reason, error }: EventOf<'stop'>, { max_steps }: AgentRequest): string {
  return {
    stop: 'The model finished.',
    steps: `The turn used its ${counted(max_steps, 'step')}, and the model was still calling tools.`,
    length: "The model's reply was cut off at its output limit.",
    tokens: "The task's token budget is spent.",
    'content-filter': "The provider withheld the model's reply.",
    error: `An error stopped the turn: ${error}`,
    ended: 'It was told to finish while its question was open.',
  }[reason];
}

/** What follows a turn. It reads only what is stored, so it decides the same after a crash. */
function conclude(ctx: ActionContext, transcript: Transcript, stop: EventOf<'stop'>): Observation | Hold {
  const { reason } = stop;
  const why = inWords(stop, ctx.run.params as AgentRequest);
  const outcome = { steps: transcript.count('step'), stop_reason: reason };
  const next: NextTurn = { turn: transcript.turn + 1, why };

  if (!ctx.run.unattended && (isUnfinished(reason) || reason === 'error')) {
    const answer = ctx.answers[transcript.count('answer')];
    if (!answer) return ctx.ask(why, 'unfinished');
    if (answer.choice === 'finish') return { ...outcome, finish_reason: 'accepted', finish_note: why };
    return { ...outcome, plan_signal: { ...next, guidance: answer.text || undefined } };
  }
  if (reason === 'error') return ctx.pause(stop.error!);
  if (reason === 'ended') return { ...outcome, finish_reason: 'accepted', finish_note: why };
  if (isUnfinished(reason) && transcript.turn <= AGENT_LIMITS.continuations) return { ...outcome, plan_signal: next };
  const limit = isUnfinished(reason) ? ` It had already continued ${AGENT_LIMITS.continuations} times.` : '';
  return { ...outcome, finish_reason: FINISH_REASONS[reason], finish_note: why + limit };
}

export const takeTurn = defineAction({
  name: 'agent.turn',
  description: "Works on a prompt with tools: a topic's papers, ideas and experiments, and files of its own.",
  stages: Object.values(STAGES),
  params: TurnParams,
  async run(ctx, { turn, guidance = '' }) {
    const transcript = await Transcript.load(ctx.db, ctx.run.id, turn);
    if (!transcript.last) await record(ctx, transcript, [{ type: 'continue', text: paragraphs(CONTINUE, guidance) }]);
    for (;;) {
      const last = transcript.last!;
      if (last.type === 'stop') return conclude(ctx, transcript, last);
      if (last.type !== 'step' || last.question === null) {
        await advance(ctx, transcript);
        continue;
      }
      const answer = ctx.answers[transcript.count('answer')];
      if (!answer) return ctx.ask(last.question);
      const isOver = answer.choice === 'finish';
      await record(ctx, transcript, [isOver ? stopping('ended') : { type: 'answer', text: answer.text || NO_ANSWER }]);
    }
  },
});
