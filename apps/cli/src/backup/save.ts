import { open } from 'node:fs/promises';
import { type ServerConfig, StartupError } from '#config';
import { announceBackup, FileStore, schemaOf, sql } from '#db';
import project from '../../../../package.json' with { type: 'json' };
import { type Entry, entryOf, writeArchive } from './archive.ts';
import { FORMAT, MANIFEST, type Manifest } from './manifest.ts';
import { Records } from './records.ts';

export const NOTHING_TO_BACK_UP =
  'There is no database of Astrolabe to back up. Check ASTROLABE_DATA_DIR and DATABASE_URL.';

/** A file is stored before any row names it, so those that are listed after the snapshot include all that it names. */
async function* entries(manifest: Manifest, records: Records, files: FileStore): AsyncIterable<Entry> {
  yield entryOf(MANIFEST, Buffer.from(JSON.stringify(manifest, null, 2)));
  for (const [table, columns] of Object.entries(manifest.tables)) {
    let place = 0;
    for await (const piece of records.read(table, columns)) yield entryOf(`records/${table}/${++place}.tsv`, piece);
  }
  await records.db.execute(sql`commit`);
  for await (const hash of files.hashes()) {
    await using file = await open(files.path(hash)).catch(unlessSwept);
    if (file) yield { name: `files/${hash}`, size: (await file.stat()).size, content: file.createReadStream() };
  }
}

/** A sweep that began before the backup deletes only what no row names. */
function unlessSwept(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
}

/** Writes the records as they were at one instant, without holding up any other work. It never migrates. */
export async function saveBackup(config: ServerConfig, file: string, signal: AbortSignal): Promise<void> {
  const schema = await schemaOf(config.database_url);
  if (!schema) throw new StartupError(NOTHING_TO_BACK_UP);
  await using records = await Records.open(config.database_url);
  await announceBackup(records.db);
  const tables = await records.tables();
  await records.db.execute(sql`begin isolation level repeatable read read only`);
  await records.lock(Object.keys(tables), 'access share');
  const sequences = await records.sequences();
  if (schema !== (await schemaOf(config.database_url))) {
    throw new StartupError('The database was migrated just now. Run the backup again.');
  }
  const origin = { format: FORMAT, version: project.version, schema, created_at: new Date().toISOString() };
  const manifest = { ...origin, secret: config.secret, tables, sequences };
  await writeArchive(file, entries(manifest, records, new FileStore(config.data_dir)), signal);
}
