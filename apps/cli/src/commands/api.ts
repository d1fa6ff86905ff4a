import { loadConfig } from '#config';
import { firstAdminLink } from '#lab';
import { startApi } from '../../../api/src/main.ts';
import { availablePort } from '../ports.ts';
import { runRole } from './role.ts';

export async function api(): Promise<void> {
  const given = loadConfig();
  await runRole(
    loadConfig({ ...process.env, PORT: `${await availablePort(given.host, given.port)}` }),
    async (config) => {
      const running = await startApi(config);
      const link = await firstAdminLink(running.engine.db, config);
      const lines = [`Astrolabe is running at ${config.public_url}`];
      if (link) lines.push(`Create the admin account with this one-time link: ${link}`);
      const monitor = async (): Promise<Disposable> => (await import('../monitoring/api.ts')).monitorApi(running);
      return { greeting: lines.join('\n'), monitor, stop: running.stop };
    },
  );
}
