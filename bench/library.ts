// `pnpm bench library [calls] [paced] [memory] [lists]`
import { runParts } from './findings.ts';
import { concurrency, memory, paced } from './library/builds.ts';
import { lists } from './library/lists.ts';

await runParts({ calls: concurrency, paced, memory, lists });
