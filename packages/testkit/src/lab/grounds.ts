import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadConfig, type ServerConfig } from '#config';
import { FileStore } from '#db';
import type { NewUser } from '#lab';
import { createTestDatabase, type TestDatabase } from '../database.ts';
import { type ModelServer, startModelServer } from '../model-server.ts';
import { type SourceStandIn, startSourceStandIn } from '../sources/server.ts';
import { addMember, type Member } from './members.ts';
import { freePort } from './port.ts';
import { startRedis, type TestRedis } from './redis.ts';

export interface GroundsOptions {
  /** Added to the environment, over the lab's own. */
  env?: Record<string, string>;
  /** False leaves the lab without a model route. The stand-in still runs. */
  model?: boolean;
  /** Queue and live events on a private Redis. */
  redis?: boolean;
  /** In place of the tests' shared PostgreSQL. */
  server_url?: string;
  /** A database on that server, which the lab's own begins as. */
  copy_of?: string;
}

/** All that a lab stands on, and nothing that runs it. Every outside service is a stand-in. */
export interface Grounds {
  url: string;
  env: Record<string, string>;
  config: ServerConfig;
  db: TestDatabase;
  files: FileStore;
  model: ModelServer;
  sources: SourceStandIn;
  redis: TestRedis | undefined;
  admin: Member;
  addUser(user?: Partial<NewUser>): Promise<Member>;
}

export async function prepareGrounds(opened: AsyncDisposableStack, options: GroundsOptions): Promise<Grounds> {
  const db = opened.use(await createTestDatabase(options));
  const folder = opened.use(await mkdtempDisposable(join(tmpdir(), 'astrolabe-lab-')));
  const model = opened.adopt(await startModelServer(), (server) => server.close());
  const sources = opened.adopt(await startSourceStandIn(), (server) => server.close());
  const redis = options.redis ? opened.use(await startRedis()) : undefined;
  const env = {
    PORT: `${await freePort()}`,
    DATABASE_URL: db.url,
    REDIS_URL: redis?.url ?? '',
    ASTROLABE_DATA_DIR: folder.path,
    ASTROLABE_LOG_LEVEL: 'warn',
    ASTROLABE_SOURCE_PACING: 'off',
    ASTROLABE_SSH_NETWORKS: 'loopback',
    ...sources.env,
    ...(options.model !== false && model.env),
    ...options.env,
  };
  const config = { ...loadConfig(env), database_url: env.DATABASE_URL };
  const url = `http://127.0.0.1:${config.port}`;
  const addUser = (user?: Partial<NewUser>): Promise<Member> => addMember(db, url, user);
  const admin = await addUser({ email: 'admin@example.org', name: 'Admin', role: 'admin' });
  return { url, env, config, db, files: new FileStore(folder.path), model, sources, redis, admin, addUser };
}
