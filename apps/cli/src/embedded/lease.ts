// The embedded database belongs to no process. Whoever needs it starts it, each user holds a shared lock on its own
// connection, and the last to leave stops it. So commands run beside a server, and an orphan is simply used again.
import { setTimeout as sleep } from 'node:timers/promises';
import pg from 'pg';
import { StartupError } from '#config';
import { availablePort } from '../ports.ts';
import { Cluster, type Postmaster } from './cluster.ts';

const IN_USE = `hashtextextended('astrolabe.embedded.in_use', 0)`;
const SERVING = `hashtextextended('astrolabe.embedded.serving', 0)`;
const START_ATTEMPTS = 10;
const POLL_MS = 200;
/** Starting up, shutting down, or ended in the middle of our call. */
const IN_TRANSITION = /^57P0[123]$|^ECONNRESET$|^EPIPE$/;

export interface EmbeddedDatabase extends AsyncDisposable {
  url: string;
}

/** With `exclusive`, refuses a data folder on which another exclusive lease is held. */
export async function leaseEmbeddedDatabase(dataDir: string, { exclusive = false } = {}): Promise<EmbeddedDatabase> {
  const cluster = new Cluster(dataDir);
  let client = await attach(cluster, 0);
  const { port } = client;
  let released = false;
  let reviving = Promise.resolve();

  async function hold(): Promise<boolean> {
    client.once('end', () => {
      if (!released) reviving = revive();
    });
    return !exclusive || tryLock(client, SERVING);
  }

  /** On the same port, which the other processes still use. */
  async function revive(): Promise<void> {
    console.error('The embedded database stopped. Starting it again.');
    while (!released) {
      try {
        client = await attach(cluster, port);
        await hold().catch(() => false);
        return;
      } catch (error) {
        console.error((error as Error).message);
        await sleep(5000);
      }
    }
  }

  async function release(): Promise<void> {
    released = true;
    await reviving;
    const isLast = await client.query('SELECT pg_advisory_unlock_all()').then(
      () => tryLock(client, IN_USE),
      () => false,
    );
    if (isLast) await cluster.stop();
    await client.end();
  }

  if (!(await hold())) {
    await release();
    throw new StartupError(
      `Astrolabe is already running on ${dataDir}. Stop it, or set ASTROLABE_DATA_DIR to another folder.`,
    );
  }
  return { url: cluster.url(port), [Symbol.asyncDispose]: release };
}

async function tryLock(client: pg.Client, key: string): Promise<boolean> {
  const { rows } = await client.query<{ locked: boolean }>(`SELECT pg_try_advisory_lock(${key}) AS locked`);
  return rows[0]!.locked;
}

/** A start can lose a race with another process, or find the last server's children still leaving. */
async function attach(cluster: Cluster, port: number): Promise<pg.Client> {
  for (let failures = 0; ;) {
    try {
      const postmaster = cluster.postmaster();
      if (!postmaster) {
        await cluster.start(port || (await availablePort('127.0.0.1', 0)));
        continue;
      }
      const client = await connect(cluster, postmaster);
      if (client) return client;
    } catch (error) {
      if (error instanceof StartupError || ++failures === START_ATTEMPTS) throw cluster.failure(error);
    }
    await sleep(POLL_MS);
  }
}

/** Nothing when it is worth another look. */
async function connect(cluster: Cluster, postmaster: Postmaster): Promise<pg.Client | undefined> {
  if (!postmaster.port || !isAlive(postmaster.pid)) {
    cluster.forget(postmaster);
    return undefined;
  }
  const client = new pg.Client({ connectionString: cluster.url(postmaster.port), connectionTimeoutMillis: 10_000 });
  client.on('error', () => {}); // 'end' follows.
  try {
    await client.connect();
    await client.query(`SELECT pg_advisory_lock_shared(${IN_USE})`);
    return client;
  } catch (error) {
    await client.end();
    const { code = '' } = error as NodeJS.ErrnoException;
    if (code === 'ECONNREFUSED') cluster.forget(postmaster);
    else if (!IN_TRANSITION.test(code)) throw error;
    return undefined;
  }
}

function isAlive(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}
