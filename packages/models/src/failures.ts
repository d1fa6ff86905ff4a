import { APIConnectionError, APIError } from 'openai';
import { z } from 'zod';
import { ModelError, type ServerFault, serverError } from './errors.ts';
import type { Route } from './types.ts';

const optionalText = z.string().optional().catch(undefined);

const ErrorBody = z
  .object({
    message: optionalText,
    detail: optionalText,
    code: z.union([z.string(), z.number()]).optional().catch(undefined),
    status_code: z.number().optional().catch(undefined),
    metadata: z.object({ raw: optionalText }).optional().catch(undefined),
  })
  .catch({});

const TOO_LONG = /context[ _-]?(length|window|size)|(prompt|input) (is )?too long|maximum (number of )?input tokens/i;
const NO_SUCH_MODEL = /model_not_found|model.{0,120}(does not exist|not found)|(invalid|unknown|not a valid) model/i;
/** The server checked the model's output and found it malformed; another try may well succeed. */
const BAD_GENERATION = /tool_use_failed|json_validate_failed/;

function faultOf(status: number | undefined, text: string): ServerFault {
  if (status === 402 || text.includes('insufficient_quota')) return 'quota';
  if (status === 401) return 'auth';
  if (status === 429) return 'rate_limit';
  if (status === 503 || status === 529) return 'overloaded';
  if (status === 413 || TOO_LONG.test(text)) return 'context_length';
  if (status === 404 || NO_SUCH_MODEL.test(text)) return 'unknown_model';
  if (status === 403) return 'auth';
  if (status === undefined || status === 408 || status >= 500 || BAD_GENERATION.test(text)) return 'server';
  return 'rejected';
}

export function retryAfterMs(headers: Headers | undefined): number {
  const value = headers?.get('retry-after');
  if (!value) return 0;
  const seconds = Number(value);
  const wait = Number.isNaN(seconds) ? Date.parse(value) - Date.now() : seconds * 1000;
  return wait > 0 ? wait : 0;
}

const causesOf = (error: unknown): NodeJS.ErrnoException[] =>
  error instanceof Error ? [...causesOf(error.cause), error] : [];

/** A connection that breaks before the reply starts is an APIConnectionError too, but the request got through. */
const neverConnected = (error: unknown): boolean =>
  error instanceof APIConnectionError && !['UND_ERR_SOCKET', 'ECONNRESET'].includes(causesOf(error)[0]?.code ?? '');

/** Turns whatever a call threw into a ModelError. */
export function explainFailure(route: Route, error: unknown): ModelError {
  if (error instanceof ModelError) return error;
  if (error instanceof APIConnectionError || !(error instanceof APIError)) {
    const [root] = causesOf(error);
    return serverError(route, neverConnected(error) ? 'unreachable' : 'broken_stream', root?.message || root?.code);
  }

  const body = ErrorBody.parse(error.error);
  const said = [body.message ?? body.detail ?? error.message, body.metadata?.raw].filter(Boolean).join(': ');
  // An error that follows a 200 carries its status in its body.
  const status = error.status ?? body.status_code ?? (typeof body.code === 'number' ? body.code : undefined);
  return serverError(route, faultOf(status, `${body.code} ${said}`), said, retryAfterMs(error.headers));
}

/** A server that answers with an error status, or never takes the connection, bills nothing. */
export function wasBilled(error: unknown): boolean {
  return !(neverConnected(error) || (error instanceof APIError && error.status !== undefined));
}
