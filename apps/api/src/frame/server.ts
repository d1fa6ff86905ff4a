import { EventEmitter } from 'node:events';
import { Module, type Provider, type Type } from '@nestjs/common';
import { APP_FILTER, APP_GUARD, APP_INTERCEPTOR, NestFactory } from '@nestjs/core';
import { FastifyAdapter, type NestFastifyApplication } from '@nestjs/platform-fastify';
import type { FastifyReply } from 'fastify';
import type { Logger, ServerConfig } from '#config';
import { invalid } from '#contract';
import { AccessGuard } from './access.ts';
import { ErrorFilter, sendError } from './errors.ts';
import { acceptJson, MAX_JSON_BYTES } from './json.ts';
import { RepeatInterceptor } from './repeats.ts';
import { Sessions } from './sessions.ts';
import { acceptUploads } from './upload.ts';
import { serveWebApp } from './web-app.ts';

const FINISH_REQUESTS_MS = 2000;

/** The route, never the address or headers: those hold search words and credentials. */
export type Traffic = EventEmitter<{ answered: [{ method: string; route?: string; status: number; ms: number }] }>;

@Module({
  providers: [
    Sessions,
    { provide: APP_GUARD, useClass: AccessGuard },
    { provide: APP_FILTER, useClass: ErrorFilter },
    { provide: APP_INTERCEPTOR, useClass: RepeatInterceptor },
  ],
})
class ApiModule {}

function protect(app: NestFastifyApplication, { public_url }: ServerConfig): void {
  app.enableCsrfProtection({ trustedOrigins: [public_url] });
  app.useSecurityHeaders({
    // No remote styles or fonts; and a lab may well serve plain HTTP on its own network.
    contentSecurityPolicy: {
      directives: {
        styleSrc: ["'self'", "'unsafe-inline'"],
        fontSrc: ["'self'", 'data:'],
        upgradeInsecureRequests: null,
      },
    },
    strictTransportSecurity: { includeSubDomains: false },
    // With `no-referrer`, browsers would hide the Origin that the CSRF check reads over plain HTTP.
    referrerPolicy: { policy: 'same-origin' },
  });
}

/** Listens until disposed. Requests in progress then get a moment to finish. */
export async function serve(
  config: ServerConfig,
  logger: Logger,
  parts: { controllers: Type[]; providers: Provider[] },
): Promise<{ traffic: Traffic } & AsyncDisposable> {
  const adapter = new FastifyAdapter({
    bodyLimit: MAX_JSON_BYTES,
    trustProxy: config.trusted_proxies.length > 0 && config.trusted_proxies,
    skipMiddie: true,
    multipart: false,
    routerOptions: { maxParamLength: 1000 },
    frameworkErrors: (_error: Error, _request: unknown, reply: FastifyReply) =>
      sendError(reply, invalid({ field: 'url', message: 'is malformed' })),
  });
  const options = { bodyParser: false, logger: false, abortOnError: false } as const;
  const app = await NestFactory.create<NestFastifyApplication>({ module: ApiModule, ...parts }, adapter, options);
  protect(app, config);

  const server = adapter.getInstance();
  acceptJson(server);
  await acceptUploads(server);
  await serveWebApp(server);
  const traffic: Traffic = new EventEmitter();
  traffic.on('answered', (request) => logger.debug({ ...request, ms: Math.round(request.ms) }, 'Request'));
  server.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    traffic.emit('answered', { method, route: routeOptions.url, status: statusCode, ms: elapsedTime });
  });
  await app.listen(config.port, config.host);

  return {
    traffic,
    async [Symbol.asyncDispose]() {
      using _deadline = setTimeout(() => server.server.closeAllConnections(), FINISH_REQUESTS_MS);
      await app.close();
    },
  };
}
