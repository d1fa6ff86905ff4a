import { truncate } from 'es-toolkit/compat';
import type { AgentCall, AgentEvent, AgentRequest, StopReason } from '#contract';
import { type ActionContext, BudgetSpent, describeError, mustStop, type StepTx } from '#engine';
import { Desk, SHELF_KEY } from '#ideas';
import { estimatePromptTokens, type Message, specOf, takeStep } from '#models';
import { compact, hasOutgrown } from './compact.ts';
import { Folder } from './folder.ts';
import { conversationOf } from './messages.ts';
import { systemPrompt } from './prompts.ts';
import { shareOut } from './room.ts';
import { STAGES } from './stages.ts';
import { toolsOf, type Workplace } from './tools/index.ts';
import { appendEntries, type Transcript } from './transcript.ts';

const LOGGED_CHARS = 200;

export const stopping = (reason: StopReason, error: string | null = null): AgentEvent => ({
  type: 'stop',
  reason,
  error,
});

/** Commits events, together with what `beside` writes. */
export async function record(
  ctx: ActionContext,
  transcript: Transcript,
  events: AgentEvent[],
  beside?: (tx: StepTx) => Promise<void>,
): Promise<void> {
  const entries = await ctx.commit(async (tx) => {
    await beside?.(tx);
    return appendEntries(tx, transcript.run_id, transcript.turn, events);
  });
  transcript.add(entries);
}

function logCall(ctx: ActionContext, { name, arguments: given, result, is_error }: AgentCall): void {
  const brief = (text: string): string => truncate(text.replaceAll(/\s+/g, ' '), { length: LOGGED_CHARS });
  ctx.log(`${brief(`${name} ${given}`)} → ${brief(result)}`, is_error ? 'warning' : 'info');
}

/** A reply that was cut may have lacked nothing but its end. */
function isAfterCutText({ entries }: Transcript): boolean {
  const last = entries.map(({ event }) => event).findLast((event) => event.type === 'step');
  return !!last?.is_cut && last.calls.length === 0 && last.text.trim() !== '';
}

async function step(ctx: ActionContext, transcript: Transcript): Promise<void> {
  const stage = STAGES[(ctx.run.params as AgentRequest).tier];
  const folder = await Folder.open(ctx.db, ctx.run.id);
  const place: Workplace = { ctx, folder, tokens: 0, question: null };
  const tools = await toolsOf(place);
  const desk = await Desk.open(ctx);
  if (transcript.count('step') === 0) desk.warnOfWithheld();
  const content = systemPrompt({ ...desk.voice, topic: await desk.topic(), unattended: ctx.run.unattended });
  const system: Message = { role: 'system', content };
  const instructions = conversationOf(transcript.entries.filter(({ event }) => event.type === 'instructions'));
  const fixed = estimatePromptTokens({ messages: [system, ...instructions], tools: tools.map(specOf) });
  const room = shareOut((await ctx.promptRoom(stage)) - fixed);
  place.tokens = room.result;

  if (hasOutgrown(transcript.entries, room)) {
    const summary = await compact(ctx.model, stage, { entries: transcript.entries, room, file_list: folder.list() });
    await record(ctx, transcript, [summary]);
    ctx.log("The transcript outgrew the model's context, so notes now stand for its older part.");
  }

  const messages = [system, ...conversationOf(transcript.entries)];
  const { finish_reason, ...reply } = await takeStep(ctx.model, stage, {
    messages,
    tools,
    result_room: room.results_of_step,
  });
  const hasResult = reply.text.trim() !== '' || folder.list() !== '' || isAfterCutText(transcript);
  if (finish_reason === 'stop' && !hasResult)
    throw new Error('The model ended with an empty reply, and wrote no file.');
  const taken: AgentEvent = { type: 'step', ...reply, is_cut: finish_reason === 'length', question: place.question };
  const papers = await ctx.checkpoint.get<unknown[]>(SHELF_KEY);
  await record(ctx, transcript, [taken, ...(finish_reason ? [stopping(finish_reason)] : [])], async (tx) => {
    await folder.save(tx);
    if ((papers?.length ?? 0) > desk.shelf.papers.length) await tx.setCheckpoint(SHELF_KEY, papers);
  });
  for (const call of reply.calls) logCall(ctx, call);
}

/** Takes a step and commits it with its files, or records why the turn cannot go on. */
export async function advance(ctx: ActionContext, transcript: Transcript): Promise<void> {
  if (transcript.count('step') >= (ctx.run.params as AgentRequest).max_steps) {
    return record(ctx, transcript, [stopping('steps')]);
  }
  try {
    await step(ctx, transcript);
  } catch (error) {
    // Where someone is there, the engine asks them for more budget.
    const isSpent = error instanceof BudgetSpent && ctx.run.unattended;
    if (!isSpent && mustStop(error)) throw error;
    const stop = isSpent && error.budget === 'run' ? stopping('tokens') : stopping('error', describeError(error));
    await record(ctx, transcript, [stop]);
  }
}
