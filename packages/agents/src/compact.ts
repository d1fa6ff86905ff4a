import { sumBy } from 'es-toolkit';
import type { AgentEvent } from '#contract';
import { clipToTokens, estimatePromptTokens, estimateTokens, type Model, toMessages } from '#models';
import { messagesOf } from './messages.ts';
import { summaryNote, summaryPrompt } from './prompts.ts';
import type { Room } from './room.ts';
import type { Entry, EventOf } from './transcript.ts';

const sizeOf = ({ event }: Entry): number => estimatePromptTokens({ messages: messagesOf(event) });

/** Instructions are never compacted, and their room is already taken off. */
const compactable = (entries: Entry[]): Entry[] => entries.filter(({ event }) => event.type !== 'instructions');

export const hasOutgrown = (entries: Entry[], room: Room): boolean => sumBy(compactable(entries), sizeOf) > room.free;

function textsOf(event: AgentEvent): string[] {
  if (event.type === 'stop') return [];
  if (event.type === 'answer') return [`The researchers answered: ${event.text}`];
  if (event.type !== 'step') return [event.text];
  const calls = event.calls.flatMap((call) => [`You called ${call.name} ${call.arguments}`, `Result: ${call.result}`]);
  return event.text ? [`You wrote: ${event.text}`, ...calls] : calls;
}

/** Short texts stay whole, and the long ones share the rest equally. */
function fitTogether(texts: string[], tokens: number): string {
  let left = tokens - texts.length;
  let share = Infinity;
  for (const [place, size] of texts
    .map(estimateTokens)
    .toSorted((a, b) => a - b)
    .entries()) {
    if (size <= left / (texts.length - place)) left -= size;
    else {
      share = left / (texts.length - place);
      break;
    }
  }
  return clipToTokens(texts.map((text) => clipToTokens(text, share)).join('\n'), tokens);
}

/** The entries that notes will stand for. */
function olderOf(entries: Entry[], room: Room): Entry[] {
  const older = compactable(entries).filter(({ event }) => event.type !== 'summary');
  for (let left = room.latest, kept = 0; older.length > 0;) {
    kept += sizeOf(older.at(-1)!);
    if (kept > left) break;
    if (older.pop()!.event.type === 'step') left = room.recent;
  }
  return older;
}

/** The model writes notes on all but the latest entries. The list of files is ours, so no note can lose one. */
export async function compact(
  model: Model,
  stage: string,
  { entries, room, file_list }: { entries: Entry[]; room: Room; file_list: string },
): Promise<EventOf<'summary'>> {
  const older = olderOf(entries, room);
  const earlier = entries.map(({ event }) => event).find((event) => event.type === 'summary');
  const instructions = entries.flatMap(({ event }) => (event.type === 'instructions' ? event.text : []));
  const texts = [...(earlier ? [earlier.text] : []), ...older.flatMap(({ event }) => textsOf(event))];
  const { text, finish_reason } = await model.chat(stage, {
    messages: toMessages(summaryPrompt(instructions, fitTogether(texts, room.free), room.summary)),
  });
  // Where the model gives no notes, the start of each text is still better than nothing.
  const hasNotes = text.trim() !== '' && finish_reason !== 'content-filter';
  const notes = hasNotes ? clipToTokens(text, room.summary) : fitTogether(texts, room.summary);
  return {
    type: 'summary',
    text: summaryNote(notes, clipToTokens(file_list, room.file_list)),
    through: older.at(-1)?.seq ?? earlier!.through,
  };
}
