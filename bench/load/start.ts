import { mkdtempDisposable } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { median } from 'es-toolkit';
import { astrolabe, freePort } from '#testkit';
import { type Finding, show } from '../findings.ts';
import { secondsOf } from './work.ts';

/** From the command until the health check answers, with the embedded database. */
export async function start(): Promise<Finding> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'astrolabe-start-'));
  const PORT = `${await freePort()}`;
  const isServing = (): Promise<boolean> =>
    fetch(`http://127.0.0.1:${PORT}/api/health`).then(
      ({ ok }) => ok,
      () => false,
    );
  async function startOnce(): Promise<number> {
    await using server = astrolabe(['start'], { ASTROLABE_DATA_DIR: folder.path, PORT });
    return await secondsOf(async () => {
      while (!(await isServing())) {
        if (!server.isRunning) throw new Error(server.output);
        await sleep(20);
      }
    });
  }
  const first = await startOnce();
  const later = median([await startOnce(), await startOnce(), await startOnce()]);
  return {
    summary: `the first start serves after ${show(first)} s, and a later one after ${show(later)} s (target 3 s)`,
    holds: later <= 3,
  };
}
