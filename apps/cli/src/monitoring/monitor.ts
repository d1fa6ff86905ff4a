import { once } from 'node:events';
import { createServer } from 'node:http';
import { collectDefaultMetrics, register } from '@prometheus-io/client';
import type { Config } from '#config';
import { availablePort } from '../ports.ts';

/** Why a process cannot do its work just now, if it cannot. */
export type Hindrance = () => Promise<string | undefined> | string | undefined;

/** Serves `/metrics` and `/ready` on a port of their own, which no proxy for the web app passes on. */
export async function serveMonitor({ host, port }: Config['metrics'], hindrance: Hindrance): Promise<Disposable> {
  collectDefaultMetrics();

  async function answer(path: string | undefined): Promise<[status: number, text: string]> {
    if (path === '/metrics') return [200, await register.metrics()];
    if (path !== '/ready') return [404, 'Here are /metrics and /ready.\n'];
    const reason = await hindrance();
    return reason ? [503, `${reason}\n`] : [200, 'Ready.\n'];
  }

  const server = createServer(({ url }, response) => {
    answer(url?.split('?')[0]).then(
      ([status, text]) => response.writeHead(status, { 'content-type': register.contentType }).end(text),
      () => response.writeHead(500).end(),
    );
  });
  await once(server.listen(await availablePort(host, port!, 'ASTROLABE_METRICS_'), host), 'listening');
  return { [Symbol.dispose]: () => server.close().closeAllConnections() };
}
