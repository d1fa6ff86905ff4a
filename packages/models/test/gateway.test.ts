import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { prepareEnvironment } from '#config';
import { type ChatRequest, ModelGateway, type Provider, type Route } from '#models';
import { type ModelAnswer, startModelServer } from '#testkit';
import { chatWith, failureOf, hello, plainOptions, recordingMeter, server } from './calls.ts';

const saying = (content: string): ChatRequest => ({ messages: [{ role: 'user', content }] });
const refusal = (message: string, status = 400): ModelAnswer => ({ status, body: { error: { message } } });
const routeOn = (provider: Partial<Provider>): Route =>
  server.route({ provider: { ...server.route().provider, ...provider } });

describe('faults', () => {
  test.each<[string, ModelAnswer]>([
    ['a rate limit', { status: 429 }],
    ['a server error', { status: 500 }],
    [
      "a proxy's error page",
      { status: 502, body: '<html>Bad gateway</html>', headers: { 'content-type': 'text/html' } },
    ],
    ['a connection cut after three tokens', { text: 'One two three', then_fault: 'cut' }],
    ['a stream that ends after three tokens', { text: 'One two three', then_fault: 'end' }],
    [
      'an event that is not JSON',
      { status: 200, body: 'data: {"cho\n\n', headers: { 'content-type': 'text/event-stream' } },
    ],
    ['an error in a 200', { status: 200, body: { error: { code: 503, message: 'Busy' } } }],
    ['a stream that falls silent', { text: 'One', then_fault: 'stall' }],
    ['a call that hangs', { hang: true }],
  ])('%s is retried, with a reason', async (_name, fault) => {
    server.answerNext(fault);
    server.script(() => 'Whole');
    const reasons: string[] = [];
    const reply = await chatWith({ idle_ms: 400 })(hello, { onRetry: (reason) => reasons.push(reason) });
    expect(reply.text).toBe('Whole');
    expect(reasons[0]).toMatch(/^The model provider "Stand-in" \w+/);
    await server.until((calls) => calls.every(({ state }) => state !== 'started'));
  });

  test('retries end, and broken attempts are charged but refused ones are not', async () => {
    server.answerNext({ status: 500 }, { drop: true });
    server.script(() => ({ text: 'One two three', then_fault: 'cut' }));
    const meter = recordingMeter();
    expect(await failureOf(chatWith()(hello, { meter }))).toMatchObject({ reason: 'broken_stream' });
    const charged = ['abandoned', expect.objectContaining({ estimated: true })];
    expect(meter.entries).toEqual([['abandoned', null], charged, charged, charged, charged]);
  });

  test.each<[string, ModelAnswer]>([
    ['auth', refusal('Wrong key stand-in-key', 401)],
    ['quota', { status: 429, body: { error: { code: 'insufficient_quota', message: 'Pay up' } } }],
    ['rate_limit', { status: 429, headers: { 'retry-after': '86400' } }],
    ['rejected', refusal('No.')],
  ])('a lasting %s fault is final at once, and never shows the key', async (reason, fault) => {
    server.answerNext(fault);
    const error = await failureOf(chatWith()());
    expect(error.reason).toBe(reason);
    expect(error.message + JSON.stringify(error)).not.toContain('stand-in-key');
    expect(server.calls).toHaveLength(1);
  });

  test('Retry-After is waited out', async () => {
    server.answerNext({ status: 429, headers: { 'retry-after': '0.3' } });
    await chatWith()();
    expect(server.calls[1]!.started_at - server.calls[0]!.started_at).toBeGreaterThan(290);
  });

  test('a server that is down is named as unreachable', async () => {
    const gone = await startModelServer();
    const route = gone.route();
    await gone.close();
    expect((await failureOf(chatWith({}, route)())).message).toMatch(/could not be reached.*ECONNREFUSED/);
  });

  test('cancelling closes the call in flight and drops those that wait', async () => {
    server.script(() => ({ hang: true }));
    const chat = chatWith({}, server.route({ concurrency: 1 }));
    const cancel = new AbortController();
    const outcomes = Promise.allSettled([1, 2].map(() => chat(hello, { signal: cancel.signal })));
    await server.until((calls) => calls.length === 1);
    cancel.abort('cancelled');
    expect(await outcomes).toMatchObject([{ reason: 'cancelled' }, { reason: 'cancelled' }]);
    await server.until(([call]) => call!.state === 'aborted');
    expect(server.calls).toHaveLength(1);
  });
});

describe('limits', () => {
  const longPrompt = saying('The method works well on most of the data. '.repeat(1120));

  test('a server that silently drops part of the prompt is found out by its context size', async () => {
    server.answerNext({ text: 'Fine', usage: { prompt_tokens: 2048 } });
    const error = await failureOf(chatWith()(longPrompt));
    expect(error).toMatchObject({ reason: 'prompt_truncated', message: expect.stringContaining('2048 tokens') });
  });

  test('a low count that is no context size, as with a cached prompt, is believed', async () => {
    server.answerNext({ text: 'Fine', usage: { prompt_tokens: 1000 } });
    expect((await chatWith()(longPrompt)).usage.prompt_tokens).toBe(1000);
  });

  test('a prompt that cannot fit is refused before anything is spent', async () => {
    const error = await failureOf(chatWith({}, server.route({ context_tokens: 4096 }))(longPrompt));
    expect(error.reason).toBe('context_length');
    expect(server.calls).toEqual([]);
  });

  test('the output that the meter grants is the limit sent', async () => {
    server.answerNext('word '.repeat(100));
    const reply = await chatWith()(hello, { meter: recordingMeter(10) });
    expect(reply).toMatchObject({ finish_reason: 'length', usage: { completion_tokens: 10 } });
  });

  test('a server that ignores the limit is cut off', async () => {
    const event = `data: ${JSON.stringify({ choices: [{ delta: { content: 'again ' } }] })}\n\n`;
    server.answerNext({ status: 200, body: event.repeat(5000), headers: { 'content-type': 'text/event-stream' } });
    const reply = await chatWith()({ ...hello, max_tokens: 30 });
    expect(reply).toMatchObject({ finish_reason: 'length', text: 'again '.repeat(101) });
  });

  test('usage that a server does not report is estimated, and not too low', async () => {
    server.answerNext({ text: 'A reply of a few words.', usage: null });
    const { usage } = await chatWith()(longPrompt);
    expect(usage.estimated).toBe(true);
    expect(usage.prompt_tokens).toBeGreaterThanOrEqual(server.calls[0]!.billed.prompt_tokens);
    expect(usage.completion_tokens).toBeGreaterThanOrEqual(server.calls[0]!.billed.completion_tokens);
  });

  test('reasoning that only the total counts is charged', async () => {
    const usage = { prompt_tokens: 5, completion_tokens: 2, total_tokens: 107 };
    server.answerNext({
      status: 200,
      body: { choices: [{ message: { content: 'Hi' }, finish_reason: 'stop' }], usage },
    });
    expect((await chatWith()()).usage.completion_tokens).toBe(102);
  });
});

describe("a provider's slots", () => {
  test('go round between tasks', async () => {
    const chat = chatWith({}, server.route({ concurrency: 1 }));
    await Promise.all(Array.from('aaaab', (queue) => chat(saying(queue), { queue })));
    expect(server.calls.map(({ prompt }) => prompt).join('')).toBe('aabaa');
  });

  test('shrink when it pushes back, so that every call gets through', async () => {
    let serving = 0;
    server.script(async () => {
      if (serving >= 3) return { status: 429 };
      serving++;
      await sleep(10);
      serving--;
      return 'Served';
    });
    const chat = chatWith();
    await Promise.all(Array.from({ length: 60 }, () => chat()));
    expect(server.calls.length).toBeLessThan(120);
  });
});

test("a server's dialect is learned once", async () => {
  server.script(({ request }) => {
    if (request.max_tokens) return refusal("Use 'max_completion_tokens' instead.");
    return request.stream_options && refusal('Unknown field: stream_options', 422);
  });
  const chat = chatWith({}, routeOn({ api_key: 'x' }));
  await chat();
  await chat();
  expect(server.calls).toHaveLength(4);
  expect(server.calls[3]!.request.max_completion_tokens).toBe(8000);
});

test('vectors come in the order of their texts, and a short reply is retried', async () => {
  const vector = (index: number): object => ({ index, embedding: [index] });
  server.answerNext(
    { status: 200, body: { data: [vector(0)] } },
    { status: 200, body: { data: [vector(1), vector(0)] } },
  );
  const reply = await new ModelGateway({ backoff_ms: 1 }).embed(server.route(), ['a', 'b'], plainOptions);
  expect(reply).toMatchObject({ vectors: [[0], [1]], usage: { estimated: true } });
});

test("a provider without a key is never sent the environment's", async () => {
  vi.stubEnv('OPENAI_API_KEY', 'for-another-server');
  await chatWith({}, routeOn({ api_key: null }))();
  expect(server.calls[0]!.api_key).toBeUndefined();
});

test('calls go through HTTPS_PROXY, except to this machine', async () => {
  const tunnels: (string | undefined)[] = [];
  const proxy = createServer().on('connect', ({ url }, socket) => {
    tunnels.push(url);
    socket.end('HTTP/1.1 403 Forbidden\r\n\r\n');
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  for (const name of ['https_proxy', 'http_proxy', 'no_proxy', 'NO_PROXY']) vi.stubEnv(name, undefined);
  for (const name of ['HTTPS_PROXY', 'HTTP_PROXY'])
    vi.stubEnv(name, `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`);
  prepareEnvironment();

  // The stand-in again, under a name that is not excused from the proxy.
  const host = `[::ffff:7f00:1]:${new URL(server.url).port}`;
  await failureOf(chatWith({ retry: false }, routeOn({ base_url: `https://${host}/v1` }))());
  await chatWith()();
  expect(tunnels).toEqual([host]);
});
