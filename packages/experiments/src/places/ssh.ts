import { hash } from 'node:crypto';
import { lookup } from 'node:dns/promises';
import { connect } from 'node:net';
import { type Duplex, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { noop, once } from 'es-toolkit';
import pLimit from 'p-limit';
import type { Client, PublicKeyAuthMethod } from 'ssh2';
import type { Credentials, HostKey, Login, PlaceTest } from '#contract';
import { mayConnect } from './addresses.ts';
import { BOOTSTRAP, type Bounds, collect, type Output, type Transport } from './runner.ts';
import { fingerprintOf, loadSsh, typeOf, unlock } from './ssh-keys.ts';
import { PlaceError } from './workspace.ts';

const CONNECT_MS = 15_000;
const KEEPALIVE_MS = 5000;
const IDLE_MS = 60_000;
/** sshd allows ten sessions on a connection, and may still count as many again that have just closed. */
const SESSIONS = 4;

export interface Hop extends Login {
  hop: HostKey['hop'];
  host_key: string | null;
  credentials: Credentials;
}

/** The host showed a key that its owner has not confirmed. We left before logging in. */
export class UnknownHostKey extends PlaceError {
  readonly offered: NonNullable<PlaceTest['offered_key']>;

  constructor({ hop, host_key, address }: Hop, key: Buffer) {
    const fingerprint = fingerprintOf(key);
    super(
      host_key ? 'host_key_changed' : 'host_key_unconfirmed',
      host_key
        ? `The host key of ${address} has changed, to ${fingerprint}. Nothing was sent. If the machine was reinstalled, its owner can confirm the new key under Settings, SSH hosts.`
        : `The host key of ${address} is not confirmed yet. Its owner can do that under Settings, SSH hosts.`,
    );
    this.offered = { hop, fingerprint, type: typeOf(key) };
  }
}

export class LoginRefused extends PlaceError {
  readonly hop: Hop['hop'];

  constructor({ hop, address, username }: Hop) {
    const advice = 'Check the user name, and that the public key is in ~/.ssh/authorized_keys.';
    super('login_refused', `${address} did not accept the key for ${username}. ${advice}`);
    this.hop = hop;
  }
}

const REASONS: Record<string, string> = {
  ECONNREFUSED: 'nothing listens on that port',
  ENOTFOUND: 'that name is unknown',
  EHOSTUNREACH: 'there is no route to it',
  ECONNRESET: 'the connection was lost',
};

function unreachable({ address, port }: Login, { code = '', message }: { code?: string; message: string }): PlaceError {
  return new PlaceError('unreachable', `${address}, port ${port}, cannot be reached: ${REASONS[code] ?? message}.`);
}

async function logIn(hop: Hop, open: () => Duplex | Promise<Duplex>): Promise<Client> {
  const { username } = hop;
  const [{ Client }, key] = await Promise.all([loadSsh(), unlock(hop.credentials)]);
  const sock = await open();
  const login: PublicKeyAuthMethod = { type: 'publickey', username, key };
  const client = new Client();
  const { promise, resolve, reject } = Promise.withResolvers<Client>();
  client
    .on('ready', () => resolve(client))
    .on('close', () => reject(unreachable(hop, { message: 'the connection was closed' })))
    .on('error', (error) => {
      reject(error.level === 'client-authentication' ? new LoginRefused(hop) : unreachable(hop, error));
      sock.destroy();
    })
    .connect({
      sock,
      username,
      authHandler: [login],
      readyTimeout: CONNECT_MS,
      keepaliveInterval: KEEPALIVE_MS,
      hostVerifier(offered: Buffer): boolean {
        const isConfirmed = fingerprintOf(offered) === hop.host_key;
        if (!isConfirmed) reject(new UnknownHostKey(hop, offered));
        return isConfirmed;
      },
    });
  return promise;
}

/** Connects to the very addresses that were checked, since a name may lead elsewhere a moment later. */
async function dial(hop: Hop, networks: string[]): Promise<Duplex> {
  const { address, port } = hop;
  const found = await lookup(address, { all: true }).catch((error: Error) => {
    throw unreachable(hop, error);
  });
  const allowed = found.filter((one) => mayConnect(networks, one, port));
  if (allowed.length === 0) {
    const advice = 'An admin can allow it with ASTROLABE_SSH_NETWORKS.';
    throw new PlaceError('unavailable', `This server may not connect to ${address}, port ${port}. ${advice}`);
  }
  return connect({ host: address, port, noDelay: true, lookup: (_name, _options, give) => give(null, allowed) });
}

async function reach(host: Hop, jump: Hop | null, networks: string[]): Promise<Client> {
  const first = await logIn(jump ?? host, () => dial(jump ?? host, networks));
  if (!jump) return first;
  const timer = setTimeout(() => first.destroy(), 2 * CONNECT_MS);
  try {
    const forward = promisify(first.forwardOut.bind(first));
    const client = await logIn(host, () => forward('127.0.0.1', 0, host.address, host.port));
    return client.on('close', () => first.end());
  } catch (error) {
    first.end();
    if (error instanceof PlaceError) throw error;
    throw unreachable(host, { message: `the jump host says "${(error as Error).message}"` });
  } finally {
    clearTimeout(timer);
  }
}

function execute(client: Client, host: Hop, input: Uint8Array[], { max_bytes, timeout_ms }: Bounds): Promise<Output> {
  const { promise, resolve, reject } = Promise.withResolvers<Output>();
  const fail = (message: string): void => reject(unreachable(host, { message }));
  const lost = (): void => fail('the connection was lost');
  const timer = setTimeout(() => {
    fail('it does not answer');
    client.destroy();
  }, timeout_ms);
  client.on('close', lost);
  try {
    client.exec(`python3 -I -S -c '${BOOTSTRAP}'`, (error, channel) => {
      if (error) return fail(error.message);
      const [stdout, stderr] = [collect(channel, max_bytes), collect(channel.stderr, max_bytes)];
      channel.on('close', (code?: number | null) => {
        if (typeof code === 'number') resolve({ code, stdout: stdout(), stderr: stderr() });
        else lost();
      });
      Readable.from(input).pipe(channel).on('error', noop);
    });
  } catch {
    lost();
  }
  return promise.finally(() => {
    clearTimeout(timer);
    client.off('close', lost);
  });
}

/** One login, which many calls share until it idles or breaks. */
class Connection {
  readonly #client: Promise<Client>;
  readonly #host: Hop;
  readonly #forget: () => void;
  readonly #sessions = pLimit(SESSIONS);
  readonly #idle = setTimeout(
    () => (this.#sessions.activeCount ? this.#idle.refresh() : this.close()),
    IDLE_MS,
  ).unref();

  constructor(host: Hop, jump: Hop | null, networks: string[], forget: () => void) {
    this.#host = host;
    this.#forget = once(forget);
    this.#client = reach(host, jump, networks);
    this.#client.then((client) => client.once('close', this.#forget), this.#forget);
  }

  readonly transport: Transport = (input, bounds) =>
    this.#sessions(async () => execute(await this.#client, this.#host, input, bounds)).finally(() =>
      this.#idle.refresh(),
    );

  close(): void {
    clearTimeout(this.#idle);
    this.#forget();
    this.#client.then((client) => client.end(), noop);
  }
}

export class Connections implements Disposable {
  /** By all that a login depends on, so that a changed host is never served by an older login. */
  readonly #open = new Map<string, Connection>();

  to(host: Hop, jump: Hop | null, networks: string[]): Transport {
    const id = hash('sha256', JSON.stringify([host, jump]));
    const open = (): Connection => new Connection(host, jump, networks, () => this.#open.delete(id));
    return (input, bounds) => this.#open.getOrInsertComputed(id, open).transport(input, bounds);
  }

  [Symbol.dispose](): void {
    for (const connection of this.#open.values()) connection.close();
  }
}
