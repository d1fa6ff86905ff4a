// `pnpm bench load [streams] [slow] [waiting] [burst] [fair] [scale] [start]`, on Linux.
import { runParts } from './findings.ts';
import { burst, waiting } from './load/crowds.ts';
import { fair } from './load/fair.ts';
import { scale } from './load/scale.ts';
import { start } from './load/start.ts';
import { slow, streams } from './load/streams.ts';

await runParts({ streams, slow, waiting, burst, fair, scale, start });
