import { delay, noop } from 'es-toolkit';

const REST_MS = 300;

/**
 * Makes a trigger for a refetch that events ask for faster than is useful. The first call runs at once, and calls during
 * a run or the rest after it become one more run. Slow work rests for longer, so that a busy server is asked less.
 */
export function paced(work: () => Promise<unknown>): () => void {
  let isWanted = false;
  let isRunning = false;
  async function run(): Promise<void> {
    isRunning = true;
    while (isWanted) {
      isWanted = false;
      const start = performance.now();
      // What fails while the server is away is made up for when the stream reconnects.
      await work().catch(noop);
      await delay(Math.max(REST_MS, performance.now() - start));
    }
    isRunning = false;
  }
  return () => {
    isWanted = true;
    if (!isRunning) void run();
  };
}
