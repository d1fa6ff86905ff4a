// `pnpm chaos [--seed N] [--tasks N] [--faults N] [--no-redis]` mistreats a lab of real processes, then audits it.
import { randomInt } from 'node:crypto';
import { parseArgs } from 'node:util';
import { z } from 'zod';
import { buildServer } from '../scripts/bundle.ts';
import { runChaos } from './chaos.ts';

const Options = z.object({
  seed: z.coerce.number().int().default(randomInt(1_000_000)),
  tasks: z.coerce.number().int().min(1).default(2000),
  faults: z.coerce.number().int().min(0).default(200),
  redis: z.boolean().default(true),
});

const text = { type: 'string' } as const;
const { values } = parseArgs({
  options: { seed: text, tasks: text, faults: text, redis: { type: 'boolean' } },
  allowNegative: true,
});
const { data: options, error } = Options.safeParse(values);
if (error) {
  console.error(z.prettifyError(error));
  process.exit(2);
}

// Ctrl-C unwinds the run, since its PostgreSQL would outlive this process.
const interruption = new AbortController();
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => interruption.abort());

await buildServer();
const { seed, tasks, faults, redis } = options;
console.log(`Seed ${seed}: ${tasks} tasks and ${faults} faults, on PostgreSQL ${redis ? 'and Redis' : 'alone'}`);
const findings = await runChaos({ ...options, signal: interruption.signal, onProgress: console.error }).catch(
  (cause: unknown) => {
    if (interruption.signal.aborted) process.exit(130);
    throw cause;
  },
);

const SHOWN = 10;
for (const { subject, summary, violations } of findings) {
  console.log(`${violations.length > 0 ? 'FAIL' : 'ok  '} ${subject.padEnd(9)} ${summary}`);
  for (const violation of violations.slice(0, SHOWN)) console.log(`     - ${violation}`);
  if (violations.length > SHOWN) console.log(`     - and ${violations.length - SHOWN} more`);
}
process.exitCode = findings.some(({ violations }) => violations.length > 0) ? 1 : 0;
