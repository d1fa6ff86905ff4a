import type { FastifyInstance } from 'fastify';
import { ApiError, invalid } from '#contract';

export const MAX_JSON_BYTES = 2 ** 20;
const MAX_DEPTH = 64;

const isDeeperThan = (levels: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (levels === 0 || Object.values(value).some((child) => isDeeperThan(levels - 1, child)));

/** An empty body counts as none, since many clients name a content type on every call. */
export function acceptJson(server: FastifyInstance): void {
  const parse = server.getDefaultJsonParser('error', 'error');
  server.removeAllContentTypeParsers();
  server.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '') return done(null);
    void parse(request, text, (error, value) => {
      if (error) done(invalid({ field: 'body', message: 'is not valid JSON' }));
      else if (!isDeeperThan(MAX_DEPTH, value)) done(null, value);
      else done(invalid({ field: 'body', message: `may be nested at most ${MAX_DEPTH} levels deep` }));
    });
  });
  server.addContentTypeParser<string>('*', { parseAs: 'string' }, (_request, text, done) => {
    const refusal = new ApiError(415, 'UNSUPPORTED_MEDIA_TYPE', 'Send JSON, with Content-Type: application/json.');
    done(text === '' ? null : refusal);
  });
}
