import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { type ServerConfig, StartupError, storedSecret } from '#config';
import { FileStore, migrate, schemaOf, sql } from '#db';
import { readArchive } from './archive.ts';
import { MANIFEST, type Manifest, parseManifest } from './manifest.ts';
import { Records } from './records.ts';

export interface Restored {
  rows: number;
  files: number;
  /** Lines about what the backup has and the restored lab does not. */
  omissions: Set<string>;
}

const notEmpty = (): StartupError =>
  new StartupError(
    'The database is not empty, and a restore overwrites nothing. Set ASTROLABE_DATA_DIR to a new folder, and DATABASE_URL, if you use it, to a new database.',
  );

/** Reads the whole file, so that a bad one is refused before anything has changed. */
export async function verifyBackup(file: string, signal: AbortSignal): Promise<Manifest> {
  try {
    let manifest: unknown;
    for await (const { name, content } of readArchive(file, signal)) {
      if (name === MANIFEST) manifest = await json(content);
      else for await (const _ of content);
    }
    return parseManifest(manifest);
  } catch (cause) {
    if (cause instanceof StartupError || signal.aborted || 'syscall' in (cause as Error)) throw cause;
    throw new StartupError(`${file} is damaged, cut short, or not a backup of Astrolabe. Nothing was changed.`, {
      cause,
    });
  }
}

/** Empty tables of the backup's own schema are what an interrupted restore leaves. */
async function assertEmpty({ database_url }: ServerConfig, records: Records, { schema }: Manifest): Promise<void> {
  const tables = Object.keys(await records.tables());
  const present = await schemaOf(database_url);
  if (tables.length > 0 && (present !== schema || (await records.hasRows(tables)))) throw notEmpty();
}

function keepSecret({ data_dir }: ServerConfig, { secret }: Manifest): void {
  if (storedSecret(data_dir, 'secret', secret) === secret) return;
  throw new StartupError(
    `${join(data_dir, 'secret')} is not this backup's secret. Set ASTROLABE_DATA_DIR to a new folder, or delete that file if no other lab uses this one.`,
  );
}

/** Loads a verified backup into its own schema in one transaction, and then migrates it. */
export async function loadBackup(
  config: ServerConfig,
  file: string,
  manifest: Manifest,
  signal: AbortSignal,
): Promise<Restored> {
  await using records = await Records.open(config.database_url);
  await assertEmpty(config, records, manifest);
  keepSecret(config, manifest);
  await migrate(config.database_url, manifest.schema);

  const tables = Object.keys(await records.tables());
  await records.db.execute(sql`begin`);
  await records.lock(tables, 'access exclusive');
  if (await records.hasRows(tables)) throw notEmpty();
  const putBack = await records.dropLinksAndIndexes();
  const files = new FileStore(config.data_dir);
  const restored: Restored = { rows: 0, files: 0, omissions: new Set() };
  for await (const { name, content } of readArchive(file, signal)) {
    const [folder, key = ''] = name.split('/');
    if (folder === 'files') {
      if ((await files.put(content)) === key) restored.files++;
      else restored.omissions.add(`The file ${key} was already damaged when the backup was made.`);
    } else if (tables.includes(key)) {
      restored.rows += await records.write(key, manifest.tables[key]!, content);
    } else {
      if (name !== MANIFEST) restored.omissions.add(`The table ${key} is not Astrolabe's, and was left out.`);
      for await (const _ of content);
    }
  }
  await putBack();
  await records.setSequences(manifest.sequences);
  await records.db.execute(sql`analyze`);
  signal.throwIfAborted();
  await records.db.execute(sql`commit`);
  await migrate(config.database_url);
  return restored;
}
