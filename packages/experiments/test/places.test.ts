import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { SANDBOX, type Sent, type SshHost } from '#contract';
import { sql } from '#db';
import type { Host } from '#engine';
import { type Job, type JobState, oldSandboxFolders, Places, sandboxFault, type Workspace } from '#experiments';
import { addHost, hasSshd, type Member, processesWith, type SshServer, startSshServer, useLab } from '#testkit';

const hasSandbox = !(await sandboxFault());
const lab = useLab({ model: false });
let places: Places;
let server: SshServer;
let owner: Member;
let host: SshHost;
let outside: string;

const setSandbox = (body: Sent<'PUT /admin/sandbox', 'body'> = {}) =>
  lab.admin.api('PUT /admin/sandbox', { body: { enabled: true, ...body } });

beforeAll(async () => {
  places = new Places(lab);
  owner = await lab.addUser();
  outside = await mkdtemp(join(tmpdir(), 'astrolabe-outside-'));
  await writeFile(join(outside, 'note.txt'), 'not for jobs');
  if (!hasSshd) return;
  server = await startSshServer();
  host = await addHost(owner, server);
});
afterAll(async () => {
  places[Symbol.dispose]();
  await server?.[Symbol.asyncDispose]();
  await rm(outside, { recursive: true });
});

/** The workspace of a task that waits at a gate. */
async function open(host_id: string, { api } = owner) {
  const project = await api('POST /projects', { body: { name: 'Compute' } });
  const { id } = await api('POST /voyages', { body: { kind: 'demo', goal: 'Wait', project_id: project.id } });
  const cancel = () => api('POST /voyages/:id/cancel', { params: { id } });
  const processes = () => processesWith(`${id}/jobs/`);
  return { ...places.workspace({ host_id, run_id: id }), id, cancel, processes };
}

const job = (name: string, more?: Partial<Job>): Job => ({ name, command: 'run', folder: name, seconds: 120, ...more });

async function start(workspace: Workspace, name: string, script: string, more?: Partial<Job>) {
  await workspace.put([{ path: `${name}/run.sh`, content: script }]);
  await workspace.launch(job(name, more));
}

async function follow(workspace: Workspace, name: string): Promise<{ log: string; state: JobState }> {
  let log = Buffer.alloc(0);
  for (;;) {
    const { bytes, state } = await workspace.read(name, log.length, { wait_seconds: 5 });
    log = Buffer.concat([log, bytes]);
    if (state.status !== 'running') return { log: log.toString(), state };
  }
}

async function run(workspace: Workspace, name: string, script: string, more?: Partial<Job>) {
  await start(workspace, name, script, more);
  return follow(workspace, name);
}

const prints = (workspace: Workspace, name: string, text: string) =>
  expect.poll(async () => String((await workspace.read(name, 0)).bytes), { interval: 200 }).toContain(text);

const STRAYS = 'setsid sleep 600 & (setsid sleep 600 &) ; echo began';
const LINGERS = `${STRAYS}; sleep 600`;

for (const [place, isPossible] of [['an SSH host', hasSshd] as const, ['the sandbox', hasSandbox] as const]) {
  describe.skipIf(!isPossible)(`a job on ${place}`, () => {
    let workspace: Awaited<ReturnType<typeof open>>;
    beforeAll(async () => {
      if (place === 'the sandbox') await setSandbox();
      workspace = await open(place === 'the sandbox' ? SANDBOX : host.id);
    });

    test('is launched once, however often that is asked, and gets odd names and values as they are', async () => {
      const odd = `it's "$(touch made)" 实验`;
      const first = job('first', { folder: odd, command: 'smoke', env: { ASTROLABE_SEED: odd } });
      const script = 'echo x >> launches; echo "$1 $ASTROLABE_SEED"; echo oops >&2; exit 3';
      await workspace.put([{ path: `${odd}/run.sh`, content: script }]);
      expect((await workspace.read('first', 0)).state).toEqual({ status: 'absent' });

      await Promise.all([workspace.launch(first), workspace.launch(first), workspace.launch(first)]);
      const ended = await follow(workspace, 'first');
      await workspace.launch(first);

      expect(ended).toMatchObject({ log: `--smoke ${odd}\noops\n`, state: { status: 'exited', code: 3 } });
      expect(await follow(workspace, 'first')).toEqual(ended);
      expect((await workspace.list('')).files).toEqual([
        { path: `${odd}/launches`, size: 2 },
        { path: `${odd}/run.sh`, size: script.length },
      ]);
      const piece = await workspace.read('first', 2, { max_bytes: 5 });
      expect(piece).toEqual({ bytes: Buffer.from('smoke'), more: true, state: { status: 'running' } });
    });

    test('leaves no process behind when it ends, runs out of time, or is stopped', async () => {
      await start(workspace, 'stopped', LINGERS);
      await prints(workspace, 'stopped', 'began');
      expect((await workspace.processes()).length).toBeGreaterThanOrEqual(3);
      await workspace.stop('stopped');
      const [ended, late] = await Promise.all([
        run(workspace, 'ended', STRAYS),
        run(workspace, 'late', LINGERS, { seconds: 1 }),
      ]);

      expect(ended.state).toMatchObject({ status: 'exited', code: 0 });
      expect(late.state.status).toBe('timed_out');
      expect((await follow(workspace, 'stopped')).state.status).toBe('stopped');
      expect(await workspace.processes()).toEqual([]);
    });

    test('never starts if the stop overtook the launch', async () => {
      await workspace.stop('overtaken');
      expect(await run(workspace, 'overtaken', 'echo ran')).toMatchObject({ log: '', state: { status: 'stopped' } });
    });

    test('cannot lead us out of its folder, nor make us wait or load a huge file', async () => {
      const script = `ln -s ${outside} out; ln -s ${outside}/note.txt note; mkfifo pipe; truncate -s 5G huge; printf '\\0\\377' > bin`;
      await run(workspace, 'links', script);

      const { files } = await workspace.list('links');
      expect(files.map(({ path }) => path)).toEqual(['links/bin', 'links/huge', 'links/run.sh']);
      expect((await workspace.list('links/out')).files).toEqual([]);
      for (const path of ['out/note.txt', 'note', 'pipe', 'huge']) {
        expect(await workspace.fetch(`links/${path}`, 1000)).toBeNull();
      }
      expect(await workspace.fetch('links/bin', 2)).toEqual(Buffer.from([0, 255]));

      await workspace.put(['links/note', 'links/out/note.txt'].map((path) => ({ path, content: 'new' })));
      expect(String(await workspace.fetch('links/out/note.txt', 10))).toBe('new');
      expect(await readFile(join(outside, 'note.txt'), 'utf8')).toBe('not for jobs');
      for (const path of ['../up', '/etc/x', 'a/../../b', 'a\0b']) {
        await expect(workspace.put([{ path, content: '' }])).rejects.toThrow("leaves the experiment's folder");
      }
    });

    test('has an environment of its own, and a requirement that cannot be met fails the installation', async () => {
      await workspace.put([
        { path: 'plain/requirements.txt', content: '# nothing\n' },
        { path: 'plain/venv.py', content: 'raise SystemExit("imported by mistake")' },
        { path: 'needy/requirements.txt', content: '--no-index\nastrolabe-absent-package\n' },
      ]);
      await workspace.launch(job('install', { command: 'install', folder: 'plain' }));
      expect((await follow(workspace, 'install')).state).toMatchObject({ code: 0 });
      expect((await run(workspace, 'which', 'python -c "import sys; print(sys.prefix)"')).log).toMatch(/\/\.venv\n$/);

      await workspace.launch(job('needy', { command: 'install' }));
      const { log, state } = await follow(workspace, 'needy');
      expect(state).toMatchObject({ code: 1 });
      expect(log).toContain('astrolabe-absent-package');
    });
  });
}

describe.skipIf(!hasSandbox)('the sandbox', () => {
  test("shows code a listed dataset, read-only, but not the data folder, the server's environment or its ports", async () => {
    vi.stubEnv('SERVER_PASSWORD', 'hunter2');
    const dataset = join(outside, 'dataset');
    await mkdir(dataset);
    await writeFile(join(dataset, 'train.csv'), 'x,y\r\n1,2');
    await writeFile(join(lab.config.data_dir, 'private.txt'), 'private');
    await using listener = createServer((socket) => socket.end()).listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const attempts = {
      dataset: `cat ${dataset}/train.csv`,
      write_dataset: `touch ${dataset}/new`,
      beside_dataset: `cat ${outside}/note.txt`,
      data_folder: `ls ${lab.config.data_dir}`,
      environment: 'cat /proc/*/environ | grep -a hunter2',
      write_system: 'test -w /usr',
      port: `exec 3<>/dev/tcp/127.0.0.1/${(listener.address() as AddressInfo).port}`,
    };
    const script = Object.entries(attempts).map(([name, line]) => `(${line}) >/dev/null 2>&1 && echo ${name}`);
    const workspace = await open(SANDBOX);

    await setSandbox({ datasets: [dataset] });
    expect((await run(workspace, 'closed', script.join('\n'))).log).toBe('dataset\n');
    expect(await workspace.probe([dataset, outside + '/note.txt'])).toMatchObject({
      can_install: false,
      listings: [`${dataset}/ (1 entries)\n  train.csv (8 bytes, first line: x,y)`],
      missing_paths: [outside + '/note.txt'],
    });
    await setSandbox({ network: true });
    expect((await run(workspace, 'open', script.join('\n'))).log).toBe('port\n');
    expect(await readdir(dataset)).toEqual(['train.csv']);
  });

  test("holds jobs to the admin's limits, counting the memory of all their processes", async () => {
    const workspace = await open(SANDBOX);
    await setSandbox({ memory_mb: 64 });
    const hog = `python3 -c 'import time; held = b"x" * 30_000_000; time.sleep(600)' &`;
    expect((await run(workspace, 'hungry', `${hog} ${hog} ${hog} wait`)).state.status).toBe('out_of_memory');
    await setSandbox({ max_hours: 0.0001 });
    expect((await run(workspace, 'slow', LINGERS)).state.status).toBe('timed_out');
    expect(await workspace.processes()).toEqual([]);
  });

  test('keeps the metrics and the end of a log that outgrows its limit', async () => {
    await setSandbox();
    const workspace = await open(SANDBOX);
    const flood = 'head -c 60000000 /dev/zero; echo';
    const metric = (step: number) => `echo 'ASTROLABE_METRIC ${step}'`;
    await start(workspace, 'loud', [flood, flood, metric(1), flood, metric(2), 'echo last words'].join('\n'));
    await expect
      .poll(async () => (await workspace.read('loud', 2 ** 30, { wait_seconds: 5 })).state.status)
      .toBe('exited');

    const end = await workspace.read('loud', 100 * 2 ** 20);
    expect(end.more).toBe(false);
    expect(String(end.bytes).match(/ASTROLABE_METRIC \d|last words/g)).toEqual([
      'ASTROLABE_METRIC 1',
      'ASTROLABE_METRIC 2',
      'last words',
    ]);
  });

  test("deletes a deleted task's folder, locked parts too, and keeps a live one's", async () => {
    await setSandbox();
    const [gone, live] = [await open(SANDBOX), await open(SANDBOX)];
    await run(gone, 'locks', `mkdir -p a/b; chmod 0 a; ln -s ${outside} out`);
    await live.put([{ path: 'kept', content: '' }]);
    await gone.cancel();
    await owner.api('DELETE /voyages/:id', { params: { id: gone.id } });

    await oldSandboxFolders.run(lab as unknown as Host, new Date(), new AbortController().signal);
    const folders = await readdir(join(lab.config.data_dir, 'sandbox'));
    expect([folders.includes(gone.id), folders.includes(live.id)]).toEqual([false, true]);
    expect(await readdir(outside)).toContain('note.txt');
  });

  test('refuses datasets that would show too much, and starts nothing while it is off', async () => {
    for (const path of ['/', tmpdir(), lab.config.data_dir, '/proc/self', '/etc', join(outside, 'missing')]) {
      await expect(setSandbox({ datasets: [path] })).rejects.toMatchObject({ details: [{ field: 'datasets' }] });
    }
    await setSandbox();
    const workspace = await open(SANDBOX);
    await start(workspace, 'before', LINGERS);
    await prints(workspace, 'before', 'began');
    expect((await lab.admin.api('GET /places')).items).toMatchObject([{ id: SANDBOX }]);

    await setSandbox({ enabled: false });
    expect((await lab.admin.api('GET /places')).items).toEqual([]);
    await expect(workspace.launch(job('after'))).rejects.toMatchObject({ problem: 'unavailable' });
    await workspace.cancel();
    await expect.poll(workspace.processes, { interval: 300 }).toEqual([]);
  });
});

describe.skipIf(!hasSshd)('an SSH host', () => {
  const tryHost = ({ id }: SshHost) => owner.api('POST /hosts/:id/test', { params: { id } });
  const change = ({ id, name }: SshHost, settings: Partial<Sent<'PUT /hosts/:id', 'body'>>) =>
    owner.api('PUT /hosts/:id', { params: { id }, body: { ...server.settings, name, ...settings } });
  const confirm = ({ id }: SshHost, { hop, fingerprint }: Sent<'PUT /hosts/:id/host-key', 'body'>) =>
    owner.api('PUT /hosts/:id/host-key', { params: { id }, body: { hop, fingerprint } });
  const install = (name: string, script: string) =>
    writeFile(join(server.home, 'bin', name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

  test('is logged in to only once each hop has its key confirmed, with a key made for it', async () => {
    await using gateway = await startSshServer();
    const { address, port, username, private_key } = gateway.settings;
    const jump = { address, port, username, private_key };
    const added = await owner.api('POST /hosts', {
      body: { ...server.settings, name: 'Behind', private_key: undefined, jump },
    });

    const first = await tryHost(added);
    expect(first.problem).toBe('host_key_unconfirmed');
    expect(first.offered_key).toEqual({ hop: 'jump', type: 'ssh-ed25519', fingerprint: await gateway.fingerprint() });
    expect(gateway.logins()).toBe(0);
    await confirm(added, first.offered_key!);
    const second = await tryHost(added);
    expect(second.offered_key).toMatchObject({ hop: 'host', fingerprint: await server.fingerprint() });
    await confirm(added, second.offered_key!);
    expect((await tryHost(added)).problem).toBe('login_refused');

    await server.authorize(added.public_key);
    expect((await tryHost(added)).machine?.python).toMatch(/^3\./);
    const workspace = await open(added.id);
    await start(workspace, 'far', 'sleep 1; echo arrived');
    void gateway.cutAfter(1000);
    await expect(workspace.read('far', 0, { wait_seconds: 5 })).rejects.toMatchObject({ problem: 'unreachable' });
    expect((await tryHost(added)).problem).toBe('unreachable');
    gateway.restore();
    expect((await follow(workspace, 'far')).log).toBe('arrived\n');

    const moved = await change(added, { private_key: undefined, jump: { address: 'localhost', port, username } });
    expect(moved).toMatchObject({ public_key: added.public_key, host_key: second.offered_key!.fingerprint });
    expect(moved.jump).toMatchObject({ public_key: added.jump!.public_key, host_key: null });
  });

  test("is not connected to on one of the server's own ports, unless the admin allows that", async () => {
    using strict = new Places({ db: lab.db, config: { ...lab.config, ssh_networks: [] } });
    const logins = server.logins();
    expect((await strict.testHost({ id: host.id, user_id: owner.id })).message).toContain('ASTROLABE_SSH_NETWORKS');
    expect(server.logins()).toBe(logins);
  });

  test('takes keys as people have them, stores them encrypted, and says what is wrong with others', async () => {
    const keygen = async (name: string, ...options: string[]) => {
      execFileSync('ssh-keygen', ['-q', '-f', join(outside, name), ...options]);
      const [secret, open] = [
        await readFile(join(outside, name), 'utf8'),
        await readFile(join(outside, `${name}.pub`), 'utf8'),
      ];
      return { secret, open, line: `${open.split(' ', 2).join(' ')} astrolabe` };
    };
    const locked = await keygen('locked', '-t', 'ed25519', '-a', '1', '-N', 'open sesame');
    const old = await keygen('old', '-t', 'ecdsa', '-m', 'PEM', '-N', 'open sesame');
    const keyed = await addHost(owner, server, { name: 'Keyed' });
    const passphrase = 'open sesame';
    const plain = server.settings.private_key;
    const refusal = (field: string, words: string) => ({
      details: [{ field, message: expect.stringContaining(words) }],
    });

    await expect(change(keyed, { private_key: locked.secret })).rejects.toMatchObject(refusal('passphrase', 'needed'));
    for (const { secret } of [locked, old]) {
      const wrong = change(keyed, { private_key: secret, passphrase: 'wrong' });
      await expect(wrong).rejects.toMatchObject(refusal('passphrase', 'is not'));
    }
    await expect(change(keyed, { private_key: locked.open })).rejects.toMatchObject(refusal('private_key', 'public'));
    await expect(change(keyed, { private_key: 'id_rsa' })).rejects.toMatchObject(refusal('private_key', 'ssh-keygen'));
    await expect(change(keyed, { name: host.name })).rejects.toMatchObject(refusal('name', 'another'));

    const damaged = fc.tuple(fc.constantFrom(plain, old.secret), fc.nat(400), fc.string({ maxLength: 8 }), fc.nat(80));
    const isTakenOrRefused = fc.asyncProperty(damaged, async ([key, at, put, cut]) => {
      const private_key = key.slice(0, at) + put + key.slice(at + cut);
      await change(keyed, { private_key, passphrase }).catch((error) => expect(error).toMatchObject({ status: 400 }));
    });
    await fc.assert(isTakenOrRefused, { seed: 7, numRuns: 40 });

    expect((await change(keyed, { private_key: old.secret, passphrase })).public_key).toBe(old.line);
    for (const lineEnd of ['\r\n', ' ', '\n\n    ']) {
      const private_key = `\uFEFF${locked.secret.replaceAll('\n', lineEnd)}`;
      expect((await change(keyed, { private_key, passphrase })).public_key).toBe(locked.line);
    }
    await server.authorize(locked.open);
    expect((await tryHost(keyed)).problem).toBeNull();
    const stored = JSON.stringify([await lab.db.rows(sql`select * from ssh_hosts`), await owner.api('GET /hosts')]);
    expect(stored).not.toMatch(/PRIVATE KEY|sesame/);
    await expect(lab.admin.api('POST /hosts/:id/test', { params: keyed })).rejects.toMatchObject({ status: 404 });
  });

  test("gives jobs the owner's set-up line and only the allowed GPUs, and refuses a Slurm login node", async () => {
    await install(
      'nvidia-smi',
      "printf '0, 81920, 4, 0, A100\\n1, 81920, 60000, 97, A100\\n2, 81920, 4, [N/A], A100\\n'",
    );
    await writeFile(join(server.home, '.bashrc'), 'echo Welcome');
    const setup_line = 'export PATH=~/bin:$PATH FLAVOUR=mine CUDA_VISIBLE_DEVICES=0; cd /';
    const gpuHost = await addHost(owner, server, { name: 'GPUs', allowed_gpus: [1, 2], setup_line });
    const [workspace, other] = [await open(gpuHost.id), await open(gpuHost.id)];
    const free = async () => (await other.probe()).gpus.map((gpu) => [gpu.index, gpu.free]);
    const script = 'echo "$FLAVOUR $CUDA_VISIBLE_DEVICES"';

    expect((await tryHost(gpuHost)).machine?.gpus).toHaveLength(3);
    expect((await run(workspace, 'all', script)).log).toMatch(/^mine 1,2$/m);
    await start(workspace, 'one', script, { gpus: [0, 2] });
    expect(await free()).toEqual([
      [1, false],
      [2, false],
    ]);
    expect((await follow(workspace, 'one')).log).toMatch(/^mine 2$/m);
    expect(await free()).toEqual([
      [1, false],
      [2, true],
    ]);

    await change(gpuHost, { setup_line: 'source /no/such/activate' });
    expect(await tryHost(gpuHost)).toMatchObject({
      problem: 'setup_failed',
      message: expect.stringContaining('/no/such'),
    });
    await install('sbatch', 'true');
    expect((await tryHost(host)).problem).toBe('slurm_login_node');
    expect((await run(await open(host.id), 'refused', 'echo trained')).log).toMatch(
      /^This is a Slurm login node[^\n]*\n$/,
    );
    await rm(join(server.home, 'bin/sbatch'));
  });

  test('keeps one login, and its job through a cut link; a reboot and a changed key are told as such', async () => {
    const workspace = await open(host.id);
    await start(workspace, 'long', LINGERS);
    const logins = server.logins();
    await Promise.all(Array.from({ length: 14 }, () => workspace.read('long', 0)));
    await prints(workspace, 'long', 'began');
    expect(server.logins()).toBe(logins);

    void server.cutAfter(200_000);
    const upload = workspace.put([{ path: 'long/run.sh', content: Buffer.alloc(1_000_000) }]);
    await expect(upload).rejects.toMatchObject({ problem: 'unreachable' });
    await expect(workspace.read('long', 0)).rejects.toMatchObject({ problem: 'unreachable' });
    server.restore();
    expect((await workspace.read('long', 0)).state.status).toBe('running');
    expect(String(await workspace.fetch('long/run.sh', 2_000_000))).toBe(LINGERS);

    await server.reboot();
    await server.changeHostKey();
    await expect(workspace.read('long', 0)).rejects.toMatchObject({ problem: 'host_key_changed' });
    expect(server.logins()).toBe(0);
    await confirm(host, (await tryHost(host)).offered_key!);
    await workspace.launch(job('long'));
    expect(await follow(workspace, 'long')).toEqual({ log: 'began\n', state: { status: 'lost' } });
  });

  test('ends a job on time while we are away, and on our return those of a deactivated owner, whose keys then go', async () => {
    const leaver = await lab.addUser();
    const [theirs, idle] = [await addHost(leaver, server), await addHost(leaver, server, { name: 'Idle' })];
    const [timed, cancelled] = [await open(theirs.id, leaver), await open(theirs.id, leaver)];
    const stored = ({ id }: SshHost) => lab.db.rows(sql`select from ssh_hosts where id = ${id}`);
    await start(cancelled, 'stubborn', `trap '' TERM; ${LINGERS}`);
    await start(timed, 'timed', `touch ${outside}/began; ${LINGERS}`, { seconds: 2 });
    server.cut();
    await expect(leaver.api('DELETE /hosts/:id', { params: theirs })).rejects.toMatchObject({ code: 'HOST_IN_USE' });
    await cancelled.cancel();
    expect((await leaver.api('GET /hosts')).items[1]).toMatchObject({ running_jobs: 1, pending_stops: 1 });
    await lab.admin.api('PATCH /admin/users/:id', { params: { id: leaver.id }, body: { active: false } });

    await expect.poll(() => existsSync(`${outside}/began`)).toBe(true);
    await expect.poll(timed.processes, { interval: 300 }).toEqual([]);
    await expect.poll(() => stored(idle), { interval: 300 }).toEqual([]);
    expect(await cancelled.processes()).not.toEqual([]);
    server.restore();
    await expect.poll(() => stored(theirs), { interval: 300 }).toEqual([]);
    expect(await cancelled.processes()).toEqual([]);
  });
});
