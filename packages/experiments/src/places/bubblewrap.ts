import { execFile } from 'node:child_process';
import { existsSync, realpathSync } from 'node:fs';
import { relative } from 'node:path';
import { promisify } from 'node:util';

export const SYSTEM_PATH = '/usr/local/bin:/usr/bin:/bin';

const PROGRAMS = ['/usr', '/bin', '/sbin', '/lib', '/lib32', '/lib64'];
/** Not the whole of /etc, where a service's environment file often is. */
const SETTINGS = ['alternatives', 'fonts', 'ld.so.cache', 'localtime', 'matplotlibrc', 'ssl/certs', 'ssl/openssl.cnf'];
const NETWORK_SETTINGS = ['hosts', 'nsswitch.conf', 'pip.conf', 'resolv.conf'];

export interface Confinement {
  /** The one folder that can be written. It appears as `/work`. */
  folder: string;
  /** Where the command starts, within `folder`. */
  cwd?: string;
  /** Files and folders that appear, read-only, under their own paths. Missing ones are left out. */
  readable?: string[];
  /** Folders that stay hidden even if they lie within a visible one, such as the data folder. */
  hidden?: string[];
  network?: boolean;
  /**
   * For a caller that starts `bwrap` in a session of its own. The command then stays in that process group, and a kill
   * of the group reaches it even before it is tied to the life of `bwrap`.
   */
  detached?: boolean;
  env?: Record<string, string>;
  /** The size of `/tmp`, and of `/dev/shm`. */
  scratch_mb?: number;
}

export const isWithin = (parent: string, path: string): boolean => !/^\.\.(\/|$)/.test(relative(parent, path));

/** Each path under which `secret` would show through one of the `visible` folders. */
function appearances(secret: string, visible: string[]): string[] {
  const real = realpathSync(secret);
  return visible
    .filter((path) => isWithin(realpathSync(path), real))
    .map((path) => `${path}/${relative(realpathSync(path), real)}`);
}

/**
 * The arguments for `bwrap` that run `command` with nothing but the system's programs and one folder. All that it
 * starts dies with `bwrap`, or with its parent. Spawn it with `env: { PATH: SYSTEM_PATH }`: the command can read
 * the environment of `bwrap` itself.
 */
export function confined(confinement: Confinement, command: string[]): string[] {
  const { folder, cwd = '', readable = [], hidden = [], network = false, env, scratch_mb = 256 } = confinement;
  const settings = [...SETTINGS, ...(network ? NETWORK_SETTINGS : [])].map((name) => `/etc/${name}`);
  const visible = [...PROGRAMS, ...settings, ...readable].filter((path) => existsSync(path));
  const masked = hidden.filter((path) => existsSync(path)).flatMap((path) => appearances(path, visible));
  return [
    ['--unshare-all', '--unshare-user', '--disable-userns', '--cap-drop', 'ALL', '--die-with-parent'],
    confinement.detached ? [] : ['--new-session'],
    network ? ['--share-net'] : [],
    ['--proc', '/proc', '--remount-ro', '/proc', '--dev', '/dev'],
    ...['/tmp', '/dev/shm'].map((path) => ['--size', String(scratch_mb * 2 ** 20), '--tmpfs', path]),
    ...visible.map((path) => ['--ro-bind', path, path]),
    ...masked.map((path) => ['--tmpfs', path, '--remount-ro', path]),
    ['--bind', folder, '/work', '--chdir', `/work/${cwd}`, '--remount-ro', '/dev', '--remount-ro', '/'],
    ...Object.entries({ PATH: SYSTEM_PATH, HOME: '/tmp', LANG: 'C.UTF-8', ...env }).map((pair) => [
      '--setenv',
      ...pair,
    ]),
    ['--', ...command],
  ].flat();
}

/** Null if bubblewrap works on this machine; else why not. */
export async function bubblewrapFault(): Promise<string | null> {
  try {
    await promisify(execFile)('bwrap', confined({ folder: '/usr' }, ['true']), { env: { PATH: SYSTEM_PATH } });
    return null;
  } catch (error) {
    const { code, stderr } = error as { code?: string; stderr?: string };
    return code === 'ENOENT' ? 'bubblewrap is not installed.' : stderr?.trim() || 'bubblewrap does not start.';
  }
}
