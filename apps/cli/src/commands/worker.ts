import { loadConfig } from '#config';
import { startWorker } from '../../../worker/src/main.ts';
import { startWatchdog } from '../watchdog.ts';
import { runRole } from './role.ts';

export async function worker(): Promise<void> {
  startWatchdog();
  await runRole(loadConfig(), async (config) => {
    const running = await startWorker(config);
    const monitor = async (): Promise<Disposable> => (await import('../monitoring/worker.ts')).monitorWorker(running);
    return { monitor, stop: running.stop };
  });
}
