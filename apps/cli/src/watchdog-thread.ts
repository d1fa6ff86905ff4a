import { writeSync } from 'node:fs';
import { workerData } from 'node:worker_threads';
import type { Watch } from './watchdog.ts';

const { missed, checks, check_ms } = workerData as Watch;

// It counts checks and not time, so that a machine which was suspended loses nothing.
setInterval(() => {
  if (Atomics.add(missed, 0, 1) < checks) return;
  try {
    writeSync(2, `The worker has been stuck for ${(checks * check_ms) / 1000} s, and ends itself.\n`);
  } finally {
    process.kill(process.pid, 'SIGKILL');
  }
}, check_ms);
