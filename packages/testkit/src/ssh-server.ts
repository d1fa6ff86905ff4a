import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { noop } from 'es-toolkit';
import type { Client, Sent, SshHost } from '#contract';
import { Child } from './lab/child.ts';
import { freePort } from './lab/port.ts';

const SSHD = '/usr/sbin/sshd';

/** For `describe.skipIf(!hasSshd)`. */
export const hasSshd: boolean = existsSync(SSHD) && existsSync('/usr/bin/python3');

export interface SshServer extends AsyncDisposable {
  /** The body for `POST /hosts`. */
  settings: { name: string; address: string; port: number; username: string; private_key: string; work_folder: string };
  /** The home of whoever logs in. Programs put into its `bin` come first on the PATH. */
  home: string;
  fingerprint(): Promise<string>;
  authorize(public_key: string): Promise<void>;
  /** How many logins it has accepted. */
  logins(): number;
  /** Drops every connection, and all new ones until `restore`. Jobs run on. */
  cut(): void;
  /** Cuts the link once the client has sent this many more bytes, and resolves then. */
  cutAfter(bytes: number): Promise<void>;
  restore(): void;
  /** As after a reinstall, but jobs run on. */
  changeHostKey(): Promise<void>;
  /** Drops every connection, and kills all that was started through it. */
  reboot(): Promise<void>;
  /** The ids of the live processes that were started through it. */
  processes(): Promise<number[]>;
}

const keygen = async (...args: string[]): Promise<string> => (await promisify(execFile)('ssh-keygen', args)).stdout;

/** The ids of the processes that have `text` in their environment. */
export async function processesWith(text: string): Promise<number[]> {
  const pids = (await readdir('/proc')).map(Number).filter(Boolean);
  const environments = await Promise.all(pids.map((pid) => readFile(`/proc/${pid}/environ`, 'utf8').catch(() => '')));
  return pids.filter((_, at) => environments[at]!.includes(text));
}

/** A real sshd on loopback, with its own folder and keys, behind a relay that stands for the network. */
export async function startSshServer(): Promise<SshServer> {
  const folder = await realpath(await mkdtemp(join(tmpdir(), 'astrolabe-sshd-')));
  const [home, hostKey, userKey] = [join(folder, 'home'), join(folder, 'host_key'), join(folder, 'user_key')];
  const mark = `TEST_SSH_SERVER=${folder}`;
  const inner = await freePort();
  await mkdir(join(home, 'bin'), { recursive: true });
  await keygen('-t', 'ed25519', '-N', '', '-f', userKey);
  // Run by root, sshd insists on this empty folder, which is otherwise made when its service starts.
  if (process.getuid!() === 0) await mkdir('/run/sshd', { recursive: true, mode: 0o755 });
  const options = {
    ListenAddress: `127.0.0.1:${inner}`,
    HostKey: hostKey,
    AuthorizedKeysFile: `${userKey}.pub`,
    AuthenticationMethods: 'publickey',
    PermitOpen: '127.0.0.1:*',
    PidFile: 'none',
    StrictModes: 'no',
    UsePAM: 'no',
    SetEnv: `HOME=${home} PATH=${home}/bin:/usr/bin:/bin ${mark}`,
  };
  const flags = Object.entries(options).flatMap(([name, value]) => ['-o', `${name} ${value}`]);

  async function startSshd(): Promise<Child> {
    await rm(hostKey, { force: true });
    await keygen('-t', 'ed25519', '-N', '', '-f', hostKey);
    const child = new Child(SSHD, ['-D', '-e', '-f', '/dev/null', ...flags]);
    await child.prints(/Server listening/);
    return child;
  }
  let sshd = await startSshd();

  const sockets = new Set<Socket>();
  let isCut = false;
  let onSent: (bytes: number) => void = noop;
  const drop = (): void => sockets.forEach((socket) => socket.destroy());
  const relay = createServer({ noDelay: true }, (outside) => {
    if (isCut) return void outside.destroy();
    const inside = connect({ host: '127.0.0.1', port: inner, noDelay: true });
    outside.on('data', (chunk) => onSent(chunk.length));
    for (const [from, to] of [[outside, inside] as const, [inside, outside] as const]) {
      sockets.add(from);
      from.on('error', noop).pipe(to);
      from.on('close', () => sockets.delete(from) && to.destroy());
    }
  }).listen(0, '127.0.0.1');
  await once(relay, 'listening');

  function cut(): void {
    isCut = true;
    onSent = noop;
    drop();
  }

  const processes = (): Promise<number[]> => processesWith(`${mark}\0`);
  async function reboot(): Promise<void> {
    drop();
    for (let pids = await processes(); pids.length; pids = await processes()) {
      // All are frozen first, so that none sees another die.
      for (const signal of ['-STOP', '-KILL']) {
        await promisify(execFile)('bash', ['-c', 'kill "$@"', '-', signal, ...pids.map(String)]).catch(noop);
      }
    }
  }

  return {
    settings: {
      name: 'Test host',
      address: '127.0.0.1',
      port: (relay.address() as AddressInfo).port,
      username: userInfo().username,
      private_key: await readFile(userKey, 'utf8'),
      work_folder: '~/astrolabe',
    },
    home,
    fingerprint: async () => (await keygen('-l', '-f', `${hostKey}.pub`)).split(' ')[1]!,
    authorize: (public_key) => writeFile(`${userKey}.pub`, `${public_key}\n`, { flag: 'a' }),
    logins: () => sshd.output.split('Accepted publickey').length - 1,
    cut,
    cutAfter: (bytes) =>
      new Promise((resolve) => {
        onSent = (sent) => {
          bytes -= sent;
          if (bytes <= 0) resolve(cut());
        };
      }),
    restore: () => void (isCut = false),
    async changeHostKey() {
      const wasCut = isCut;
      cut();
      await sshd.stop();
      sshd = await startSshd();
      isCut = wasCut;
    },
    reboot,
    processes,
    async [Symbol.asyncDispose]() {
      relay.close();
      await reboot();
      await sshd.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

/** Adds the server as one of a member's hosts, with its host key confirmed. */
export async function addHost(
  { api }: { api: Client },
  server: SshServer,
  settings?: Partial<Sent<'POST /hosts', 'body'>>,
): Promise<SshHost> {
  const { id } = await api('POST /hosts', { body: { ...server.settings, ...settings } });
  const fingerprint = await server.fingerprint();
  return api('PUT /hosts/:id/host-key', { params: { id }, body: { hop: 'host', fingerprint } });
}
