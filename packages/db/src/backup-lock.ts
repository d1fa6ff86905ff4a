// A backup copies files after its snapshot of the records, so no file may be deleted while one runs.
import sql from 'sql-template-tag';
import type { SqlQueries } from './database.ts';

const KEY = sql`hashtextextended('astrolabe.backup', 0)`;

/** Holds until the connection ends. */
export async function announceBackup(connection: SqlQueries): Promise<void> {
  await connection.execute(sql`select pg_advisory_lock_shared(${KEY})`);
}

export async function isBackupRunning(db: SqlQueries): Promise<boolean> {
  return (await db.execute(sql`select where pg_try_advisory_xact_lock(${KEY})`)) === 0;
}
