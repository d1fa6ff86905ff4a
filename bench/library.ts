// `pnpm bench library [calls] [paced] [memory]`
import { runParts } from './findings.ts';
import { concurrency, memory, paced } from './library/builds.ts';

await runParts({ calls: concurrency, paced, memory });
