import { STATUS_CODES } from 'node:http';
import { type ArgumentsHost, Catch, type ExceptionFilter, HttpException, Inject } from '@nestjs/common';
import { constantCase } from 'es-toolkit';
import type { FastifyReply } from 'fastify';
import type { Logger } from '#config';
import { ApiError } from '#contract';
import { isDiskFull, isOutage } from '#db';
import { LOGGER } from './tokens.ts';

/** What Nest and Fastify turned down, and what is worth trying again, in our own shape. */
function refusalOf(error: unknown): ApiError | undefined {
  if (error instanceof ApiError) return error;
  if (isDiskFull(error))
    return new ApiError(
      507,
      'DISK_FULL',
      "The server's disk is full, so this was not saved. Ask an admin to make room.",
    );
  if (isOutage(error))
    return new ApiError(503, 'SERVER_UNAVAILABLE', 'The database is not answering. Try again in a moment.');
  if (!(error instanceof HttpException) || error.getStatus() >= 500) return undefined;
  const status = error.getStatus();
  if (status === 413) return new ApiError(status, 'BODY_TOO_LARGE', 'A JSON body may have at most 1 MB.');
  return new ApiError(status, status === 400 ? 'INVALID_REQUEST' : constantCase(STATUS_CODES[status]!), error.message);
}

export function sendError(reply: FastifyReply, { status, code, message, details }: ApiError): void {
  // A client reads the answer only once it has sent its whole upload.
  reply.request.raw.unpipe().resume();
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  if (code === 'TOO_MANY_ATTEMPTS') reply.header('retry-after', 60);
  reply.removeHeader('content-disposition');
  reply.status(status).type('application/json').send({ code, message, details });
}

@Catch()
export class ErrorFilter implements ExceptionFilter {
  constructor(@Inject(LOGGER) private readonly logger: Logger) {}

  catch(error: unknown, host: ArgumentsHost): void {
    const reply = host.switchToHttp().getResponse<FastifyReply>();
    const { method, routeOptions } = reply.request;
    const refusal = refusalOf(error);
    if (!refusal || isOutage(error) || isDiskFull(error))
      this.logger.error({ err: error, method, route: routeOptions.url }, 'A request failed');
    if (reply.sent) return void reply.raw.destroy();
    const fault = 'The server could not do this. Try again; if it goes on, an admin finds the cause in its log.';
    sendError(reply, refusal ?? new ApiError(500, 'INTERNAL_ERROR', fault));
  }
}
