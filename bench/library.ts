// `node bench/library.ts [calls] [paced] [memory] [lists]`, after `pnpm build`. It fails when a target is missed.
import { concurrency, memory, paced } from './library/builds.ts';
import { lists } from './library/lists.ts';

const PARTS = { calls: concurrency, paced, memory, lists };

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(', ')}.`);

for (const [name, measure] of Object.entries(PARTS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const { summary, holds } = await measure();
  console.log(`${holds ? 'holds ' : 'MISSED'} ${summary}\n`);
  if (!holds) process.exitCode = 1;
}
