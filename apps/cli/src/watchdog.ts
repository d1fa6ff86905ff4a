import { Worker } from 'node:worker_threads';

export interface Watch {
  /** Counts the checks since the main thread last ran its timers. */
  missed: Int32Array;
  checks: number;
  check_ms: number;
}

const CHECKS = 12;

/**
 * Kills this process once its event loop has been stuck for `limit_ms`. A task's endless loop then counts as a crash
 * and gets the task parked, where it would otherwise hold one worker after another for ever.
 */
export function startWatchdog(limit_ms = 60_000): void {
  const watch: Watch = {
    missed: new Int32Array(new SharedArrayBuffer(4)),
    checks: CHECKS,
    check_ms: limit_ms / CHECKS,
  };
  setInterval(() => Atomics.store(watch.missed, 0, 0), watch.check_ms).unref();
  new Worker(new URL('./watchdog-thread.ts', import.meta.url), { workerData: watch }).unref();
}
