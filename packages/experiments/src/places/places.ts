import type { Config } from '#config';
import { type PlaceTest, SANDBOX } from '#contract';
import { type Db, sql, toJson } from '#db';
import { Folder } from './folder.ts';
import { type HostRow, keysOf, loadHost, type OwnHost, showHost } from './hosts.ts';
import { promisedGpus, recordEnd, recordJob, requestStop, type WorkspaceKey } from './jobs.ts';
import { sandboxSettings, sandboxSite } from './sandbox.ts';
import type { Site } from './site.ts';
import { Connections, type Hop, LoginRefused, UnknownHostKey } from './ssh.ts';
import { PlaceError, type Workspace } from './workspace.ts';

const TEST_FOLDER = 'connection-test';

function hostSite(config: Config, host: HostRow, connections: Connections): Site {
  const keys = keysOf(config, host);
  if (!keys) {
    const message = `The key for ${host.name} was stored under another ASTROLABE_SECRET. Its owner must enter it again.`;
    throw new PlaceError('key_unreadable', message);
  }
  const { address, port, username, host_key, setup_line, allowed_gpus } = host;
  const target: Hop = { hop: 'host', address, port, username, host_key, credentials: keys.host };
  const jump: Hop | null = host.jump && { hop: 'jump', ...host.jump, credentials: keys.jump ?? keys.host };
  return {
    transport: connections.to(target, jump, config.ssh_networks),
    folder: host.work_folder,
    setup_line,
    allowed_gpus,
    limits: null,
    confine(command) {
      if (host.removed_at) throw removed();
      return command;
    },
  };
}

const removed = (): PlaceError => new PlaceError('unavailable', 'The SSH host has been removed.');

async function trial(site: () => Site): Promise<PlaceTest> {
  try {
    const machine = await new Folder(site(), TEST_FOLDER).probe();
    return { machine, problem: null, message: null, offered_key: null, refused_by: null };
  } catch (error) {
    if (!(error instanceof PlaceError)) throw error;
    return {
      machine: null,
      problem: error.problem,
      message: error.message,
      offered_key: error instanceof UnknownHostKey ? error.offered : null,
      refused_by: error instanceof LoginRefused ? error.hop : null,
    };
  }
}

export class Places implements Disposable {
  readonly #db: Db;
  readonly #config: Config;
  readonly #connections = new Connections();

  constructor({ db, config }: { db: Db; config: Config }) {
    this.#db = db;
    this.#config = config;
  }

  /** Each call goes by the place's settings of that moment. Jobs are stopped once the run has ended. */
  workspace(key: WorkspaceKey): Workspace {
    const db = this.#db;
    const folder = async (): Promise<Folder> => new Folder(await this.#site(key.host_id), key.run_id);
    return {
      async probe(paths) {
        const machine = await (await folder()).probe(paths);
        const promised = await promisedGpus(db, key);
        const gpus = machine.gpus.map((gpu) => ({ ...gpu, free: gpu.free && !promised.includes(gpu.index) }));
        return { ...machine, gpus };
      },
      async launch(job) {
        await recordJob(db, key, job);
        return (await folder()).launch(job);
      },
      async read(name, offset, options) {
        const piece = await (await folder()).read(name, offset, options);
        if (!['running', 'absent'].includes(piece.state.status)) await recordEnd(db, { ...key, name });
        return piece;
      },
      async stop(name) {
        await requestStop(db, { ...key, name });
        await (await folder()).stop(name);
        await recordEnd(db, { ...key, name });
      },
      put: async (files) => (await folder()).put(files),
      list: async (path) => (await folder()).list(path),
      fetch: async (path, max_bytes) => (await folder()).fetch(path, max_bytes),
    };
  }

  /** Logs in anew, so that it says what the next connection will find. */
  async testHost(own: OwnHost): Promise<PlaceTest> {
    await showHost(this.#db, own);
    const host = (await loadHost(this.#db, own.id))!;
    using connections = new Connections();
    const result = await trial(() => ({ ...hostSite(this.#config, host, connections), allowed_gpus: null }));
    await this.#db.execute(
      sql`update ssh_hosts set machine = ${result.machine && toJson(result.machine)} where id = ${own.id}`,
    );
    return result;
  }

  async testSandbox(): Promise<PlaceTest> {
    const settings = await sandboxSettings(this.#db);
    return trial(() => sandboxSite(this.#config, { ...settings, enabled: true }));
  }

  [Symbol.dispose](): void {
    this.#connections[Symbol.dispose]();
  }

  async #site(host_id: string): Promise<Site> {
    if (host_id === SANDBOX) return sandboxSite(this.#config, await sandboxSettings(this.#db));
    const host = await loadHost(this.#db, host_id);
    if (!host) throw removed();
    return hostSite(this.#config, host, this.#connections);
  }
}

/** For `use`. */
export const places = (host: { db: Db; config: Config }): Places => new Places(host);
