import { fileURLToPath } from 'node:url';
import { StartupError } from '#config';
import contract from '../../../prisma/generated/contract.json' with { type: 'json' };
import { sqlStateOf } from './errors.ts';
import { createPool } from './pool.ts';

const UNDEFINED_TABLE = '42P01';
const NEWER_SCHEMA = 'it was last used by a newer or altered version of Astrolabe. Run that version.';

async function isCurrent(url: string): Promise<boolean> {
  const pool = createPool(url);
  try {
    const { rowCount } = await pool.query(`select from prisma.signatures where space = 'app' and core_hash = $1`, [
      contract.storage.storageHash,
    ]);
    return rowCount === 1;
  } catch (error) {
    if (sqlStateOf(error) === UNDEFINED_TABLE) return false;
    throw error;
  } finally {
    await pool.end();
  }
}

/** Brings the database up to this version's schema. Several processes may call it at once. */
export async function migrate(url: string): Promise<void> {
  // Prisma's migration engine takes a second to load, which an ordinary start should not pay.
  if (await isCurrent(url)) return;
  const { createPostgresControlClient } = await import('@prisma/orm-postgres/control');
  const migrationsDir = fileURLToPath(new URL('../../../prisma/migrations', import.meta.url));
  const client = createPostgresControlClient({ connection: url });
  try {
    const result = await client.migrate({
      contract,
      migrationsDir,
      invocation: { cwd: migrationsDir, configPath: undefined, dbGiven: true },
    });
    if (result.ok) return;
    const { code, message } = result.failure;
    const reason = code === 'MIGRATION.SIGNATURE_NOT_IN_GRAPH' ? NEWER_SCHEMA : message;
    throw new StartupError(`The database could not be migrated: ${reason}`, { cause: result.failure });
  } finally {
    await client.close();
  }
}
