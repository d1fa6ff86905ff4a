import { loadConfig } from '#config';
import { startWorker } from '../../../worker/src/main.ts';
import { runRole } from './role.ts';

export async function worker(): Promise<void> {
  await runRole(loadConfig(), startWorker);
}
