import { fileURLToPath } from 'node:url';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

const root = fileURLToPath(new URL('../../../../dist/web/', import.meta.url));
const HASHED = /^\/assets\//;
const NOT_A_PAGE = /^\/(?:api|assets)(?:[/?]|$)/;

/** Serves the built web app. Any address that is neither a call nor a file is one of its pages. */
export async function serveWebApp(server: FastifyInstance): Promise<void> {
  await server.register(fastifyStatic, {
    root,
    serve: false,
    preCompressed: true,
    dotfiles: 'ignore',
    cacheControl: false,
    setHeaders(reply) {
      reply.header('cache-control', HASHED.test(reply.request.url) ? 'max-age=31536000, immutable' : 'no-cache');
    },
  });
  server.get<{ Params: { '*': string } }>('/*', (request, reply) => {
    const path = request.params['*'];
    const isFile = HASHED.test(request.url) || /^[\w-]+\.\w+$/.test(path);
    if (isFile) return reply.sendFile(path);
    return NOT_A_PAGE.test(request.url) ? reply.callNotFound() : reply.sendFile('index.html');
  });
}
