import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { open } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { StartupError } from '#config';

/** Whom PostgreSQL runs as. Empty for the current user. */
export interface Account {
  uid?: number;
  gid?: number;
}

const NOBODY = 65_534;

/** PostgreSQL refuses to run as root, so root runs it as the cluster's owner, as `postgres` or as `nobody`. */
export function accountFor(cluster: string): Account {
  if (process.getuid?.() !== 0) return {};
  const owner = statSync(cluster, { throwIfNoEntry: false });
  if (owner?.uid === 0) throw new StartupError(`${cluster} must not belong to root. Run: chown -R nobody ${cluster}`);
  const id = (flag: string): number => Number(spawnSync('id', [flag, 'postgres']).stdout?.toString()) || NOBODY;
  return owner ? { uid: owner.uid, gid: owner.gid } : { uid: id('-u'), gid: id('-g') };
}

/**
 * Runs a program on `folder`. Another account may be unable to walk down to it (from /root, say), so that account is
 * handed the open folder and names it by its descriptor. Nothing above the folder has to be opened up.
 */
export async function runAs(
  account: Account,
  folder: string,
  program: string,
  args: (folder: string) => string[],
): Promise<void> {
  await using handle = account.uid !== undefined && process.platform === 'linux' ? await open(folder) : undefined;
  const child = spawn(program, args(handle ? '/proc/self/fd/3' : folder), {
    ...account,
    cwd: '/',
    env: { PATH: process.env.PATH, SYSTEMROOT: process.env.SYSTEMROOT },
    stdio: ['ignore', 'ignore', 'pipe', handle?.fd ?? 'ignore'],
    // Out of reach of Ctrl-C, which would leave the work half done.
    detached: true,
    windowsHide: true,
  });
  const complaint = text(child.stderr!);
  const [code] = (await once(child, 'exit')) as [number | null];
  if (code !== 0) throw new Error((await complaint).trim().split('\n')[0]);
}
