import { loadConfig } from '#config';
import { startWorker } from '../../../worker/src/main.ts';
import { startWatchdog } from '../watchdog.ts';
import { runRole } from './role.ts';

export async function worker(): Promise<void> {
  startWatchdog();
  await runRole(loadConfig(), startWorker);
}
