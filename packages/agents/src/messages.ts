import { sortBy } from 'es-toolkit';
import type { AgentEvent } from '#contract';
import { type Message, messagesOfStep } from '#models';
import type { Entry } from './transcript.ts';

export function messagesOf(event: AgentEvent): Message[] {
  if (event.type === 'stop') return [];
  return event.type === 'step' ? messagesOfStep(event) : [{ role: 'user', content: event.text }];
}

/** A summary takes the place of what it stands for. Some servers refuse two user messages in a row. */
export function conversationOf(entries: Entry[]): Message[] {
  const placed = sortBy(entries, [({ seq, event }) => (event.type === 'summary' ? event.through + 0.5 : seq)]);
  const messages: Message[] = [];
  for (const message of placed.flatMap(({ event }) => messagesOf(event))) {
    const before = messages.at(-1);
    if (message.role === 'user' && before?.role === 'user') before.content += `\n\n${message.content}`;
    else messages.push(message);
  }
  return messages;
}
