// The whole product, with real workers that are killed and a real sshd whose link is cut.
import { existsSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { range } from 'es-toolkit';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { SANDBOX } from '#contract';
import { sandboxFault } from '#experiments';
import {
  addHost,
  type Child,
  hasSshd,
  playExperimenter,
  processesWith,
  type ProcessLab,
  startProcessLab,
  startSshServer,
} from '#testkit';
import { eventually, newTopic } from './topic.ts';

const STEPS = 9;

/** Prints a metric for each step, but waits halfway through every third line until a file lets it go on. */
const PROGRAM = `
while [ -e "$ASTROLABE_WORKSPACE/hold" ]; do sleep 0.1; done
[ "$1" = --smoke ] && exit
env > "$ASTROLABE_WORKSPACE/environment"
setsid sleep 600 &
for step in $(seq ${STEPS}); do
  printf 'ASTROLABE_METRIC {"name": "accuracy", "condition": "hidden_layer", "step": %s, "value": 0.' $step
  until ((step % 3)) || [ -e "$ASTROLABE_WORKSPACE/go-$step" ]; do sleep 0.1; done
  echo "$step}"
done
echo "$ASTROLABE_FOLDER" >> "$ASTROLABE_WORKSPACE/finished"
`;

/** Stands before the host's Python, and holds back the answer to the launch of a job that has a hold file. */
const SLOW_PYTHON = `#!/bin/bash
/usr/bin/python3 "$@" || exit
[ "$1" = -I ] || exit 0
for job in ~/astrolabe/*/jobs/*; do
  while [ -e "$job/started" ] && [ -e ~/"hold-\${job##*/}" ]; do sleep 0.1; done
done`;

let lab: ProcessLab;
let worker: Child;

beforeAll(async () => {
  lab = await startProcessLab();
  playExperimenter(lab.model, { files: { 'run.sh': PROGRAM }, rounds: 1 });
  [, worker] = await Promise.all([lab.spawnApi(), lab.spawnWorker()]);
});
afterAll(() => lab?.stop());

async function killWorker(meanwhile?: () => Promise<unknown>) {
  await worker.kill();
  await meanwhile?.();
  worker = await lab.spawnWorker();
}

/** `folder` is where the place keeps its workspaces. */
async function start(host_id: string, folder: string, { holdsTrial = false } = {}) {
  const experiment = await (await newTopic(lab.admin, host_id)).start({ seeds: 1 });
  const file = (path: string) => join(folder, experiment.id, path);
  const points = async () => (await experiment.curves('accuracy')).map((curve) => curve.points);
  const upTo = (last: number) => range(1, last + 1).map((step) => [step, step / 10]);
  await experiment.settled();
  if (holdsTrial) await writeFile(file('files/hold'), '');
  await experiment.approve();
  return {
    ...experiment,
    file,
    launches: (job: string) => eventually(() => existsSync(file(`jobs/${job}/started`))).toBe(true),
    processes: () => processesWith(`${experiment.id}/jobs/`),
    goPast: (...steps: number[]) => Promise.all(steps.map((step) => writeFile(file(`files/go-${step}`), ''))),
    reaches: (step: number) => eventually(points).toEqual([upTo(step)]),
    async expectWhole() {
      expect(await experiment.settled()).toMatchObject({ status: 'done', finish_reason: 'stop' });
      expect(await points()).toEqual([upTo(STEPS), upTo(STEPS)]);
      expect(await readFile(file('files/finished'), 'utf8')).toBe('round-1\nround-1-seed-1\n');
      const environment = await readFile(file('files/environment'), 'utf8');
      expect(environment).toContain('ASTROLABE_SEED=1');
      expect(environment).not.toMatch(/OPENAI|DATABASE_URL|SECRET|SSH_AUTH_SOCK/);
      await eventually(() => processesWith(`${experiment.id}/jobs/`)).toEqual([]);
    },
  };
}

describe.skipIf(!hasSshd)('an experiment on an SSH host', { timeout: 180_000 }, () => {
  async function newHost() {
    const server = await startSshServer();
    onTestFinished(() => server[Symbol.asyncDispose]());
    const setup_line = 'echo "$ASTROLABE_JOB" >> ~/launches';
    const host = await addHost(lab.admin, server, { name: server.home, setup_line });
    const jobsLaunched = async () =>
      (await readFile(join(server.home, 'launches'), 'utf8'))
        .split('\n')
        .filter(Boolean)
        .map((mark) => basename(dirname(mark)));
    return { server, host, jobsLaunched, folder: join(server.home, 'astrolabe') };
  }

  test('launches each job once and keeps each metric once, whenever the worker dies or the link is cut', async () => {
    const { server, host, jobsLaunched, folder } = await newHost();
    const [install, trial, round] = ['trial-1-1-install', 'trial-1-1', 'round-1'];
    const hold = (job: string) => join(server.home, `hold-${job}`);
    await writeFile(join(server.home, 'bin/python3'), SLOW_PYTHON, { mode: 0o755 });
    await Promise.all([install, trial, round].map((job) => writeFile(hold(job), '')));
    const experiment = await start(host.id, folder);
    async function cutLink(meanwhile: () => Promise<unknown>) {
      const warnings = async () => (await experiment.terminal()).split('cannot be reached').length;
      const before = await warnings();
      server.cut();
      await eventually(warnings).toBe(before + 1);
      await meanwhile();
      server.restore();
    }

    // Each of these jobs has started, and the worker has not heard so.
    await experiment.launches(install);
    await killWorker(() => rm(hold(install)));
    await experiment.launches(trial);
    await cutLink(() => rm(hold(trial)));
    await experiment.launches(round);
    await cutLink(() => rm(hold(round)));

    await experiment.reaches(2);
    await killWorker(() => experiment.goPast(3));
    await experiment.reaches(5);
    await cutLink(() => experiment.goPast(6, 9));

    await experiment.expectWhole();
    expect(await jobsLaunched()).toEqual([install, trial, round, 'round-1-seed-1']);
    expect((await experiment.terminal()).match(/had been launched already/g)).toHaveLength(3);
  });

  test('pauses for a changed host key and for a reboot, and a cancel while the host is away follows it back', async () => {
    const { server, host, jobsLaunched, folder } = await newHost();
    const experiment = await start(host.id, folder);
    const resume = () => lab.admin.api('POST /voyages/:id/resume', { params: experiment.params });
    const pausedFor = (words: string) => ({ status: 'paused_error', status_reason: expect.stringContaining(words) });
    await experiment.reaches(2);

    await server.changeHostKey();
    const fingerprint = await server.fingerprint();
    expect(await experiment.settled()).toMatchObject(pausedFor(`has changed, to ${fingerprint}`));
    expect(server.logins()).toBe(0);
    await experiment.goPast(3);
    await lab.admin.api('PUT /hosts/:id/host-key', { params: host, body: { hop: 'host', fingerprint } });
    await resume();
    await experiment.reaches(5);

    await server.reboot();
    expect(await experiment.settled()).toMatchObject(pausedFor('the host was restarted'));
    await resume();
    await eventually(async () => (await jobsLaunched()).slice(2)).toEqual(['round-1', 'round-1-try-2']);

    server.cut();
    await lab.admin.api('POST /voyages/:id/cancel', { params: experiment.params });
    await lab.admin.api('DELETE /voyages/:id', { params: experiment.params });
    const pendingStops = async () =>
      (await lab.admin.api('GET /hosts')).items.find(({ id }) => id === host.id)!.pending_stops;
    expect(await pendingStops()).toBe(1);
    expect(await experiment.processes()).not.toEqual([]);
    await killWorker();
    server.restore();
    await eventually(pendingStops).toBe(0);
    expect(await experiment.processes()).toEqual([]);
  });
});

describe.skipIf(await sandboxFault())('an experiment in the sandbox', () => {
  test('runs on while the worker is dead, and one that is out of time ends without it', async () => {
    const limitTo = (max_hours: number) => lab.admin.api('PUT /admin/sandbox', { body: { enabled: true, max_hours } });
    await limitTo(1);
    const folder = join(lab.config.data_dir, 'sandbox');
    const patient = await start(SANDBOX, folder);
    await patient.reaches(2);
    const hurried = await start(SANDBOX, folder, { holdsTrial: true });
    await hurried.launches('trial-1-1');
    await limitTo(2 / 3600);
    await rm(hurried.file('files/hold'));
    await hurried.launches('round-1');
    await limitTo(1);

    await killWorker(async () => {
      await patient.goPast(3, 6, 9);
      await eventually(() => existsSync(patient.file('files/finished'))).toBe(true);
      await eventually(hurried.processes).toEqual([]);
      await hurried.goPast(3, 6, 9);
    });

    await patient.expectWhole();
    await hurried.settled();
    expect((await hurried.show()).rounds[0]!.job).toMatchObject({ status: 'timed_out' });
  });
});
