// The one statement that writes changes of runs: many runs at once, each only if its epoch is still the writer's.
import { isFinished } from '#contract';
import { type SqlQueries, type Statement, toJson } from '#db';
import { type Change, type Run, standingOf } from '../core/records.ts';

const PARTS = {
  steps: `insert into voyage_steps (run_id, seq, rank, status, definition, state)
    select id, seq, rank, status, coalesce(definition, 'null'), state from moved,
      json_to_recordset(steps) as step(seq int, rank int, status text, definition json, state json)
    on conflict (run_id, seq) do update set rank = excluded.rank, status = excluded.status, state = excluded.state,
      definition = case json_typeof(excluded.definition) when 'null' then voyage_steps.definition else excluded.definition end`,
  events: `insert into voyage_events (run_id, seq, type, data)
    select id, base + place, type, data from moved,
      rows from (json_to_recordset(events) as (type text, data json)) with ordinality as event(type, data, place)`,
  records: `insert into voyage_records (run_id, type, data)
    select id, record.* from moved, json_to_recordset(records) as record(type text, data json)`,
  messages: `insert into voyage_messages (run_id, seq, id, role, kind, text, ask_kind, choices, status, choice, user_id)
    select moved.id, base + place, said.id, role, kind, text, ask_kind, coalesce(choices, '{}'), status, choice, user_id
    from moved, json_to_recordset(messages) as said(place int, id uuid, role text, kind text, text text,
      ask_kind text, choices text[], status text, choice text, user_id uuid)`,
  gates: `insert into gates (voyage_id, project_id, subject_type, id, kind, title, subject_id, payload)
    select moved.id, project_id, 'step', gate.* from moved,
      json_to_recordset(gates) as gate(id uuid, kind text, title text, subject_id uuid, payload json)`,
  checkpoints: `insert into voyage_checkpoints (run_id, key, position, value)
    select id, key, position, value::json from moved,
      json_to_recordset(checkpoints) as saved(key text, position int, value text)
    on conflict (run_id, key, position) do update set value = excluded.value`,
  forgotten: `delete from voyage_replies reply
    using moved, json_to_recordset(forgotten) as gone(step_seq int, items text[])
    where reply.run_id = moved.id and reply.step_seq = gone.step_seq and (items is null or item = any (items))`,
} satisfies Partial<Record<keyof Change, string>>;

type Part = keyof typeof PARTS;
const ALL_PARTS = Object.keys(PARTS) as Part[];
const TURN_BIT = 1 << ALL_PARTS.length;

/** A turn changes the run's status, plan or driver. Most commits only take it a step along. */
const isTurn = ({ release, defined, records, events }: Change): boolean =>
  release !== undefined || defined.size > 0 || records.length > 0 || events.some(({ type }) => type === 'status');

/** A change in the form that it is sent in, which later changes of the run in memory do not affect. */
export interface Entry {
  id: string;
  epoch: number;
  json: string;
  /** One bit for each part that it has, and one for a turn. */
  parts: number;
}

export function toEntry(run: Run, change: Change): Entry {
  const { id, epoch, status, status_reason, finish_reason, cursor, step_count, plan_iteration } = run;
  const { logbook, progress, max_tokens, crashes } = run;
  const fields: Record<string, unknown> = {
    id,
    epoch,
    status,
    status_reason,
    finish_reason,
    cursor,
    step_count,
    plan_iteration,
    logbook,
    progress,
    max_tokens,
    crashes,
    event_count: change.events.length,
  };
  if (change.release) Object.assign(fields, change.release, { released: true, finished: isFinished(status) });
  let parts = isTurn(change) ? TURN_BIT : 0;
  for (const [bit, part] of ALL_PARTS.entries()) {
    const rows =
      part === 'steps'
        ? Array.from(change.steps, (step) => (change.defined.has(step) ? step : standingOf(step)))
        : change[part];
    if (rows.length === 0) continue;
    fields[part] = rows;
    parts |= 1 << bit;
  }
  return { id, epoch, parts, json: toJson(fields) };
}

const TURN = {
  fields: `, status text, status_reason text, finish_reason text, step_count int, plan_iteration int, max_tokens bigint,
    released boolean, wake_in float8, finished boolean`,
  columns: `, status = change.status, status_reason = change.status_reason, finish_reason = change.finish_reason,
    step_count = change.step_count, plan_iteration = change.plan_iteration, max_tokens = change.max_tokens,
    epoch = case when released then run.epoch + 1 else run.epoch end,
    worker_id = case when released then null else worker_id end,
    wake_at = case when released then now() + wake_in * interval '1 second' else wake_at end,
    finished_at = case when finished then now() else finished_at end`,
};

/** Only what is in use is in the statement, since PostgreSQL sets up each part and column on every execution. */
function statementText(bits: number): string {
  const parts = ALL_PARTS.filter((_, bit) => bits & (1 << bit));
  const each = (write: (part: Part) => string): string => parts.map((part) => `, ${write(part)}`).join('');
  const turn = bits & TURN_BIT ? TURN : { fields: '', columns: '' };
  return `with moved as (
      update voyage_runs run
      set cursor = change.cursor, logbook = change.logbook, progress = change.progress, crashes = change.crashes,
        last_event_id = last_event_id + event_count ${turn.columns}
      from json_to_recordset($1) as change(id uuid, epoch int, cursor int, logbook json, progress json, crashes int,
        event_count int ${turn.fields} ${each((part) => `${part} json`)})
      where run.id = change.id and run.epoch = change.epoch
      returning run.id, change.epoch, project_id, last_event_id - event_count as base ${each((part) => part)}
    ) ${each((part) => `write_${part} as (${PARTS[part]})`)}
    select id, epoch from moved`;
}

const texts = new Map<number, string>();

/** Resolves to the epoch at which each run was written, if it was. They are locked in the order of their ids. */
export async function commitEntries(db: SqlQueries, entries: Entry[]): Promise<Map<string, number>> {
  const bits = entries.reduce((all, { parts }) => all | parts, 0);
  const ordered = entries.toSorted((a, b) => (a.id < b.id ? -1 : 1));
  const statement: Statement = {
    name: `commit_${bits}`,
    text: texts.getOrInsertComputed(bits, statementText),
    values: [`[${ordered.map(({ json }) => json).join(',')}]`],
  };
  return new Map((await db.rows<Pick<Entry, 'id' | 'epoch'>>(statement)).map(({ id, epoch }) => [id, epoch]));
}
