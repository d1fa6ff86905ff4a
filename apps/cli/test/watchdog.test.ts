import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { Child } from '#testkit';

const WATCHDOG = new URL('../src/watchdog.ts', import.meta.url).href;
const LIMIT_MS = 1200;

const watched = (code: string) =>
  new Child(process.execPath, ['-e', `import('${WATCHDOG}').then((it) => { it.startWatchdog(${LIMIT_MS}); ${code} })`]);

test('a process that is caught in an endless loop ends itself, and says why', async () => {
  const child = watched('for (;;);');
  expect(await child.exited).toBeNull();
  expect(child.output).toContain('stuck for 1.2 s');
});

test('one that is idle, or suspended for longer than the limit, is left alone', async () => {
  await using child = watched(`let ticks = 0; setInterval(() => console.log('tick', ++ticks), 100);`);
  await child.prints(/tick 15/);
  child.freeze();
  await sleep(2 * LIMIT_MS);
  child.thaw();
  await child.prints(/tick 25/);
  expect(child.output).not.toContain('stuck');
});
