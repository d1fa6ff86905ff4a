import { existsSync, statSync } from 'node:fs';
import { loadConfig, StartupError } from '#config';
import { explained } from '../backup/failure.ts';
import { NOTHING_TO_BACK_UP, saveBackup } from '../backup/save.ts';
import { stopSignal } from '../lifetime.ts';
import { hasDatabase, openDatabase } from '../services.ts';
import { megabytes } from '../sizes.ts';

async function run(file: string): Promise<void> {
  if (existsSync(file)) throw new StartupError(`${file} exists, and a backup overwrites nothing. Name a new file.`);
  const signal = stopSignal();
  const config = loadConfig();
  if (!hasDatabase(config)) throw new StartupError(NOTHING_TO_BACK_UP);
  await using database = await openDatabase(config);
  await saveBackup(database.config, file, signal);
  console.log(`Wrote ${file} (${megabytes(statSync(file).size)}). It holds the lab's secret, so keep it private.`);
}

export const backup = (file: string): Promise<void> => explained('No backup was written.', run(file));
