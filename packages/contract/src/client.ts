// Only types come from the endpoint table, so a browser that imports this file loads no schema.
import type { EndpointName, PathParams, Reply, Sent } from './endpoints.ts';
import { ApiError } from './errors.ts';

type Part<Key extends string, Value> = [Value] extends [undefined]
  ? unknown
  : object extends Value
    ? { [K in Key]?: Value }
    : undefined extends Value
      ? { [K in Key]?: Value }
      : { [K in Key]: Value };

export type Call<Name extends EndpointName> = Part<'params', PathParams<Name>> &
  Part<'query', Sent<Name, 'query'>> &
  Part<'body', Sent<Name, 'body'>> & { headers?: Record<string, string>; signal?: AbortSignal };

export type CallArguments<Name extends EndpointName> =
  object extends Call<Name> ? [call?: Call<Name>] : [call: Call<Name>];

export type Client = <Name extends EndpointName>(name: Name, ...call: CallArguments<Name>) => Promise<Reply<Name>>;

interface AnyCall {
  params?: Record<string, string>;
  query?: Record<string, string | number | boolean | null | undefined>;
  body?: unknown;
  headers?: Record<string, string>;
  signal?: AbortSignal;
}

function address(name: string, { params = {}, query = {} }: AnyCall): string {
  const path = name.slice(name.indexOf('/')).replace(/:(\w+)/g, (_, key: string) => encodeURIComponent(params[key]!));
  const given = Object.entries(query).flatMap(([key, value]) => (value == null ? [] : [[key, String(value)]]));
  return `/api${path}${given.length > 0 ? `?${new URLSearchParams(Object.fromEntries(given)).toString()}` : ''}`;
}

/** The address of a call, for links, images and event streams. */
export const urlOf = <Name extends EndpointName>(name: Name, ...[call]: CallArguments<Name>): string =>
  address(name, (call ?? {}) as AnyCall);

function encode(body: unknown, headers: Headers): FormData | string | undefined {
  if (body === undefined) return undefined;
  if (body instanceof File) {
    const form = new FormData();
    form.set('file', body);
    return form;
  }
  headers.set('content-type', 'application/json');
  return JSON.stringify(body);
}

export interface Outgoing {
  method: string;
  headers: Headers;
  body: FormData | string | undefined;
  signal: AbortSignal | undefined;
}

export interface ClientOptions {
  url?: string;
  token?: string;
  /** In place of `fetch`. */
  transport?: (address: string, request: Outgoing) => Promise<Response>;
}

export function createClient({ url = '', token, transport }: ClientOptions = {}): Client {
  return async function send(name: string, call: AnyCall = {}): Promise<unknown> {
    const headers = new Headers(call.headers);
    if (token) headers.set('authorization', `Bearer ${token}`);
    const body = encode(call.body, headers);
    const method = name.slice(0, name.indexOf(' '));
    const request = { method, headers, body, signal: call.signal };
    const response = await (transport ?? fetch)(url + address(name, call), request);
    const isJson = response.headers.get('content-type')?.startsWith('application/json');
    if (response.ok) return response.status === 204 ? undefined : isJson ? response.json() : response;
    if (!isJson) throw new ApiError(response.status, 'SERVER_UNAVAILABLE', `The server answered ${response.status}.`);
    const { code, message, details } = (await response.json()) as ApiError;
    throw new ApiError(response.status, code, message, details);
  } as Client;
}
