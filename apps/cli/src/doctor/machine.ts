import type { Config } from '#config';
import { type Db, FileStore } from '#db';
import { sandboxFault, sandboxSettings } from '#experiments';
import { checkTex } from '#writing';
import { megabytes } from '../sizes.ts';
import { fail, type Finding, ok, warn } from './finding.ts';

const COMFORTABLE_BYTES = 1e9;

export async function checkDisk({ data_dir, min_free_bytes }: Config): Promise<Finding> {
  const { free_bytes, is_full } = await new FileStore(data_dir, min_free_bytes).room();
  const message = `${megabytes(free_bytes)} free in ${data_dir}.`;
  const fix = `Make room on that disk. Below ${megabytes(min_free_bytes)}, tasks wait and uploads are refused.`;
  if (is_full) return fail('Disk', message, fix);
  return free_bytes < min_free_bytes + COMFORTABLE_BYTES ? warn('Disk', message, fix) : ok('Disk', message);
}

export function checkAddress({ host, public_url, trusted_proxies }: Config): Finding {
  if (public_url.startsWith('https:')) {
    if (trusted_proxies.length > 0) return ok('Address', `${public_url}, behind ${trusted_proxies.join(', ')}.`);
    const message = 'Everyone seems to come from the proxy, and so shares one limit on wrong passwords.';
    return warn('Address', message, "Set ASTROLABE_TRUSTED_PROXIES to the proxy's address.");
  }
  if (/^(?:localhost$|127\.|::1$)/.test(host)) return ok('Address', `${public_url}.`);
  const fix = 'Unless you trust the network, put an HTTPS proxy in front, and name it in ASTROLABE_PUBLIC_URL.';
  return warn('Address', `Passwords sent to ${public_url} are not encrypted.`, fix);
}

export async function checkSandbox(db: Db): Promise<Finding> {
  const [{ enabled }, fault] = await Promise.all([sandboxSettings(db), sandboxFault()]);
  if (!fault)
    return ok('Sandbox', enabled ? 'It works.' : 'It would work. An admin can turn it on under Admin, Sandbox.');
  const fix = 'Install bubblewrap and python3, and allow user namespaces. Experiments on SSH hosts need none of this.';
  return (enabled ? fail : warn)('Sandbox', `Experiments cannot run on this machine: ${fault}`, fix);
}

/** A lab can do without manuscripts, so a missing TeX is no failure. */
export async function checkTypesetting(): Promise<Finding> {
  const { ok: works, message, fix } = await checkTex();
  return works && !fix ? ok('TeX', message) : warn('TeX', message, fix);
}
