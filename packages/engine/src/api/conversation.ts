import { z } from 'zod';
import { type Answer, type Ask, conflict, DEFAULT_STAGE, invalid, isFinished, type Message, notFound } from '#contract';
import type { Page, PageQuery } from '#contract';
import { type Queries, readCursor, sql, toPage, type Tx, type Viewer } from '#db';
import { routesOf } from '../budget/models-of.ts';
import { type Actor, answer } from '../core/people.ts';
import type { RunState } from '../core/state.ts';
import type { Engine } from '../engine.ts';
import { assertVisible, steerRun } from './transition.ts';
import { personOf } from './voyage-view.ts';

export const SELECT_MESSAGES = sql`select id, seq, role, kind, text, ask_kind, choices, status, choice, created_at,
  ${personOf(sql`user_id`)} as author from voyage_messages`;

export function assertUnfinished({ run }: RunState): void {
  if (isFinished(run.status)) throw conflict('VOYAGE_ALREADY_FINISHED', 'This task has already ended.');
}

export async function closeAsk(tx: Tx, state: RunState, status: 'answered' | 'superseded'): Promise<void> {
  const closed = await tx.rows<{ id: string }>(sql`update voyage_messages set status = ${status}
    where run_id = ${state.run.id} and status = 'open' returning id`);
  for (const data of closed) state.change.events.push({ type: 'message', data });
}

export async function listMessages(db: Queries, viewer: Viewer, id: string, query: PageQuery): Promise<Page<Message>> {
  await assertVisible(db, viewer, id);
  const rows = await db.rows<Message>(sql`${SELECT_MESSAGES}
    where run_id = ${id} and seq > ${readCursor(query, z.int32()) ?? 0} order by seq limit ${query.limit + 1}`);
  return toPage(rows, query, ({ seq }) => seq);
}

export async function suggest(engine: Engine, person: Viewer & Actor, id: string, text: string): Promise<Message> {
  let message_id = '';
  await steerRun(engine, person, id, (state) => {
    assertUnfinished(state);
    message_id = state.say({ role: 'user', kind: 'chat', text, user_id: person.id });
  });
  return (await engine.db.row<Message>(sql`${SELECT_MESSAGES} where id = ${message_id}`))!;
}

export function answerAsk(
  engine: Engine,
  person: Viewer & Actor,
  id: string,
  ask_id: string,
  given: Answer,
): Promise<void> {
  return steerRun(engine, person, id, async (state, tx) => {
    const ask = await tx.row<Ask & { status: string }>(sql`select ask_kind, choices, status from voyage_messages
      where id = ${ask_id} and run_id = ${id} and kind = 'ask'`);
    if (!ask) throw notFound('ask', 'question');
    if (ask.status === 'answered') throw conflict('ASK_ALREADY_ANSWERED', 'This question has already been answered.');
    assertUnfinished(state);
    if (!ask.choices.includes(given.choice)) {
      throw invalid({ field: 'choice', message: `must be one of ${ask.choices.join(', ')}` });
    }
    await closeAsk(tx, state, 'answered');
    const hasModel = (await routesOf(engine, state.run, tx)).chat(DEFAULT_STAGE) !== null;
    answer(state, person, ask.ask_kind, given, hasModel || engine.findKind(state.run.kind)?.replan !== undefined);
  });
}
