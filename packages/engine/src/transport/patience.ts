import { setTimeout as sleep } from 'node:timers/promises';

/** Waits for work that may never end, such as a farewell to a server that is away. */
export async function atMost(ms: number, work: Promise<unknown> | undefined): Promise<void> {
  await Promise.race([work, sleep(ms, null, { ref: false })]);
}
