import { once } from 'es-toolkit';
import { afterAll, beforeAll } from 'vitest';
import type { Catalogue } from '#engine';
import { type Grounds, type GroundsOptions, prepareGrounds } from './grounds.ts';

export interface LabOptions extends GroundsOptions {
  /** False starts no worker until `startWorker` is called. */
  worker?: boolean;
  /** In place of the product's kinds and schedules. */
  catalogue?: Catalogue;
}

export interface Role {
  stop(): Promise<void>;
}

export interface Lab extends Grounds, AsyncDisposable {
  /** Stops the API, runs `meanwhile`, and starts it again at the same address. */
  restartApi(meanwhile?: () => Promise<unknown>): Promise<void>;
  startWorker(): Promise<Role>;
  stop(): Promise<void>;
}

/** An API and a worker in this process, on a throw-away database. Needs vitest, which compiles Nest's decorators. */
export async function startLab(options: LabOptions = {}): Promise<Lab> {
  await using opened = new AsyncDisposableStack();
  const grounds = await prepareGrounds(opened, options);
  const roles = opened.adopt<Role[]>([], async (all) => {
    await Promise.all(all.map((role) => role.stop()));
  });

  async function track(starting: Promise<Role>): Promise<Role> {
    const role = await starting;
    roles.push({ stop: once(() => role.stop()) });
    return roles.at(-1)!;
  }
  const startApi = async (): Promise<Role> =>
    track((await import('../../../../apps/api/src/main.ts')).startApi(grounds.config, options.catalogue));
  const startWorker = async (): Promise<Role> =>
    track((await import('../../../../apps/worker/src/main.ts')).startWorker(grounds.config, options.catalogue));

  let api = await startApi();
  if (options.worker !== false) await startWorker();
  async function restartApi(meanwhile?: () => Promise<unknown>): Promise<void> {
    await api.stop();
    await meanwhile?.();
    api = await startApi();
  }

  const running = opened.move();
  const stop = (): Promise<void> => running.disposeAsync();
  return { ...grounds, restartApi, startWorker, stop, [Symbol.asyncDispose]: stop };
}

/** One lab for the tests of a file or a `describe`. It is filled in before the first of them. */
export function useLab(options?: LabOptions): Lab {
  const lab = {} as Lab;
  beforeAll(async () => void Object.assign(lab, await startLab(options)));
  afterAll(() => lab.stop?.());
  return lab;
}
