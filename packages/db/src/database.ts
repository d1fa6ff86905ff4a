import postgres, { type PostgresClient } from '@prisma/orm-postgres/runtime';
import { contractFromJson } from '@prisma/orm-postgres/static';
import { once } from 'es-toolkit';
import type pg from 'pg';
import type { Sql } from 'sql-template-tag';
import type { Contract } from '../../../prisma/generated/contract.d.ts';
import contractJson from '../../../prisma/generated/contract.json' with { type: 'json' };
import { createPool, type PoolOptions, wireTypes } from './pool.ts';

type Prisma = PostgresClient<Contract>;
export type Orm = Prisma['orm']['public'];

/** With a `name`, PostgreSQL plans a statement once for each connection. */
export type Statement = Sql | { name: string; text: string; values: unknown[] };

/** Prisma's ORM and hand-written SQL, side by side: on the pool, or within one transaction. */
export interface Queries {
  readonly orm: Orm;
  rows<Row>(statement: Statement): Promise<Row[]>;
  row<Row>(statement: Statement): Promise<Row | undefined>;
  /** Resolves to the number of rows changed. */
  execute(statement: Statement): Promise<number>;
}

export type SqlQueries = Omit<Queries, 'orm'>;

export interface Tx extends Queries {
  /** Runs once the transaction has committed, and never if it rolls back. */
  afterCommit(effect: () => void): void;
}

export interface Db extends Queries {
  readonly url: string;
  readonly pool: pg.Pool;
  /** Never wait for anything but the database in here: a transaction that idles for 10 s is ended. */
  transaction<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result>;
  close(): Promise<void>;
}

const contract = contractFromJson<Contract>(contractJson);

const prismaOn = (connection: pg.Pool | pg.Client): Prisma => postgres({ contract, pg: connection });

export function sqlOn(connection: pg.Pool | pg.ClientBase): SqlQueries {
  const send = (statement: Statement): Promise<pg.QueryResult> =>
    connection.query({
      name: 'name' in statement ? statement.name : undefined,
      text: statement.text,
      values: statement.values,
      types: wireTypes,
    });
  return {
    rows: async <Row>(statement: Statement) => (await send(statement)).rows as Row[],
    row: async <Row>(statement: Statement) => (await send(statement)).rows[0] as Row | undefined,
    execute: async (statement) => (await send(statement)).rowCount ?? 0,
  };
}

export function connect(url: string, options?: PoolOptions): Db {
  const pool = createPool(url, options);
  // Prisma does not hand out a transaction's connection, so we take one and bind a client of Prisma's to it.
  const clients = new WeakMap<pg.PoolClient, Prisma>();

  async function transaction<Result>(work: (tx: Tx) => Promise<Result>): Promise<Result> {
    const connection = await pool.connect();
    // Prisma releases the connection when its transaction ends, but not when it fails before beginning one.
    const release = (connection.release = once(connection.release.bind(connection)));
    const effects: (() => void)[] = [];
    try {
      const prisma = clients.getOrInsertComputed(connection, () => prismaOn(connection as pg.Client));
      const result = await prisma.transaction(({ orm }) =>
        work({ ...sqlOn(connection), orm: orm.public, afterCommit: (effect) => void effects.push(effect) }),
      );
      for (const effect of effects) effect();
      return result;
    } finally {
      release();
    }
  }

  return { ...sqlOn(pool), orm: prismaOn(pool).orm.public, url, pool, transaction, close: () => pool.end() };
}

const statementNames = new Map<string, string>();

/** For a frequent statement whose best plan does not depend on its values. */
export function prepared({ text, values }: Sql): Statement {
  return { name: statementNames.getOrInsert(text, `astrolabe_${statementNames.size}`), text, values };
}
