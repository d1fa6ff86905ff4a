import { randomBytes } from 'node:crypto';
import { existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { StartupError } from './startup-error.ts';

/** The text that a private file of the data folder holds. On first use that is `initial`, or else random. */
export function storedSecret(dataDir: string, name: string, initial?: string): string {
  const file = join(dataDir, name);
  let secret: string;
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    if (!existsSync(file)) createSecret(file, initial);
    secret = readFileSync(file, 'utf8').trim();
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new StartupError(`The data folder ${dataDir} cannot be used (${code}). Set ASTROLABE_DATA_DIR.`, { cause });
  }
  if (secret.length < 32) throw new StartupError(`${file} is damaged. Restore it from a backup.`);
  return secret;
}

/** Linking a finished file makes processes that start together agree on one secret. */
function createSecret(file: string, secret = randomBytes(32).toString('base64url')): void {
  const draft = `${file}.${randomBytes(6).toString('hex')}`;
  writeFileSync(draft, secret, { mode: 0o600, flush: true });
  try {
    linkSync(draft, file);
  } catch (error) {
    if (!existsSync(file)) throw error;
  } finally {
    rmSync(draft);
  }
}
