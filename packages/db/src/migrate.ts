import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { StartupError } from '#config';
import contract from '../../../prisma/generated/contract.json' with { type: 'json' };
import { sqlStateOf } from './errors.ts';
import { createPool } from './pool.ts';

const UNDEFINED_TABLE = '42P01';
const migrationsDir = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));

/** A schema is named by the hash that Prisma gives it. */
export const CURRENT_SCHEMA: string = contract.storage.storageHash;

/** Whether it is this version's schema or an earlier one's. */
export function isKnownSchema(schema: string): boolean {
  return globSync('app/*/migration.json', { cwd: migrationsDir }).some(
    (file) => (JSON.parse(readFileSync(join(migrationsDir, file), 'utf8')) as { to: string }).to === schema,
  );
}

/** Null for a database that Astrolabe has never used. One of a newer version is refused, before anything can write. */
export async function schemaOf(url: string): Promise<string | null> {
  const pool = createPool(url);
  try {
    const { rows } = await pool.query<{ core_hash: string }>(
      `select core_hash from prisma.signatures where space = 'app'`,
    );
    const schema = rows[0]?.core_hash ?? null;
    if (schema === null || schema === CURRENT_SCHEMA || isKnownSchema(schema)) return schema;
    throw new StartupError('The database was last used by a newer or altered version of Astrolabe. Run that version.');
  } catch (error) {
    if (sqlStateOf(error) === UNDEFINED_TABLE) return null;
    throw error;
  } finally {
    await pool.end();
  }
}

/** Brings the database up to a schema, which is this version's unless named. Several processes may call it at once. */
export async function migrate(url: string, schema = CURRENT_SCHEMA): Promise<void> {
  // Prisma's migration engine takes a second to load, which an ordinary start should not pay.
  if ((await schemaOf(url)) === schema) return;
  const { createPostgresControlClient } = await import('@prisma/orm-postgres/control');
  const client = createPostgresControlClient({ connection: url });
  try {
    const result = await client.migrate({
      contract: schema === CURRENT_SCHEMA ? contract : snapshotOf(schema),
      target: { kind: 'hash', hash: schema },
      migrationsDir,
      invocation: { cwd: migrationsDir, configPath: undefined, dbGiven: true },
    });
    if (result.ok) return;
    throw new StartupError(`The database could not be migrated: ${result.failure.message}`, { cause: result.failure });
  } finally {
    await client.close();
  }
}

const snapshotOf = (schema: string): unknown =>
  JSON.parse(readFileSync(join(migrationsDir, 'snapshots', schema, 'contract.json'), 'utf8'));
