import { EventEmitter } from 'node:events';
import type { Config, Logger } from '#config';
import { type Db, FileStore } from '#db';
import type { Route, Usage } from '#models';
import { Tasks } from './api/tasks.ts';
import type { Host } from './context.ts';
import type { Run, StoredEvent } from './core/records.ts';
import type { Catalogue, Kind } from './kind.ts';
import { type Bus, openBus } from './transport/bus.ts';
import { Notices } from './transport/notices.ts';
import { queueSetup, WakeUps } from './transport/wake-ups.ts';

export interface EngineParts {
  db: Db;
  config: Config;
  catalogue: Catalogue;
  log: Logger;
}

/** What a worker has just done, for its log and its metrics. */
export interface Pulse {
  commit: [run: Pick<Run, 'id' | 'kind'>, events: readonly StoredEvent[]];
  charge: [route: Route, usage: Usage];
}

/** One process's connection to the task system. A worker adds a `Runner` to it, and the API adds `Streams`. */
export class Engine implements Host, AsyncDisposable {
  readonly db: Db;
  readonly config: Config;
  readonly catalogue: Catalogue;
  readonly log: Logger;
  readonly files: FileStore;
  readonly tasks: Tasks = new Tasks(this);
  readonly bus: Bus;
  readonly notices: Notices;
  readonly wakeUps: WakeUps;
  readonly pulse = new EventEmitter<Pulse>();
  readonly #services = new Map<unknown, unknown>();

  static async open(parts: EngineParts): Promise<Engine> {
    const engine = new Engine(parts);
    // Redis may be away, and everything works without it.
    if (!parts.config.redis_url) await engine.wakeUps.ready();
    return engine;
  }

  private constructor({ db, config, catalogue, log }: EngineParts) {
    this.db = db;
    this.config = config;
    this.catalogue = catalogue;
    this.log = log;
    this.files = new FileStore(config.data_dir, config.min_free_bytes);
    this.bus = openBus(config, db);
    this.notices = new Notices(this.bus);
    this.wakeUps = new WakeUps(queueSetup(config, db.url));
  }

  use<Service>(create: (host: Host) => Service): Service {
    return this.#services.getOrInsertComputed(create, () => create(this)) as Service;
  }

  findKind(name: string): Kind | undefined {
    return this.catalogue.kinds.find((kind) => kind.name === name);
  }

  kind(name: string): Kind {
    const kind = this.findKind(name);
    if (!kind) throw new Error(`This version of Astrolabe has no tasks of the kind ${name}.`);
    return kind;
  }

  async [Symbol.asyncDispose](): Promise<void> {
    for (const service of this.#services.values()) (service as Partial<Disposable>)[Symbol.dispose]?.();
    await Promise.all([this.notices.flush(), this.wakeUps.close()]);
    await this.bus.close();
  }
}
