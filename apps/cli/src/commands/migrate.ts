import { loadConfig } from '#config';
import * as db from '#db';
import { openDatabase } from '../services.ts';

export async function migrate(): Promise<void> {
  await using database = await openDatabase(loadConfig());
  await db.migrate(database.config.database_url);
  console.log('The database is up to date.');
}
