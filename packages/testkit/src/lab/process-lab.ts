import { fileURLToPath } from 'node:url';
import { ALLOCATOR_ENV } from '#config';
import { NO_SOURCES } from '../sources/server.ts';
import { Child } from './child.ts';
import { type Grounds, type GroundsOptions, prepareGrounds } from './grounds.ts';

const BIN = fileURLToPath(new URL('../../../../apps/cli/bin/astrolabe.js', import.meta.url));

type Env = Record<string, string>;

/** Runs the built command in its data folder, so that neither the developer's variables nor their `.env` reach it. */
export function astrolabe(args: string[], env: Env & { ASTROLABE_DATA_DIR: string }): Child {
  return new Child(process.execPath, [BIN, ...args], {
    cwd: env.ASTROLABE_DATA_DIR,
    env: { PATH: process.env.PATH, ...NO_SOURCES, ...env },
  });
}

export interface ProcessLab extends Grounds, AsyncDisposable {
  /** Resolves once it serves. It listens at the lab's `url`, unless `env` has another PORT. */
  spawnApi(env?: Env): Promise<Child & { url: string }>;
  /** Resolves once it takes tasks. */
  spawnWorker(env?: Env): Promise<Child>;
  /** Any other command, in the lab's environment. */
  run(args: string[], env?: Env): Child;
  stop(): Promise<void>;
}

/** A lab whose API and workers are real processes of the built command. None runs until it is spawned. */
export async function startProcessLab(options: GroundsOptions = {}): Promise<ProcessLab> {
  await using opened = new AsyncDisposableStack();
  const grounds = await prepareGrounds(opened, options);
  const children = opened.adopt<Child[]>([], async (all) => {
    await Promise.all(all.map((child) => child.kill()));
  });

  function run(args: string[], env?: Env): Child {
    children.push(astrolabe(args, { ASTROLABE_DATA_DIR: grounds.config.data_dir, ...grounds.env, ...env }));
    return children.at(-1)!;
  }
  async function spawnApi(env?: Env): Promise<Child & { url: string }> {
    const child = run(['api'], { ...ALLOCATOR_ENV, ...env });
    const [, url] = await child.prints(/running at (\S+)\n/);
    return Object.assign(child, { url: url! });
  }
  async function spawnWorker(env?: Env): Promise<Child> {
    const child = run(['worker'], { ...ALLOCATOR_ENV, ...env });
    await child.prints(/worker is running/);
    return child;
  }

  const running = opened.move();
  const stop = (): Promise<void> => running.disposeAsync();
  return { ...grounds, spawnApi, spawnWorker, run, stop, [Symbol.asyncDispose]: stop };
}
