import { loadConfig, StartupError } from '#config';
import { explained } from '../backup/failure.ts';
import { loadBackup, verifyBackup } from '../backup/load.ts';
import { stopSignal } from '../lifetime.ts';
import { openDatabase } from '../services.ts';

async function run(file: string): Promise<void> {
  const signal = stopSignal();
  const manifest = await verifyBackup(file, signal);
  // With the secret given, no new one is generated into the data folder.
  const ASTROLABE_SECRET = process.env.ASTROLABE_SECRET?.trim() || manifest.secret;
  const config = loadConfig({ ...process.env, ASTROLABE_SECRET });
  if (config.secret !== manifest.secret) {
    throw new StartupError(
      "ASTROLABE_SECRET is not this backup's secret. Unset it: a restore keeps the right one in the data folder.",
    );
  }
  await using database = await openDatabase(config, { exclusive: true });
  const { rows, files, omissions } = await loadBackup(database.config, file, manifest, signal);
  for (const line of omissions) console.error(line);
  console.log(`Restored the backup of ${manifest.created_at}. Records: ${rows}. Files: ${files}.`);
  console.log('Unfinished tasks go on when Astrolabe starts.');
}

export const restore = (file: string): Promise<void> =>
  explained('The restore did not finish, and can be run again.', run(file));
