import { isFinished, type Message } from '#contract';
import { prepared, type Queries, sql } from '#db';
import { SELECT_MESSAGES } from '../api/conversation.ts';
import { type StepDefinition, type StoredEvent, viewStep } from '../core/records.ts';

export const FRAMES_AT_ONCE = 500;

/** A stored event as it goes on the wire. */
export interface Frame {
  id: number;
  text: string;
  /** The model call that it ends. */
  ends_call?: string;
  ends_run?: boolean;
}

type EventRow = StoredEvent & { id: number; definition: StepDefinition };

/** JSON has no line breaks, so no text can end a frame early. */
export const frame = (type: string, data: unknown, id?: number): string =>
  `${id === undefined ? '' : `id: ${id}\n`}event: ${type}\ndata: ${JSON.stringify(data)}\n\n`;

export async function readFrames(db: Queries, run_id: string, after: number): Promise<Frame[]> {
  const rows = await db.rows<EventRow>(
    prepared(sql`select seq as id, type, data, case when type = 'step' then
        (select definition from voyage_steps where run_id = event.run_id and seq = (data->>'seq')::int) end as definition
      from voyage_events event where run_id = ${run_id} and seq > ${after} order by seq limit ${FRAMES_AT_ONCE}`),
  );
  const said = rows.flatMap(({ type, data }) => (type === 'message' ? data.id : []));
  const messages = said.length > 0 ? await db.rows<Message>(sql`${SELECT_MESSAGES} where id = any (${said})`) : [];

  function wholeData({ type, data, definition }: EventRow): unknown {
    if (type === 'step') return viewStep({ ...data, definition });
    return type === 'message' ? (messages.find(({ id }) => id === data.id) ?? data) : data;
  }
  return rows.map((row) => ({
    id: row.id,
    text: frame(row.type, wholeData(row), row.id),
    ends_call: row.type === 'llm_end' ? row.data.call_id : undefined,
    ends_run: row.type === 'status' && isFinished(row.data.status),
  }));
}
