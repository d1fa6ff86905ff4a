// Writes this version's backup beside this file. Run it once for each release: every later version must finish its tasks.
import { join } from 'node:path';
import { sql } from '#db';
import { startProcessLab } from '#testkit';
import project from '../../../../package.json' with { type: 'json' };
import { buildServer } from '../../../../scripts/bundle.ts';
import { provideTestServer } from '../../../../scripts/test-setup.ts';
import { leaveUnfinished, tasksOf } from './unfinished-lab.ts';

await buildServer();
await using _server = await provideTestServer();
await using lab = await startProcessLab();
const [worker] = await Promise.all([lab.spawnWorker(), lab.spawnApi()]);
await leaveUnfinished(lab, () => worker.freeze());
await worker.kill();
await lab.db.execute(sql`update workers set host = 'worker'`);
console.table(await tasksOf(lab.admin.api), ['kind', 'status', 'goal']);

const backup = lab.run(['backup', join(import.meta.dirname, `${project.version}.tar.zst`)]);
process.exitCode = (await backup.exited) ?? 1;
console.log(backup.output);
