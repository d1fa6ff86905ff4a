// `pnpm bench [NAME [ARGUMENTS]]` runs bench/NAME.ts on a private PostgreSQL with its default, durable settings.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { buildServer, buildWeb } from '../scripts/bundle.ts';
import { provideTestServer } from '../scripts/test-setup.ts';

const BENCHMARKS = ['engine', 'library', 'kinds', 'lab', 'load', 'soak', 'web', 'import', 'command-line'];
const BY_DEFAULT = ['engine', 'library', 'kinds'];

const [name, ...args] = process.argv.slice(2);
if (name && !BENCHMARKS.includes(name)) throw new Error(`The benchmarks are ${BENCHMARKS.join(', ')}.`);

await Promise.all([buildServer(), buildWeb()]);
await using _server = await provideTestServer();
for (const benchmark of name ? [name] : BY_DEFAULT) {
  const script = spawn(process.execPath, [join(import.meta.dirname, `${benchmark}.ts`), ...args], { stdio: 'inherit' });
  const [code] = await once(script, 'exit');
  if (code !== 0) process.exitCode = 1;
}
