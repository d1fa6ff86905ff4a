import { randomUUID } from 'node:crypto';
import type { JsonSchema } from '../../../../packages/testkit/src/model-defaults.ts';

export type Schema = JsonSchema & { default?: unknown; additionalProperties?: unknown };

/** All that a request says. */
export interface Input {
  path: Record<string, unknown>;
  query: Record<string, unknown>;
  body?: unknown;
}

export interface Route {
  /** As in the endpoint table, such as `GET /voyages/:id`. */
  name: string;
  method: string;
  is_public: boolean;
  is_admins: boolean;
  takes_token: boolean;
  is_upload: boolean;
  /** Of its `Input`. */
  schema: Schema;
}

interface Operation {
  description?: string;
  security?: object[];
  parameters?: { in: string; name: string; required?: boolean; schema: Schema }[];
  requestBody?: { content: Record<string, { schema: Schema }> };
}

const READS_FIRST = ['GET', 'PUT', 'PATCH', 'POST', 'DELETE'];

function inputSchema({ parameters = [], requestBody }: Operation): Schema {
  function part(place: string): Schema {
    const own = parameters.filter((parameter) => parameter.in === place);
    const properties = Object.fromEntries(own.map(({ name, schema }) => [name, schema]));
    return { type: 'object', properties, required: own.filter(({ required }) => required).map(({ name }) => name) };
  }
  const body = requestBody?.content['application/json']?.schema;
  const properties = { path: part('path'), query: part('query'), ...(body && { body }) };
  return { type: 'object', properties, required: Object.keys(properties) };
}

/** Every operation of an OpenAPI document whose references are resolved. What removes most comes last. */
export function routesOf(document: { paths: Record<string, Record<string, Operation>> }): Route[] {
  const routes = Object.entries(document.paths).flatMap(([path, operations]) =>
    Object.entries(operations).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path.replace('/api', '').replace(/\{(\w+)\}/g, ':$1')}`,
      method: method.toUpperCase(),
      is_public: operation.security?.length === 0,
      is_admins: !!operation.description?.includes('For admins only'),
      takes_token: operation.security?.length !== 1,
      is_upload: !!operation.requestBody?.content['multipart/form-data'],
      schema: inputSchema(operation),
    })),
  );
  const depth = ({ name }: Route): number => name.split('/').length;
  return routes.toSorted(
    (a, b) => READS_FIRST.indexOf(a.method) - READS_FIRST.indexOf(b.method) || depth(b) - depth(a),
  );
}

export interface Answer {
  status: number;
  code?: string;
  text: string;
}

export async function send(url: string, route: Route, input: Input, given: Record<string, string>): Promise<Answer> {
  const path = route.name.split(' ')[1]!.replace(/:(\w+)/g, (_, name) => {
    return encodeURIComponent(String(input.path[name]).toWellFormed());
  });
  const pairs = Object.entries(input.query).flatMap(([name, value]) =>
    [value].flat().map((one) => [name, String(one)]),
  );
  const form = new FormData();
  form.set('file', new File([`not what it should be\0 ${randomUUID()}`], 'a\0.zip'));
  const response = await fetch(`${url}/api${path}?${new URLSearchParams(pairs as [string, string][]).toString()}`, {
    method: route.method,
    headers: { ...(!route.is_upload && { 'content-type': 'application/json' }), ...given },
    body: route.is_upload ? form : JSON.stringify(input.body),
  });
  const { status, headers } = response;
  if (headers.get('content-type') === 'text/event-stream') {
    for await (const opening of response.body!) return { status, text: Buffer.from(opening).toString() };
  }
  const text = await response.text();
  return { status, code: response.ok ? undefined : JSON.parse(text).code, text };
}
