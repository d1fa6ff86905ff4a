// One request, signed as Standard Webhooks has it.
import { createHmac } from 'node:crypto';
import type { DeliveryAttempt, WebhookDelivery } from '#contract';
import { cleanText } from '#db';
import type { Host } from '#engine';
import { describeNetworkFault } from '#literature';
import { decryptKey, retryAfterMs } from '#models';
import { SECRET_PREFIX, type WebhookRow } from './settings.ts';
import { slackMessage } from './slack.ts';

export type Message = Pick<WebhookDelivery, 'id' | 'event'>;
export type Outcome = DeliveryAttempt & { retry_after_seconds?: number };
type Answer = Omit<Outcome, 'at' | 'duration_ms'>;

export const GONE = 410;
const ROTATION_MS = 24 * 3_600_000;
const RESPONSE_CHARACTERS = 500;

const unanswered = (error: string): Answer => ({ status_code: null, response: '', error });

function signatureOf(secret: string, content: string): string {
  const key = Buffer.from(secret.slice(SECRET_PREFIX.length), 'base64');
  return `v1,${createHmac('sha256', key).update(content).digest('base64')}`;
}

function errorOf({ ok, status }: Response): string | null {
  if (ok) return null;
  if (status === GONE) return 'The receiver answered 410 (gone), so this webhook was turned off.';
  if (status >= 300 && status < 400)
    return `The receiver answered ${status}. Redirects are not followed: enter the final address.`;
  return `The receiver answered ${status}.`;
}

/** The status has been given, so a body that is endless or breaks off changes nothing. */
async function beginningOf({ body }: Response): Promise<string> {
  const first = await body
    ?.getReader()
    .read()
    .catch(() => undefined);
  return cleanText(new TextDecoder().decode(first?.value as Uint8Array | undefined).slice(0, RESPONSE_CHARACTERS));
}

async function post(
  { config }: Host,
  webhook: WebhookRow,
  { id, event }: Message,
  signal?: AbortSignal,
): Promise<Answer> {
  const open = (encrypted: string | null): string | null => encrypted && decryptKey(config.secret, encrypted);
  const [url, secret] = [open(webhook.encrypted_url), open(webhook.encrypted_secret)];
  if (!url || !secret) {
    return unanswered(
      'This webhook was stored under another ASTROLABE_SECRET. Enter its address again, and replace its secret.',
    );
  }
  const isRotating = Date.now() - Date.parse(webhook.rotated_at ?? '') < ROTATION_MS;
  const secrets = [secret, (isRotating && open(webhook.previous_encrypted_secret)) || []].flat();
  const body = JSON.stringify(webhook.format === 'slack' ? slackMessage(event, webhook.language) : event);
  const timestamp = `${Math.floor(Date.now() / 1000)}`;
  const headers = {
    'content-type': 'application/json',
    'user-agent': 'Astrolabe',
    'webhook-id': id,
    'webhook-timestamp': timestamp,
    'webhook-signature': secrets.map((each) => signatureOf(each, `${id}.${timestamp}.${body}`)).join(' '),
  };

  const stop = new AbortController();
  using _timeout = setTimeout(() => stop.abort(), webhook.timeout_seconds * 1000);
  try {
    const either = AbortSignal.any([stop.signal, signal ?? stop.signal]);
    const response = await fetch(url, { method: 'POST', headers, body, redirect: 'manual', signal: either });
    return {
      status_code: response.status,
      error: errorOf(response),
      response: await beginningOf(response),
      retry_after_seconds: retryAfterMs(response.headers) / 1000,
    };
  } catch (error) {
    if (signal?.aborted) return unanswered('The server was stopped before the receiver answered.');
    if (stop.signal.aborted) return unanswered(`The receiver did not answer within ${webhook.timeout_seconds} s.`);
    return unanswered(`The receiver cannot be reached: ${describeNetworkFault(error)}.`);
  } finally {
    stop.abort();
  }
}

/** A failure is an outcome too, and is never thrown. */
export async function send(...request: Parameters<typeof post>): Promise<Outcome> {
  const [at, started] = [new Date().toISOString(), performance.now()];
  const answer = await post(...request);
  return { at, duration_ms: Math.round(performance.now() - started), ...answer };
}
