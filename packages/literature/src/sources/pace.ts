import { setTimeout as sleep } from 'node:timers/promises';
import PQueue from 'p-queue';
import { newId, type Queries, sql, type Sql } from '#db';

/** A request renews its hold on the source, so that one left by a dead process soon lapses. */
const LEASE_MS = 6000;
const POLL_MS = 250;
const MIRROR_CONNECTIONS = 16;

export interface Turn {
  signal?: AbortSignal;
  /** Told of each wait before it starts, and may refuse it by throwing. */
  onWait: (ms: number) => void;
}

export interface Pace {
  inTurn<T>(turn: Turn, request: () => Promise<T>): Promise<T>;
  /** Nobody calls the source for this long. */
  hold(ms: number): Promise<void>;
}

const after = (ms: number): Sql => sql`clock_timestamp() + ${ms} * interval '1 millisecond'`;

/** One request at a time and one per interval, counting every process. Only the database's clock is read. */
export function sharedPace(db: Queries, source: string, intervalMs: number): Pace {
  async function take(holder: string, { signal, onWait }: Turn): Promise<void> {
    for (;;) {
      const taken = await db.execute(sql`
        insert into source_paces as pace (source, next_at, holder, held_until)
        values (${source}, ${after(intervalMs)}, ${holder}, ${after(LEASE_MS)})
        on conflict (source) do update
          set next_at = ${after(intervalMs)}, holder = excluded.holder, held_until = excluded.held_until
          where greatest(pace.next_at, pace.held_until) <= clock_timestamp()`);
      if (taken) return;
      const waitMs = await remainingMs(db, source);
      onWait(waitMs);
      await sleep(waitMs || Math.min(POLL_MS, intervalMs / 4), undefined, { signal });
    }
  }

  async function send<T>(turn: Turn, request: () => Promise<T>): Promise<T> {
    const holder = newId();
    const mine = sql`source = ${source} and holder = ${holder}`;
    await take(holder, turn);
    const renew = (): void =>
      // A missed renewal only lets another request overlap this one.
      void db.execute(sql`update source_paces set held_until = ${after(LEASE_MS)} where ${mine}`).catch(() => {});
    const renewal = setInterval(renew, LEASE_MS / 3);
    try {
      return await request();
    } finally {
      clearInterval(renewal);
      await db.execute(sql`update source_paces set holder = null, held_until = null where ${mine}`);
    }
  }

  // With one contender for each process, a busy worker cannot crowd out the others.
  const queue = new PQueue({ concurrency: 1 });
  return {
    hold: (ms) => hold(db, source, ms),
    inTurn: (turn, request) => queue.add(() => send(turn, request), { signal: turn.signal }),
  };
}

/** A mirror is called without waits, until it asks for one. */
export function mirrorPace(db: Queries, source: string): Pace {
  const queue = new PQueue({ concurrency: MIRROR_CONNECTIONS });
  return {
    hold: (ms) => hold(db, source, ms),
    async inTurn({ signal, onWait }, request) {
      for (let waitMs; (waitMs = await remainingMs(db, source)) > 0;) {
        onWait(waitMs);
        await sleep(waitMs, undefined, { signal });
      }
      return queue.add(request, { signal });
    },
  };
}

async function remainingMs(db: Queries, source: string): Promise<number> {
  const row = await db.row<{ ms: number }>(sql`
    select ceil(extract(epoch from next_at - clock_timestamp()) * 1000) as ms from source_paces where source = ${source}`);
  return Math.max(0, row?.ms ?? 0);
}

async function hold(db: Queries, source: string, ms: number): Promise<void> {
  await db.execute(sql`insert into source_paces as pace (source, next_at) values (${source}, ${after(ms)})
    on conflict (source) do update set next_at = greatest(pace.next_at, excluded.next_at)`);
}
