import { randomBytes } from 'node:crypto';
import pg from 'pg';
import { connect, type Db, migrate } from '#db';
import contract from '../../../prisma/generated/contract.json' with { type: 'json' };

export interface TestDatabase extends Db, AsyncDisposable {
  drop(): Promise<void>;
}

const TEMPLATE = `astrolabe_template_${contract.storage.storageHash.slice(0, 16)}`;

export function databaseUrl(server_url: string, database: string): string {
  const url = new URL(server_url);
  url.pathname = database;
  return url.href;
}

async function onServer(server_url: string, work: (server: pg.Client) => Promise<unknown>): Promise<void> {
  const server = new pg.Client(server_url);
  await server.connect();
  await work(server).finally(() => server.end());
}

async function ensureTemplate(server: pg.Client, server_url: string): Promise<void> {
  await server.query('select pg_advisory_lock(hashtext($1))', [TEMPLATE]);
  const { rowCount } = await server.query('select from pg_database where datname = $1', [TEMPLATE]);
  if (rowCount === 0) {
    const draft = `${TEMPLATE}_draft`;
    await server.query(`drop database if exists ${draft} with (force)`);
    await server.query(`create database ${draft}`);
    await migrate(databaseUrl(server_url, draft));
    await server.query(`alter database ${draft} rename to ${TEMPLATE}`);
  }
  await server.query('select pg_advisory_unlock_all()');
}

/** A throw-away database, cloned from a migrated template, or from the database `copy_of`, unless `empty`. */
export async function createTestDatabase({
  empty = false,
  copy_of = '',
  server_url = process.env.ASTROLABE_TEST_DATABASE_URL,
} = {}): Promise<TestDatabase> {
  if (!server_url)
    throw new Error('Set ASTROLABE_TEST_DATABASE_URL to a PostgreSQL server where databases may be created.');
  const name = `astrolabe_test_${randomBytes(8).toString('hex')}`;
  await onServer(server_url, async (server) => {
    if (!empty && !copy_of) await ensureTemplate(server, server_url);
    const template = copy_of ? `${copy_of} strategy file_copy` : TEMPLATE;
    await server.query(`create database ${name} ${empty ? '' : `template ${template}`}`);
  });
  const db = connect(databaseUrl(server_url, name));
  async function drop(): Promise<void> {
    await db.close();
    await onServer(server_url!, (server) => server.query(`drop database ${name} with (force)`));
  }
  return { ...db, drop, [Symbol.asyncDispose]: drop };
}
