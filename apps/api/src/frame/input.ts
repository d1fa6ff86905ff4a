import { createParamDecorator } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { mapValues } from 'es-toolkit';
import { z } from 'zod';
import { type EndpointName, type Endpoints, invalid, MAX_PROBLEMS, type Parsed, type PathParams } from '#contract';
import type { Idempotency } from '#engine';
import { requestOf } from './endpoint.ts';
import { receiveUpload, type Upload } from './upload.ts';

declare module 'fastify' {
  interface FastifyRequest {
    idempotency?: Idempotency;
  }
}

/** Wider than the ids that we make, so that any made-up one is simply not found. */
const PathId = z.guid('must be an id').toLowerCase();
const IdempotencyKey = z.string().min(1).max(255).optional();

export interface Input<Name extends EndpointName> {
  params: PathParams<Name>;
  query: Parsed<Name, 'query'>;
  body: Endpoints[Name] extends { body: 'upload' } ? Upload : Parsed<Name, 'body'>;
  idempotency: Idempotency | undefined;
}

function parse<Value>(schema: z.ZodType<Value>, value: unknown, whole: string): Value {
  const result = schema.safeParse(value, { error: ({ input }) => (input === undefined ? 'is required' : undefined) });
  if (result.success) return result.data;
  const issues = result.error.issues.slice(0, MAX_PROBLEMS);
  throw invalid(...issues.map(({ path, message }) => ({ field: path.join('.') || whole, message })));
}

async function inputOf(request: FastifyRequest): Promise<Record<keyof Input<EndpointName>, unknown>> {
  const { params, query, body, starts_task } = request.routeOptions.config.endpoint;
  const own = params?.shape as Record<string, z.ZodType> | undefined;
  const key = starts_task && parse(IdempotencyKey, request.headers['idempotency-key'], 'Idempotency-Key');
  const input = {
    params: mapValues(request.params as Record<string, string>, (value, name) =>
      parse(own?.[name] ?? PathId, value, name),
    ),
    query: query && parse(query, request.query, 'query'),
    body: body === 'upload' ? await receiveUpload(request) : body && parse(body, request.body, 'body'),
  };
  // An upload has not been read yet. The hash of its file is among the task's parameters.
  const sent = body === 'upload' ? undefined : [request.routeOptions.url, input];
  request.idempotency = key ? { key, sent } : undefined;
  return { ...input, idempotency: request.idempotency };
}

/** The request's parts, validated as its endpoint describes them. */
export const Input = createParamDecorator((_, context) => inputOf(requestOf(context)));
