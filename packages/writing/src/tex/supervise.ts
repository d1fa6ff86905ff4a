import { spawn } from 'node:child_process';
import { addAbortListener, once } from 'node:events';
import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { attempt, sumBy } from 'es-toolkit';

const MAX_FOLDER_BYTES = 600 * 2 ** 20;
const MAX_FOLDER_FILES = 10_000;
const LOOK_EVERY_MS = 500;
const OUTPUT_LINES = 60;

/** Why TeX was not let finish, for its author. */
export class Stopped extends Error {}

export interface Supervision {
  /** All that it can write to. */
  folder: string;
  cwd: string;
  env: Record<string, string>;
  signal: AbortSignal;
  /** Sees each line of the error stream, and gives a reason to stop. */
  audit?: (line: string) => string | undefined;
}

async function isOverfull(folder: string): Promise<boolean> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  if (entries.length > MAX_FOLDER_FILES) return true;
  const files = await Promise.all(entries.map(({ parentPath, name }) => lstat(join(parentPath, name))));
  return sumBy(files, ({ size }) => size) > MAX_FOLDER_BYTES;
}

/** Runs a program to its end, or kills it with all that it started. Gives the end of its error stream. */
export async function supervise(
  [program, ...args]: string[],
  { folder, cwd, env, signal, audit }: Supervision,
): Promise<{ ok: boolean; crashed: boolean; output: string }> {
  signal.throwIfAborted();
  const own = new AbortController();
  const stop = (reason: string): void => own.abort(new Stopped(reason));
  const stopping = AbortSignal.any([signal, own.signal]);
  const child = spawn(program!, args, { cwd, env, detached: true, stdio: ['ignore', 'ignore', 'pipe'] });
  // The whole group: while bubblewrap is starting, its child does not yet die with it.
  using _killing = addAbortListener(stopping, () => void attempt(() => process.kill(-child.pid!, 'SIGKILL')));

  const output: string[] = [];
  createInterface(child.stderr).on('line', (line) => {
    const reason = audit?.(line);
    if (reason) stop(reason);
    if (!line.startsWith('kdebug:') && output.push(line) > OUTPUT_LINES) output.shift();
  });
  const look = async (): Promise<void> => {
    if (await isOverfull(folder).catch(() => false)) stop('TeX was stopped, since it kept writing files.');
  };
  using _watch = setInterval(() => void look(), LOOK_EVERY_MS);

  await once(child, 'close');
  stopping.throwIfAborted();
  return { ok: child.exitCode === 0, crashed: child.signalCode === 'SIGABRT', output: output.join('\n') };
}
