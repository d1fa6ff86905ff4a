import { existsSync } from 'node:fs';
import { setGlobalProxyFromEnv } from 'node:http';
import { StartupError } from './startup-error.ts';

/** Adds `.env` of the current folder to the environment (which wins), and sends requests through `HTTPS_PROXY`. */
export function prepareEnvironment(): void {
  if (existsSync('.env')) process.loadEnvFile();
  const { env } = process;
  // A proxy cannot reach a model server on this machine.
  const no_proxy = [env.no_proxy ?? env.NO_PROXY, 'localhost', '127.0.0.1', '[::1]'].filter(Boolean).join(',');
  try {
    setGlobalProxyFromEnv({ ...env, no_proxy });
  } catch (cause) {
    throw new StartupError('HTTPS_PROXY and HTTP_PROXY must be addresses such as http://proxy:3128.', { cause });
  }
}
