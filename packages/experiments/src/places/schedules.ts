import { execFile } from 'node:child_process';
import { glob, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { Id } from '#contract';
import { sql } from '#db';
import { defineSchedule } from '#engine';
import { eraseRemovedHosts } from './hosts.ts';
import { claimStops, forgetJobs, hasLeftovers, postponeStop } from './jobs.ts';
import { places } from './places.ts';
import { sandboxFolder } from './sandbox.ts';
import { PlaceError } from './workspace.ts';

/** Refused logins in quick succession would get the server banned. Changing the host tries again at once. */
const RETRY_SECONDS = { unreachable: 3, refused: 900 };
const SANDBOX_DAYS = 30;

/** Stops the jobs of tasks that have ended, and those that could not be stopped when it was asked. */
export const stopUnwantedJobs = defineSchedule({
  name: 'stop_unwanted_jobs',
  every_seconds: 5,
  async run(host) {
    const { db } = host;
    if (!(await hasLeftovers(db))) return;
    const stops = (await claimStops(db)).map(async (job) => {
      try {
        await host.use(places).workspace(job).stop(job.name);
      } catch (error) {
        if (!(error instanceof PlaceError)) throw error;
        await postponeStop(db, job, RETRY_SECONDS[error.problem === 'unreachable' ? 'unreachable' : 'refused']);
      }
    });
    await Promise.all(stops);
    await forgetJobs(db);
    await eraseRemovedHosts(db);
  },
});

export const oldSandboxFolders = defineSchedule({
  name: 'old_sandbox_folders',
  cron: '50 3 * * *',
  async run({ db, config }) {
    const cwd = sandboxFolder(config);
    const names = (await Array.fromAsync(glob('*', { cwd }))).filter((name) => Id.safeParse(name).success);
    const old = await db.rows<{ id: string }>(sql`select id from unnest(${names}::uuid[]) folder (id)
      where not exists (select from place_jobs where run_id = folder.id and not ended)
      and not exists (select from voyage_runs run where run.id = folder.id
        and coalesce(finished_at, now()) > now() - make_interval(days => ${SANDBOX_DAYS}))`);
    for (const { id } of old) {
      // A job may have left folders that are locked even to us.
      await promisify(execFile)('chmod', ['-R', 'u+rwX', id], { cwd });
      await rm(join(cwd, id), { recursive: true });
    }
  },
});
