import { existsSync, readFileSync } from 'node:fs';
import { setGlobalProxyFromEnv } from 'node:http';
import { parseEnv } from 'node:util';
import { StartupError } from './startup-error.ts';

/** Not `loadEnvFile`, which loses the first variable after a byte order mark. */
function readEnvFile(file: string): NodeJS.ProcessEnv {
  try {
    return parseEnv(new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(file)));
  } catch (cause) {
    throw new StartupError(`${file} must be a readable file of UTF-8 text (${(cause as Error).message}).`, { cause });
  }
}

/** Adds `.env` of the current folder to the environment (which wins), and sends requests through `HTTPS_PROXY`. */
export function prepareEnvironment(): void {
  const { env } = process;
  if (existsSync('.env')) Object.assign(env, { ...readEnvFile('.env'), ...env });
  // A proxy cannot reach a model server on this machine.
  const no_proxy = [env.no_proxy ?? env.NO_PROXY, 'localhost', '127.0.0.1', '[::1]'].filter(Boolean).join(',');
  try {
    setGlobalProxyFromEnv({ ...env, no_proxy });
  } catch (cause) {
    throw new StartupError('HTTPS_PROXY and HTTP_PROXY must be addresses such as http://proxy:3128.', { cause });
  }
}
