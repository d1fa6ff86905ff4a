import { camelCase } from 'es-toolkit';
import { z } from 'zod';
import { createDocument, type ZodOpenApiOperationObject, type ZodOpenApiPathsObject } from 'zod-openapi';
import { endpoints, type EndpointSpec, Id } from '#contract';
import manifest from '../../../../package.json' with { type: 'json' };
import { routeOf, statusOf } from './endpoint.ts';

const Failure = z
  .object({ code: z.string(), message: z.string(), details: z.unknown().optional() })
  .meta({ id: 'Error' });
const Idempotent = z.object({
  'Idempotency-Key': z.string().optional().describe('A repeat answers with the same task'),
});

const MEDIA = {
  upload: { 'multipart/form-data': { schema: z.object({ file: z.file() }) } },
  file: { 'application/octet-stream': {} },
  events: { 'text/event-stream': {} },
};

const contentOf = (shape: z.ZodType | keyof typeof MEDIA): Record<string, { schema?: z.ZodType }> =>
  typeof shape === 'string' ? MEDIA[shape] : { 'application/json': { schema: shape } };

function operationOf(name: string, spec: EndpointSpec): ZodOpenApiOperationObject {
  const { summary, access, params, query, body, reply, starts_task } = spec;
  const ids = Object.fromEntries(name.matchAll(/:(\w+)/g).map(([, param]) => [param!, Id]));
  return {
    operationId: camelCase(name),
    summary,
    description: access === 'admin' ? 'For admins only.' : undefined,
    tags: [name.split('/')[1]!],
    security: access === 'public' ? [] : undefined,
    requestParams: {
      path: z.object({ ...ids, ...params?.shape }),
      ...(query && { query }),
      ...(starts_task && { header: Idempotent }),
    },
    requestBody: body && {
      required: body === 'upload' || !body.safeParse(undefined).success,
      content: contentOf(body),
    },
    responses: {
      [statusOf(spec)]: { description: 'Success', content: reply && contentOf(reply) },
      default: { description: 'Refused or failed', content: contentOf(Failure) },
    },
  };
}

export function openApiDocument(): Record<string, unknown> {
  const paths: ZodOpenApiPathsObject = {};
  for (const [name, spec] of Object.entries<EndpointSpec>(endpoints)) {
    const { method, path } = routeOf(name);
    Object.assign((paths[path.replace(/:(\w+)/g, '{$1}')] ??= {}), { [method.toLowerCase()]: operationOf(name, spec) });
  }
  const document = createDocument({
    openapi: '3.1.0',
    info: { title: 'Astrolabe', version: manifest.version, description: manifest.description },
    components: { securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
    security: [{ token: [] }],
    paths,
  });
  return { ...document };
}
