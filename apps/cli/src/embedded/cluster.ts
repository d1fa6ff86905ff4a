import { existsSync, readFileSync, rmSync, statfsSync, statSync } from 'node:fs';
import { appendFile, chown, mkdtempDisposable, rename, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { StartupError, storedSecret } from '#config';
import { type Account, accountFor, runAs } from './account.ts';
import { findPrograms } from './programs.ts';

const USER = 'astrolabe';
const LOG = 'server.log';
/** Two files of the write-ahead log. */
const ROOM_TO_START = 32 * 2 ** 20;
const LOCALE = { darwin: 'en_US.UTF-8', win32: 'en-US' }[process.platform as string] ?? 'C.UTF-8';
/** Halves a search that must read from disk. It is PostgreSQL 18's default, which older ones refuse on other systems. */
const READ_AHEAD = process.platform === 'linux' ? 'effective_io_concurrency = 16' : '';
const SETTINGS = `
listen_addresses = '127.0.0.1'
unix_socket_directories = ''
max_connections = 200
log_checkpoints = off
${READ_AHEAD}
`;

export const clusterFolder = (dataDir: string): string => join(dataDir, 'postgres');

/** What a server's lock file says. The server itself may be long gone. */
export interface Postmaster {
  pid: number;
  port: number;
  /** So new that it may not be listening yet. */
  starting: boolean;
}

/** The private PostgreSQL cluster of a data folder. */
export class Cluster {
  readonly #folder: string;
  readonly #password: string;
  readonly #account: Account;

  constructor(dataDir: string) {
    this.#folder = clusterFolder(dataDir);
    this.#password = storedSecret(dataDir, 'postgres-password');
    this.#account = accountFor(this.#folder);
  }

  url(port: number): string {
    return `postgres://${USER}:${this.#password}@127.0.0.1:${port}/postgres`;
  }

  postmaster(): Postmaster | undefined {
    const file = join(this.#folder, 'postmaster.pid');
    try {
      const [pid, , , port, , , , status = ''] = readFileSync(file, 'utf8').split('\n');
      const starting = !/ready|stopping/.test(status) && Math.abs(Date.now() - statSync(file).mtimeMs) < 3000;
      return { pid: Number(pid), port: Number(port), starting };
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw error;
    }
  }

  /** PostgreSQL trusts a lock file whose process id is in use, though after a reboot that is some other program. */
  forget(gone: Postmaster): void {
    if (gone.starting || !Object.is(this.postmaster()?.pid, gone.pid)) return;
    rmSync(join(this.#folder, 'postmaster.pid'), { force: true });
  }

  async start(port: number): Promise<void> {
    if (!existsSync(this.#folder)) await this.#create();
    await this.#control((folder) => ['start', '-l', join(folder, LOG), '-o', `-p ${port}`]);
  }

  stop(mode: 'fast' | 'immediate' = 'fast'): Promise<void> {
    return this.#control(() => ['stop', '-m', mode]);
  }

  failure(cause: unknown): StartupError {
    if (cause instanceof StartupError) return cause;
    const { bavail, bsize } = statfsSync(dirname(this.#folder));
    if (bavail * bsize < ROOM_TO_START) {
      return new StartupError(
        `The embedded database cannot start on a full disk. Make room there, but delete nothing in ${this.#folder}.`,
        { cause },
      );
    }
    const log = join(this.#folder, LOG);
    const hint = existsSync(log) ? ` See ${log}.` : '';
    return new StartupError(`The embedded database did not start (${(cause as Error).message}).${hint}`, { cause });
  }

  async #control(args: (folder: string) => string[]): Promise<void> {
    const version = Number(readFileSync(join(this.#folder, 'PG_VERSION'), 'utf8'));
    const program = join(await findPrograms(this.#account, version), 'pg_ctl');
    await runAs(this.#account, this.#folder, program, (folder) => [...args(folder), '-D', folder, '-t', '600']);
  }

  /** Made aside and then moved into place, so that an interrupted first start leaves no half of a cluster. */
  async #create(): Promise<void> {
    const program = join(await findPrograms(this.#account), 'initdb');
    await using draft = await mkdtempDisposable(`${this.#folder}-`);
    await writeFile(join(draft.path, 'password'), this.#password, { mode: 0o600 });
    const { uid, gid } = this.#account;
    if (uid && gid) for (const path of [draft.path, join(draft.path, 'password')]) await chown(path, uid, gid);
    await runAs(this.#account, draft.path, program, (folder) => [
      `--pgdata=${join(folder, 'cluster')}`,
      `--pwfile=${join(folder, 'password')}`,
      `--username=${USER}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      `--locale=${LOCALE}`,
    ]);
    await appendFile(join(draft.path, 'cluster/postgresql.conf'), SETTINGS);
    await rename(join(draft.path, 'cluster'), this.#folder);
  }
}
