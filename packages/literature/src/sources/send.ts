import { describeNetworkFault, SourceError } from './errors.ts';

const MAX_REPLY_BYTES = 50_000_000;
const MAX_REDIRECTS = 3;
const IDLE_SECONDS = 60;
const TOTAL_SECONDS = 600;

export interface Address {
  /** As a researcher knows it. */
  name: string;
  url: string;
  /** An email address, sent as `mailto`. */
  contact?: string;
  key?: { value: string } & ({ header: string } | { parameter: string });
}

export interface Outgoing {
  /** Appended to the source's URL, already percent-encoded. */
  path?: string;
  query?: Record<string, string | number>;
  /** Sent as JSON with POST. */
  body?: unknown;
  maxBytes?: number;
  signal?: AbortSignal;
}

export interface Reply {
  status: number;
  headers: Headers;
  body: Buffer;
}

export const labelOf = ({ name, url }: Address): string => `${name} (${new URL(url).host})`;

/** One request and its whole reply, limited in time and size. */
export async function send(source: Address, request: Outgoing): Promise<Reply> {
  const { maxBytes = MAX_REPLY_BYTES } = request;
  const stop = new AbortController();
  using idle = setTimeout(() => stop.abort(new Error(`no answer for ${IDLE_SECONDS} s`)), IDLE_SECONDS * 1000);
  using _total = setTimeout(() => stop.abort(new Error('the reply took too long')), TOTAL_SECONDS * 1000);

  function refuseLarge(bytes: number): void {
    if (bytes <= maxBytes) return;
    throw new SourceError('too_large', `${labelOf(source)} sent more than the limit of ${maxBytes / 1_000_000} MB.`);
  }

  try {
    const response = await fetchWithinSite(
      source,
      request,
      AbortSignal.any([stop.signal, request.signal ?? stop.signal]),
    );
    refuseLarge(Number(response.headers.get('content-length')));
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of response.body ?? []) {
      idle.refresh();
      refuseLarge((size += chunk.length));
      chunks.push(chunk);
    }
    return { status: response.status, headers: response.headers, body: Buffer.concat(chunks) };
  } catch (error) {
    if (error instanceof SourceError) throw error;
    const advice = "Check the server's internet connection or proxy, then try again.";
    throw new SourceError(
      'unreachable',
      `${labelOf(source)} cannot be reached: ${describeNetworkFault(error)}. ${advice}`,
    );
  } finally {
    stop.abort();
  }
}

async function fetchWithinSite(
  source: Address,
  { path, query = {}, body }: Outgoing,
  signal: AbortSignal,
): Promise<Response> {
  const { key, contact } = source;
  const headers = new Headers({ 'user-agent': 'Astrolabe (research literature library)' });
  let url = new URL(source.url);
  if (path) url.pathname = `${url.pathname.replace(/\/$/, '')}/${path}`;
  for (const [name, value] of Object.entries(query)) url.searchParams.set(name, String(value));
  if (contact) url.searchParams.set('mailto', contact);
  if (key && 'header' in key) headers.set(key.header, key.value);
  if (key && 'parameter' in key) url.searchParams.set(key.parameter, key.value);
  if (body !== undefined) headers.set('content-type', 'application/json');
  const content = body === undefined ? {} : { method: 'POST', body: JSON.stringify(body) };

  for (let redirects = 0; ; redirects++) {
    const response = await fetch(url, { ...content, headers, signal, redirect: 'manual' });
    const location = response.headers.get('location');
    if (!location || response.status < 300 || response.status >= 400 || redirects === MAX_REDIRECTS) return response;
    await response.body?.cancel();
    const target = new URL(location, url);
    if (!isSameSite(url, target)) {
      const message = `${labelOf(source)} points to another site, ${target.host}. Ask an admin to check its address.`;
      throw new SourceError('refused', message);
    }
    url = target;
  }
}

/** Only admins choose what the server calls, so a redirect may lead no further than `export.arxiv.org` to `arxiv.org`. */
function isSameSite(from: URL, to: URL): boolean {
  return to.host === from.host || (to.hostname.includes('.') && from.host.endsWith(`.${to.host}`));
}
