import { StartupError } from '#config/startup-error';
import { type Client, createClient, type Outgoing } from '#contract/client';
import { ApiError } from '#contract/errors';

const ANSWER_WITHIN_MS = 60_000;

export function labUrl(): string {
  const url = URL.parse(process.env.ASTROLABE_URL?.trim() || 'http://127.0.0.1:8000');
  if (!url || !/^https?:$/.test(url.protocol) || url.username)
    throw new StartupError('ASTROLABE_URL must be an address such as https://astrolabe.example.org.');
  return url.origin;
}

function readToken(): string {
  const given = process.env.ASTROLABE_TOKEN?.trim();
  if (!given)
    throw new StartupError(
      `ASTROLABE_TOKEN is not set. Create a token at ${labUrl()}/settings/tokens, or on the server with:\n` +
        '  astrolabe user access EMAIL --token',
    );
  if (!/^[!-~]+$/.test(given)) throw new StartupError('ASTROLABE_TOKEN must be the token alone, such as astro_Xy3…');
  return given;
}

const unreachable = (cause: string): ApiError =>
  new ApiError(
    503,
    'SERVER_UNAVAILABLE',
    `Cannot reach ${labUrl()} (${cause}). Is it running, and is ASTROLABE_URL right?`,
  );

/** Only the wait for the headers is limited, and not for an upload, since a body may take as long as it needs. */
async function send(address: string, request: Outgoing): Promise<Response> {
  const late = new AbortController();
  using _deadline = request.body instanceof FormData ? null : setTimeout(() => late.abort(), ANSWER_WITHIN_MS);
  const signal = AbortSignal.any([late.signal, request.signal ?? late.signal]);
  try {
    // Following a redirect would lose the token, and turn a POST into a GET.
    return await fetch(address, { ...request, signal, redirect: 'manual' });
  } catch (error) {
    const { cause, message } = error as Error & { cause?: NodeJS.ErrnoException };
    throw unreachable(signal.aborted ? 'no answer' : (cause?.code ?? cause?.message ?? message));
  }
}

async function transport(address: string, request: Outgoing): Promise<Response> {
  const response = await send(address, request);
  const { status, headers } = response;
  if (status === 401)
    throw new StartupError(`${labUrl()} does not accept ASTROLABE_TOKEN. It is mistyped, expired or revoked.`);
  if (headers.has('location') && !response.ok)
    throw new StartupError(
      `${labUrl()} redirects to ${new URL(headers.get('location')!, address).origin}. Check ASTROLABE_URL.`,
    );
  if (status < 500 && headers.get('content-type')?.startsWith('text/html'))
    throw new StartupError(
      `${labUrl()} answered ${status} with a web page, as Astrolabe does not. Check ASTROLABE_URL.`,
    );
  return response;
}

export const api: Client = (name, ...call) =>
  createClient({ url: labUrl(), token: readToken(), transport })(name, ...call);
