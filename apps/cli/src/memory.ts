import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

const LOOK_EVERY_MS = 2000;
const IDLE_UTILIZATION = 0.05;
const WORTHWHILE_BYTES = 16 * 2 ** 20;

/**
 * V8 keeps the heap of its busiest moment, which for a quiet server is its start. A full collection returns it, and
 * is made only while the process has nothing else to do.
 */
export function returnMemoryWhenIdle(): void {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc') as NodeJS.GCFunction;
  let settled = 0;
  let mark = performance.eventLoopUtilization();
  setInterval(() => {
    const isIdle = performance.eventLoopUtilization(mark).utilization < IDLE_UTILIZATION;
    if (isIdle && process.memoryUsage().heapTotal > settled + WORTHWHILE_BYTES) {
      collect({ type: 'major', execution: 'sync', flavor: 'last-resort' });
      settled = process.memoryUsage().heapTotal;
    }
    mark = performance.eventLoopUtilization();
  }, LOOK_EVERY_MS).unref();
}
