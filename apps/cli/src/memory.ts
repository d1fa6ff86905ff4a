import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const LOOK_EVERY_MS = 5000;
const IDLE_UTILIZATION = 0.05;
const WORTHWHILE_BYTES = 16 * 2 ** 20;

/**
 * V8 keeps the heap of its busiest moment, which for a quiet server is its start. A full collection returns it: one
 * now, and later ones only while the process has nothing else to do.
 */
export function returnMemoryWhenIdle(): void {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as NodeJS.GCFunction;
  function shrink(): number {
    collect({ type: 'major', execution: 'sync', flavor: 'last-resort' });
    return process.memoryUsage().heapTotal;
  }

  let settled = shrink();
  let mark = performance.eventLoopUtilization();
  setInterval(() => {
    const isIdle = performance.eventLoopUtilization(mark).utilization < IDLE_UTILIZATION;
    if (isIdle && process.memoryUsage().heapTotal > settled + WORTHWHILE_BYTES) settled = shrink();
    mark = performance.eventLoopUtilization();
  }, LOOK_EVERY_MS).unref();
}
