import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, realpathSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { Readable } from 'node:stream';
import { noop } from 'es-toolkit';
import type { Config } from '#config';
import { conflict, type FieldProblem, invalid, type Sandbox, SandboxSettings } from '#contract';
import { type Queries, sql, toJson } from '#db';
import { bubblewrapFault, confined, isWithin, SYSTEM_PATH } from './bubblewrap.ts';
import { BOOTSTRAP, collect, type Transport } from './runner.ts';
import type { Site } from './site.ts';
import { PlaceError } from './workspace.ts';

const KEY = 'sandbox';
/** The database usually shares the disk. */
const SPARE_DISK_MB = 256;
/** These would show the server's processes, devices or sockets, or take the place of the sandbox's own folders. */
const RESERVED = ['/proc', '/sys', '/dev', '/run', '/etc'];
const OWN_FOLDERS = ['/work', '/tmp'];

export const SANDBOX_OFF = 'The sandbox is turned off. An admin can turn it on.';

export const sandboxFolder = (config: Config): string => join(config.data_dir, 'sandbox');

export async function sandboxSettings(db: Queries): Promise<SandboxSettings> {
  const saved = await db.row<{ value: unknown }>(sql`select value from settings where key = ${KEY}`);
  return SandboxSettings.parse(saved?.value ?? {});
}

/** Null if the sandbox can work on this machine; else why not. */
export async function sandboxFault(): Promise<string | null> {
  const hasPython = SYSTEM_PATH.split(':').some((folder) => existsSync(join(folder, 'python3')));
  return (await bubblewrapFault()) ?? (hasPython ? null : 'python3 is not installed.');
}

export async function showSandbox(db: Queries): Promise<Sandbox> {
  return { ...(await sandboxSettings(db)), fault: await sandboxFault() };
}

function whyNotShown(config: Config, path: string): string | undefined {
  if (!isAbsolute(path)) return 'must be a full path, starting with /';
  if (!existsSync(path)) return 'does not exist on the server';
  const data = realpathSync(config.data_dir);
  for (const shown of [resolve(path), realpathSync(path)]) {
    if (isWithin(shown, data) || isWithin(data, shown)) return "would show the server's data folder";
    if (isWithin(shown, process.cwd()) && existsSync('.env')) return "would show the server's .env file";
    if (RESERVED.some((reserved) => isWithin(reserved, shown)) || OWN_FOLDERS.includes(shown)) {
      return 'is a system folder';
    }
  }
  return isWithin('/work', resolve(path)) ? 'is under /work, where the sandbox has its own folder' : undefined;
}

function problemsOf(config: Config, { datasets, python_environment }: SandboxSettings): FieldProblem[] {
  const paths = datasets.map((path) => ({ field: 'datasets', path }));
  if (python_environment) {
    paths.push({ field: 'python_environment', path: python_environment });
    paths.push({ field: 'python_environment', path: `${python_environment}/bin/python3` });
  }
  return paths.flatMap(({ field, path }) => {
    const why = whyNotShown(config, path);
    return why ? [{ field, message: `${path} ${why}` }] : [];
  });
}

export async function changeSandbox(db: Queries, config: Config, settings: SandboxSettings): Promise<Sandbox> {
  const fault = await sandboxFault();
  if (settings.enabled && fault) throw conflict('SANDBOX_UNAVAILABLE', `The sandbox cannot work here: ${fault}`);
  const problems = problemsOf(config, settings);
  if (problems.length) throw invalid(...problems);
  await db.execute(sql`insert into settings (key, value) values (${KEY}, ${toJson(settings)})
    on conflict (key) do update set value = excluded.value`);
  return { ...settings, fault };
}

/** The runner stays outside the sandbox, with none of the server's environment, and starts jobs inside it. */
const onThisMachine: Transport = async (input, { max_bytes, timeout_ms }) => {
  const child = spawn('python3', ['-I', '-S', '-c', BOOTSTRAP], {
    env: { PATH: SYSTEM_PATH, LANG: 'C.UTF-8' },
    timeout: timeout_ms,
  });
  const [stdout, stderr] = [collect(child.stdout, max_bytes), collect(child.stderr, max_bytes)];
  Readable.from(input).pipe(child.stdin).on('error', noop);
  const [code] = await once(child, 'close').catch((error: Error) => {
    throw new PlaceError('no_python', `python3 could not be started on the server: ${error.message}`);
  });
  if (code === null) throw new PlaceError('unreachable', 'The sandbox did not answer.');
  return { code: code as number, stdout: stdout(), stderr: stderr() };
};

/** While it is off, jobs that run already can still be followed and stopped. */
export function sandboxSite(config: Config, settings: SandboxSettings): Site {
  const { enabled, network, memory_mb, max_hours, datasets, python_environment } = settings;
  return {
    transport: onThisMachine,
    folder: sandboxFolder(config),
    setup_line: '',
    allowed_gpus: null,
    limits: { memory_mb, seconds: max_hours * 3600, spare_disk_mb: SPARE_DISK_MB },
    confine({ argv, env }, root) {
      if (!enabled) throw new PlaceError('unavailable', SANDBOX_OFF);
      const confinement = {
        folder: join(root, 'files'),
        readable: python_environment ? [...datasets, python_environment] : datasets,
        hidden: [config.data_dir, ...(existsSync('.env') ? [process.cwd()] : [])],
        network,
        scratch_mb: Math.ceil(memory_mb / 2),
        env: {
          HOME: '/work',
          USER: 'sandbox',
          PATH: python_environment ? `${python_environment}/bin:${SYSTEM_PATH}` : SYSTEM_PATH,
          ...(!network && { ASTROLABE_OFFLINE: '1' }),
        },
      };
      return { argv: ['bwrap', ...confined(confinement, argv)], env };
    },
  };
}
