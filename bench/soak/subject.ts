import { mkdirSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sumBy } from 'es-toolkit';
import { sql } from '#db';
import { type Child, freePort, type ProcessLab } from '#testkit';
import { childProcesses, openDescriptors, residentMb, threads } from '../processes.ts';

const MB = 2 ** 20;

export interface Reading {
  resident_mb: number;
  heap_mb: number;
  /** All that must return to where it was. */
  held: Record<string, number>;
}

/** A process under watch, with a temporary folder and a name in PostgreSQL of its own. */
export interface Subject {
  name: string;
  child: Child;
  read(): Promise<Reading>;
  /** The heap after a full collection. */
  liveHeapMb(): Promise<number>;
  /** The warnings and errors that it has printed. */
  complaints(): string[];
}

export async function spawnSubject(lab: ProcessLab, name: 'API' | 'worker'): Promise<Subject> {
  const env = {
    TMPDIR: join(lab.config.data_dir, `tmp-${name}`),
    PGAPPNAME: name,
    ASTROLABE_METRICS_PORT: `${await freePort()}`,
    NODE_OPTIONS: `${process.env.NODE_OPTIONS ?? ''} --expose-gc --import=${import.meta.resolve('./probe.js')}`,
    NODE_DISABLE_COMPILE_CACHE: '1',
  };
  mkdirSync(env.TMPDIR);
  const child = await (name === 'API' ? lab.spawnApi(env) : lab.spawnWorker(env));
  const folders = [env.TMPDIR, ...(name === 'worker' ? [join(lab.config.data_dir, 'sandbox')] : [])];
  const greeting = child.output.length;
  let probes = 0;

  async function read(): Promise<Reading> {
    const metrics = await (await fetch(`http://127.0.0.1:${env.ASTROLABE_METRICS_PORT}/metrics`)).text();
    const total = (metric: string): number =>
      sumBy([...metrics.matchAll(new RegExp(`^${metric}(?:\\{.*\\})? (.*)`, 'gm'))], ([, value]) => Number(value));
    const connections = await lab.db.execute(
      sql`select from pg_stat_activity where datname = current_database() and application_name = ${name}`,
    );
    const held = {
      descriptors: openDescriptors(child),
      'database connections': connections,
      'child processes': childProcesses(child, folders),
      threads: threads(child),
      handles: total('nodejs_active_handles_total'),
      timers: total('nodejs_active_resources\\{type="Timeout"\\}'),
      'temporary files': readdirSync(env.TMPDIR).length,
      ...(name === 'API' ? { streams: total('astrolabe_event_streams') } : { tasks: total('astrolabe_worker_tasks') }),
    };
    return { resident_mb: residentMb(child), heap_mb: total('nodejs_heap_size_used_bytes') / MB, held };
  }

  async function liveHeapMb(): Promise<number> {
    process.kill(child.pid, 'SIGUSR2');
    const [, bytes] = await child.prints(new RegExp(`Probe ${++probes}: (\\d+) bytes`));
    return Number(bytes) / MB;
  }

  const complaints = (): string[] => child.output.slice(greeting).match(/^(?!Probe ).+/gm) ?? [];
  return { name, child, read, liveHeapMb, complaints };
}
