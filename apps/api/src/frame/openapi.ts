import { camelCase, keyBy, mapValues } from 'es-toolkit';
import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import { endpoints, type EndpointSpec, Id } from '#contract';
import manifest from '../../../../package.json' with { type: 'json' };
import { routeOf, statusOf } from './endpoint.ts';

const INTRODUCTION = `${manifest.description}

A **voyage** is what the web app calls a task, and a **project** is a topic. A list is \`{items, next_cursor}\`: pass \
\`next_cursor\` as \`cursor\` until it is null. Assistants connect over the Model Context Protocol at \`/api/mcp\`.`;

const Failure = z
  .object({
    code: z.string().describe('For programs, such as `VOYAGE_NOT_FOUND`'),
    message: z.string().describe('For people'),
    details: z.unknown().optional().describe('For `INVALID_REQUEST`, a list of `{field, message}`'),
  })
  .meta({ id: 'Failure' });
const Idempotent = z.object({
  'Idempotency-Key': z.string().min(1).max(255).optional().describe('A repeat answers with the same task'),
});
const Resuming = z.object({
  'Last-Event-ID': z.string().optional().describe('The id of the last event that arrived'),
});

const MEDIA = {
  upload: { 'multipart/form-data': { schema: z.object({ file: z.file() }) } },
  file: { '*/*': { schema: z.file() } },
  events: { 'text/event-stream': { schema: z.string() } },
};

interface Call extends EndpointSpec {
  changes: boolean;
  has_id: boolean;
}

/** Each status of a refusal, and the calls that can have it. */
const FAILURES: Record<string, { id: string; description: string; of: (call: Call) => unknown }> = {
  400: {
    id: 'Invalid',
    description: '`INVALID_REQUEST`, with the fields named',
    of: ({ has_id, query, body }) => has_id || query || body,
  },
  401: {
    id: 'Unauthenticated',
    description: '`UNAUTHENTICATED`: no session, or a token that is unknown, expired or revoked',
    of: ({ access }) => access !== 'public',
  },
  403: {
    id: 'Forbidden',
    description: '`FORBIDDEN`: not with this role, with this token, or from another site',
    of: ({ access, changes }) => access === 'admin' || changes,
  },
  404: { id: 'NotFound', description: 'There is no such record, or you may not see it', of: ({ has_id }) => has_id },
  409: {
    id: 'Conflict',
    description: 'Not in the present state; `code` says why',
    of: ({ access, changes }) => changes && access !== 'public',
  },
  413: { id: 'TooLarge', description: 'Over 1 MB of JSON, or 200 MB of upload', of: ({ body }) => body },
  default: { id: 'Failed', description: 'Anything else. After a 503, try again', of: () => true },
};

const contentOf = (shape: z.ZodType | keyof typeof MEDIA): Record<string, { schema?: z.ZodType }> =>
  typeof shape === 'string' ? MEDIA[shape] : { 'application/json': { schema: shape } };

function operationOf(name: string, spec: EndpointSpec): ZodOpenApiOperationObject {
  const { summary, access, session_only, params, query, body, reply, starts_task } = spec;
  const ids = Object.fromEntries(name.matchAll(/:(\w+)/g).map(([, param]) => [param!, Id]));
  const call = { ...spec, changes: !name.startsWith('GET'), has_id: name.includes(':') };
  const failures = Object.entries(FAILURES).filter(([, { of }]) => of(call));
  const header = starts_task ? Idempotent : reply === 'events' && Resuming;
  const limits = [access === 'admin' && 'For admins only.', session_only && 'Not with an access token.'];
  return {
    operationId: camelCase(name.replaceAll(':', 'by-')),
    summary,
    description: limits.filter(Boolean).join(' ') || undefined,
    tags: [name.split('/')[1]!],
    security: access === 'public' ? [] : session_only && [{ session: [] }],
    requestParams: { path: z.object({ ...ids, ...params?.shape }), ...(query && { query }), ...(header && { header }) },
    requestBody: body && {
      required: body === 'upload' || !body.safeParse(undefined).success,
      content: contentOf(body),
    },
    responses: {
      [statusOf(spec)]: { description: 'Success', content: reply && contentOf(reply) },
      ...Object.fromEntries(failures.map(([status, { id }]) => [status, { $ref: `#/components/responses/${id}` }])),
    },
  };
}

/** zod states the range of every integer, which would make each example -9007199254740991. */
function dropWidestBounds({ jsonSchema }: { jsonSchema: { minimum?: number; maximum?: number } }): void {
  if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
  if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
}

export function openApiDocument(): Record<string, unknown> {
  const paths: ZodOpenApiPathsObject = {};
  for (const [name, spec] of Object.entries<EndpointSpec>(endpoints)) {
    const { method, path } = routeOf(name);
    Object.assign((paths[path.replace(/:(\w+)/g, '{$1}')] ??= {}), { [method.toLowerCase()]: operationOf(name, spec) });
  }
  const responses = mapValues(
    keyBy(Object.values(FAILURES), ({ id }) => id),
    ({ description }) => ({ description, content: contentOf(Failure) }),
  );
  const document = createDocument(
    {
      openapi: '3.1.0',
      info: { title: 'Astrolabe', version: manifest.version, description: INTRODUCTION },
      components: {
        responses,
        securitySchemes: {
          token: { type: 'http', scheme: 'bearer', description: 'A personal access token, made under Settings' },
          session: {
            type: 'apiKey',
            in: 'cookie',
            name: 'astrolabe.session_token',
            description: 'Set by signing in. Over HTTPS its name begins with `__Secure-`.',
          },
        },
      },
      security: [{ token: [] }, { session: [] }],
      paths,
    },
    { override: dropWidestBounds },
  );
  return { ...document };
}
