import type { AgentEntry, AgentEvent } from '#contract';
import { type Queries, sql, toJson, type Tx } from '#db';

export type Entry = Pick<AgentEntry, 'seq' | 'turn' | 'event'>;
export type EventOf<Type extends AgentEvent['type']> = Extract<AgentEvent, { type: Type }>;

/** Gives them as stored, so that a prompt is the same after a crash. */
export async function appendEntries(tx: Tx, run_id: string, turn: number, events: AgentEvent[]): Promise<Entry[]> {
  const entries = await tx.rows<Entry>(sql`insert into agent_entries (run_id, seq, turn, type, event)
    select ${run_id}, place + (select coalesce(max(seq), 0) from agent_entries where run_id = ${run_id}),
      ${turn}, event ->> 'type', event
    from json_array_elements(${toJson(events)}) with ordinality as given(event, place) returning seq, turn, event`);
  return entries.toSorted((a, b) => a.seq - b.seq);
}

export async function readInstructions(db: Queries, run_id: string): Promise<string[]> {
  const rows = await db.rows<{ text: string }>(sql`select event ->> 'text' as text from agent_entries
    where run_id = ${run_id} and type = 'instructions' order by seq`);
  return rows.map(({ text }) => text);
}

/** The part of a transcript that the model still reads, and how far the present turn is. */
export class Transcript {
  readonly run_id: string;
  readonly turn: number;
  /** All instructions, the latest summary, and what came after those that it stands for. */
  entries: Entry[] = [];
  /** The entries of this turn, by type. */
  readonly #counts = new Map<AgentEvent['type'], number>();

  private constructor(run_id: string, turn: number) {
    this.run_id = run_id;
    this.turn = turn;
  }

  static async load(db: Queries, run_id: string, turn: number): Promise<Transcript> {
    const transcript = new Transcript(run_id, turn);
    const entries = await db.rows<Entry>(sql`select seq, turn, event from agent_entries
      where run_id = ${run_id} and (type = 'instructions' or seq > coalesce((select (event ->> 'through')::int
        from agent_entries where run_id = ${run_id} and type = 'summary' order by seq desc limit 1), 0)) order by seq`);
    for (const entry of entries) transcript.#hold(entry);
    const counts = await db.rows<{ type: AgentEvent['type']; count: number }>(sql`select type, count(*)
      from agent_entries where run_id = ${run_id} and turn = ${turn} group by type`);
    for (const { type, count } of counts) transcript.#counts.set(type, count);
    return transcript;
  }

  count(type: AgentEvent['type']): number {
    return this.#counts.get(type) ?? 0;
  }

  /** Undefined before the turn has begun. */
  get last(): AgentEvent | undefined {
    const entry = this.entries.at(-1)!;
    return entry.turn === this.turn ? entry.event : undefined;
  }

  add(entries: Entry[]): void {
    for (const entry of entries) {
      this.#hold(entry);
      this.#counts.set(entry.event.type, this.count(entry.event.type) + 1);
    }
  }

  #hold(entry: Entry): void {
    if (entry.event.type === 'summary') {
      const { through } = entry.event;
      this.entries = this.entries.filter(
        ({ seq, event }) => event.type === 'instructions' || (seq > through && event.type !== 'summary'),
      );
    }
    this.entries.push(entry);
  }
}
