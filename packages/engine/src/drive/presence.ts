import { hostname } from 'node:os';
import type pg from 'pg';
import { prepared, type SqlQueries, sql, sqlOn } from '#db';
import { chargeLostCalls, ORPHANED_CALLS } from '../budget/ledger.ts';
import type { Run } from '../core/records.ts';
import { dueRuns, releaseRuns } from '../store/claims.ts';

const WORKER_LOCKS = 0x41_53_54_52;
/** After an outage of the database, workers get this long to take their locks again. */
const GRACE_MS = 3000;

/** The row of the last worker to die stays until another starts. */
export const IS_SILENT = sql`heartbeat_at < now() - interval '12 s'`;
const ORPHANED_RUNS = sql`worker_id is not null and worker_id not in (select id from workers)`;

export interface Lookout {
  has_due: boolean;
  has_suspects: boolean;
  /** The database has runs down as this worker's that it does not drive. */
  has_strays: boolean;
  /** Places, from 1, of the given runs that have been cancelled or taken over. */
  taken: number[];
}

/** A worker's proof of life: a lock that its connection holds, and a heartbeat. It also buries the dead. */
export class Presence {
  id: number | undefined;
  /** How often it has connected. */
  connections = 0;
  readonly #pool: pg.Pool;
  readonly #slots: number;
  #client: pg.PoolClient | undefined;
  /** The connection takes one statement at a time. */
  #turn: Promise<unknown> = Promise.resolve();
  #graceEnds = 0;

  constructor(pool: pg.Pool, slots: number) {
    this.#pool = pool;
    this.#slots = slots;
  }

  /** Whether the database has been reachable ever since that connection was made. */
  async heldSince(connection: number): Promise<boolean> {
    const answer = await this.#inTurn(async () => this.#client?.query('select')).catch(() => undefined);
    return answer !== undefined && connection === this.connections;
  }

  lookOut(held: Run[]): Promise<Lookout> {
    return this.#inTurn(async () => this.#lookOut(await this.#connect(), held));
  }

  async leave(): Promise<void> {
    await this.#inTurn(async () => this.#client?.query('delete from workers where id = $1', [this.id])).catch(() => {});
    this.#disconnect();
  }

  #inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.#turn.then(work);
    this.#turn = result.catch(() => this.#disconnect());
    return result;
  }

  #disconnect(): void {
    this.#client?.release(true);
    this.#client = undefined;
  }

  async #connect(): Promise<SqlQueries> {
    if (this.#client) return sqlOn(this.#client);
    this.#client = await this.#pool.connect();
    this.connections++;
    this.#graceEnds = performance.now() + GRACE_MS;
    const db = sqlOn(this.#client);
    const kept = await db.row<{ is_locked: boolean }>(sql`update workers set heartbeat_at = now()
      where id = ${this.id ?? null} returning pg_try_advisory_lock(${WORKER_LOCKS}, id) as is_locked`);
    if (!kept?.is_locked) await this.#register(db);
    return db;
  }

  async #register(db: SqlQueries): Promise<void> {
    const worker = await db.row<{ id: number }>(sql`insert into workers (host, pid, slots)
      values (${hostname()}, ${process.pid}, ${this.#slots}) returning id, pg_advisory_lock(${WORKER_LOCKS}, id)`);
    this.id = worker!.id;
  }

  async #lookOut(db: SqlQueries, held: Run[]): Promise<Lookout> {
    const ids = held.map(({ id }) => id);
    // A new worker has seen no outage itself, but owes the grace to those last heard of before the database started.
    const dead = sql`select id from workers
      where (${performance.now() > this.#graceEnds} or ${this.connections === 1} and heartbeat_at > pg_postmaster_start_time())
      and case when id = ${this.id} then false
        else ${IS_SILENT} or pg_try_advisory_xact_lock_shared(${WORKER_LOCKS}, id) end`;
    const seen = await db.row<Lookout & { is_alive: boolean; has_wrecks: boolean }>(
      prepared(sql`with beat as (
          update workers set heartbeat_at = now()
          where id = ${this.id} and heartbeat_at not between now() - interval '2 s' and now())
        select exists (select from workers where id = ${this.id}) as is_alive,
          exists (${dead}) or exists (select from voyage_runs where ${ORPHANED_RUNS})
            or exists (${ORPHANED_CALLS}) as has_wrecks,
          exists (${dueRuns(false)}) as has_due,
          exists (${dueRuns(true)}) as has_suspects,
          exists (select from voyage_runs where worker_id = ${this.id} and id <> all (${ids})) as has_strays,
          array(select place::int from unnest(${ids}::uuid[], ${held.map(({ epoch }) => epoch)}::int[])
            with ordinality as held(id, epoch, place)
            where not exists (select from voyage_runs where id = held.id and epoch = held.epoch)) as taken`),
    );
    const { is_alive, has_wrecks, ...lookout } = seen!;
    if (!is_alive) await this.#register(db);
    if (!has_wrecks) return lookout;
    await db.execute(sql`delete from workers where id in (${dead})`);
    const released = await releaseRuns(db, ORPHANED_RUNS, { crashed: true });
    await chargeLostCalls(db);
    return released > 0 ? { ...lookout, has_due: true, has_suspects: true } : lookout;
  }
}
