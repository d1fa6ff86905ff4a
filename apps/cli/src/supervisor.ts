import { type ChildProcess, fork } from 'node:child_process';
import { ALLOCATOR_ENV, type Logger, StartupError } from '#config';
import type { Ready } from './lifetime.ts';

const HANDOVER_MS = 30_000;
const LONGEST_PAUSE_MS = 5000;

export interface Supervised {
  /** Rejects if the role dies before it has ever served: starting it again would not help. */
  ready: Promise<Ready>;
  stop(): Promise<void>;
}

/** Runs `astrolabe ROLE` as a child, and starts it again whenever it dies before `signal` aborts. */
export function supervise(role: string, env: NodeJS.ProcessEnv, signal: AbortSignal, logger: Logger): Supervised {
  const ready = Promise.withResolvers<Ready>();
  signal.addEventListener('abort', () => ready.resolve({}));
  let child: ChildProcess | undefined;
  let restart: NodeJS.Timeout | undefined;
  let hasServed = false;
  let stopping = false;
  let failedStarts = 0;

  function launch(): void {
    child = fork(process.argv[1]!, [role], { env: { ...ALLOCATOR_ENV, ...env } });
    logger.debug({ role, role_pid: child.pid }, 'Started a process');
    child.once('message', (message: Ready) => {
      hasServed = true;
      failedStarts = 0;
      ready.resolve(message);
    });
    child.once('exit', (code, killedBy) => {
      child = undefined;
      if (stopping || signal.aborted) return;
      const how = killedBy ?? `exit code ${code}`;
      if (!hasServed) return ready.reject(new StartupError(`The ${role} process could not start (${how}).`));
      console.error(`The ${role} process stopped (${how}). Starting it again.`);
      restart = setTimeout(launch, Math.min(failedStarts++ * 500, LONGEST_PAUSE_MS));
    });
  }

  async function stop(): Promise<void> {
    stopping = true;
    clearTimeout(restart);
    if (!child) return;
    const exited = new Promise((resolve) => child?.once('exit', resolve));
    using _deadline = setTimeout(() => child?.kill('SIGKILL'), HANDOVER_MS);
    // Closing the channel asks it to stop on every system; Windows has no SIGTERM to handle.
    if (child.connected) child.disconnect();
    await exited;
  }

  launch();
  return { ready: ready.promise, stop };
}
