// `pnpm dev [--stand-ins]`: the web app from Vite, and the server started anew after each change.
import { type ChildProcess, fork } from 'node:child_process';
import { once } from 'node:events';
import { parseArgs } from 'node:util';
import { watch } from 'rolldown';
import { createServer } from 'vite';
import { loadConfig, prepareEnvironment } from '#config';
import { arxivRss, freePort, playEveryPart, startModelServer, startSourceStandIn } from '#testkit';
import { stopped, stopSignal } from '../apps/cli/src/lifetime.ts';
import { availablePort } from '../apps/cli/src/ports.ts';
import { openDatabase } from '../apps/cli/src/services.ts';
import { serverBundle } from './bundle.ts';

/** Slow enough to watch a task work. */
const MODEL_LATENCY_MS = 300;

const { values: flags } = parseArgs({ options: { 'stand-ins': { type: 'boolean' } } });
const signal = stopSignal();
await using opened = new AsyncDisposableStack();

prepareEnvironment();
const env = { ...process.env };
if (flags['stand-ins']) {
  const model = opened.adopt(await startModelServer({ latency_ms: MODEL_LATENCY_MS }), (server) => server.close());
  playEveryPart(model, { epoch_seconds: 0.2 });
  const sources = opened.use(await startSourceStandIn());
  sources.rule({ source: 'arxiv_rss', reply: arxivRss });
  Object.assign(env, model.env, sources.env, {
    ASTROLABE_EMBEDDING_MODEL: 'stand-in',
    ASTROLABE_SOURCE_PACING: 'off',
    // Made-up papers must never reach a real library, whatever `.env` names.
    ASTROLABE_DATA_DIR: '.data/stand-ins',
    DATABASE_URL: '',
    REDIS_URL: '',
  });
}
env.ASTROLABE_DATA_DIR ||= '.data/dev';

const config = loadConfig(env);
const port = await availablePort(config.host, config.port);
// Held here, so that the embedded database stays up across reloads.
opened.use(await openDatabase(config));
const { public_url } = loadConfig({ ...env, PORT: `${port}` });
Object.assign(env, { HOST: '127.0.0.1', PORT: `${await freePort()}`, ASTROLABE_PUBLIC_URL: public_url });

const proxy = { '/api': `http://127.0.0.1:${env.PORT}` };
const web = await createServer({ root: 'apps/web', server: { host: config.host, port, strictPort: true, proxy } });
opened.adopt(await web.listen(), (vite) => vite.close());

let server: ChildProcess | undefined;
async function stopServer(): Promise<void> {
  if (!server?.connected) return;
  server.disconnect();
  await once(server, 'exit');
}
opened.defer(stopServer);

const watcher = opened.adopt(watch(serverBundle), (watching) => watching.close());
watcher.on('event', async (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if (event.code !== 'BUNDLE_END') return;
  await stopServer();
  if (!signal.aborted)
    server = fork('apps/cli/bin/astrolabe.js', ['start'], { env, execArgv: ['--enable-source-maps'] });
});
await stopped(signal);
