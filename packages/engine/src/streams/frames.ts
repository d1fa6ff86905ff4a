import { isFinished, type Message, type VoyageEvents } from '#contract';
import { prepared, type Queries, sql } from '#db';
import { SELECT_MESSAGES } from '../api/conversation.ts';

export const FRAMES_AT_ONCE = 500;

/** A stored event as it goes on the wire. */
export interface Frame {
  id: number;
  text: string;
  /** The model call that it ends. */
  ends_call?: string;
  ends_run?: boolean;
}

/** JSON has no line breaks, so no text can end a frame early. */
export const frame = (type: string, json: string, id?: number): string =>
  `${id === undefined ? '' : `id: ${id}\n`}event: ${type}\ndata: ${json}\n\n`;

export async function readFrames(db: Queries, run_id: string, after: number): Promise<Frame[]> {
  const rows = await db.rows<{ id: number; type: keyof VoyageEvents; json: string }>(
    prepared(sql`select seq as id, type, data::text as json from voyage_events
      where run_id = ${run_id} and seq > ${after} order by seq limit ${FRAMES_AT_ONCE}`),
  );
  const idIn = (json: string): string => (JSON.parse(json) as Message).id;
  const said = rows.flatMap(({ type, json }) => (type === 'message' ? idIn(json) : []));
  const messages = said.length > 0 ? await db.rows<Message>(sql`${SELECT_MESSAGES} where id = any (${said})`) : [];
  const messageOf = new Map(messages.map((message) => [message.id, JSON.stringify(message)]));
  return rows.map(({ id, type, json }) => ({
    id,
    text: frame(type, (type === 'message' && messageOf.get(idIn(json))) || json, id),
    ends_call: type === 'llm_end' ? (JSON.parse(json) as VoyageEvents['llm_end']).call_id : undefined,
    ends_run: type === 'status' && isFinished((JSON.parse(json) as VoyageEvents['status']).status),
  }));
}
