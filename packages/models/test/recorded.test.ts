import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { chatWith, failureOf, hello, server } from './calls.ts';

const samples = process.env.ASTROLABE_SAMPLES_DIR;
const folder = join(samples ?? '', 'model-replies');

function replay(file: string, status = 200): void {
  const headers = { 'content-type': file.endsWith('.sse') ? 'text/event-stream' : 'application/json' };
  server.answerNext({ status, headers, body: readFileSync(join(folder, file), 'utf8') });
}

const MEXICO = '{"city":"Mexico City","country":"Mexico"}';
const TEXTS = [
  ['deepseek-reasoning.sse', 'Hello there! 😊 How can I help you today?', 6, 212],
  ['deepseek-text.sse', '1, 2, 3.', 11, 8],
  ['gpustack-text.sse', '1, 2, 3.', 15, 171],
  ['groq-thinking.sse', expect.stringMatching(/^To make Uruguayan[^]{2024}alfajores!$/), 21, 988],
  ['mistral-text.sse', '1, 2, 3', 22, 8],
  ['mistral-thinking.sse', '144', 31, 66],
  ['ollama-text.sse', '1  \n2  \n3', 17, 289],
  ['openai-text.sse', 'The capital of the UK is London.', 78, 9],
  ['openrouter-reasoning.sse', '2 + 2 = 4', 43, 36],
  ['openrouter-text.sse', '1\n2\n3', 15, 9],
  ['groq-json-schema.json', MEXICO, 178, 94],
  ['ollama-json-schema.json', '{ "city": "Paris", "country": "France" }', 136, 15],
  ['openai-json-schema.json', MEXICO, 92, 15],
] as const;

const TOOL_CALLS = [
  [
    'deepseek-tool-call.sse',
    'call_00_MRi7F2sfOet5LgvlZL3W5236',
    'weather',
    { latitude: '52.5200', longitude: '13.4050' },
  ],
  ['openai-tool-call.sse', 'call_ZR5UUuTt3pf61kjwAJIYdVMj', 'get_capital', { country: 'UK' }],
] as const;

const ERRORS = [
  ['deepseek-error-auth.json', 401, 'auth', 'Authentication Fails'],
  ['mistral-error-auth.json', 401, 'auth', 'Invalid API Key'],
  ['ollama-error-auth.json', 401, 'auth', 'Unauthorized'],
  ['openai-error-auth.json', 401, 'auth', 'Incorrect API key'],
  ['openrouter-error-auth.json', 401, 'auth', 'Missing Authentication'],
  ['deepseek-error-context-length.json', 400, 'context_length', '1048565 tokens'],
  ['ollama-error-context-length.json', 400, 'context_length', 'prompt too long'],
  ['openai-error-context-length.json', 400, 'context_length', 'exceeds the context window'],
  ['openrouter-error-context-length.json', 400, 'context_length', '200000 tokens'],
  ['groq-error-unknown-model.json', 404, 'unknown_model', 'does not exist'],
  ['openai-error-unknown-model.json', 404, 'unknown_model', 'does not exist'],
  ['openrouter-error-429.json', 429, 'rate_limit', 'rate-limited upstream'],
  ['groq-error-mid-stream.sse', 200, 'server', 'Tool call validation failed'],
  ['openrouter-error-mid-stream.sse', 200, 'rejected', 'Token limit reached'],
] as const;

const NO_SYSTEM_ROLE = 'openai-error-unsupported-role.json';

describe.skipIf(!samples)('recorded replies (need ASTROLABE_SAMPLES_DIR)', () => {
  test.each(TEXTS)('%s gives its text without reasoning', async (file, text, prompt_tokens, completion_tokens) => {
    replay(file);
    let streamed = '';
    const reply = await chatWith()(hello, { onDelta: (delta) => (streamed += delta) });
    const usage = { prompt_tokens, completion_tokens, estimated: false };
    expect(reply).toEqual({ text, tool_calls: [], finish_reason: 'stop', usage });
    expect(streamed).toBe(reply.text);
  });

  test.each(TOOL_CALLS)('%s gives its tool call', async (file, id, name, input) => {
    replay(file);
    const reply = await chatWith()();
    expect(reply).toMatchObject({ text: '', finish_reason: 'tool_calls', tool_calls: [{ id, name }] });
    expect(JSON.parse(reply.tool_calls[0]!.arguments)).toEqual(input);
  });

  test.each(ERRORS)('%s is explained, and quoted', async (file, status, reason, words) => {
    replay(file, status);
    const error = await failureOf(chatWith({ retry: false })());
    expect(error).toMatchObject({ reason, message: expect.stringContaining(words) });
  });

  test('a model that refuses the system role gets its text from the user', async () => {
    replay(NO_SYSTEM_ROLE, 400);
    await chatWith()({ messages: [{ role: 'system', content: 'Be brief.' }, ...hello.messages] });
    expect(server.calls[1]!.request.messages).toEqual([{ role: 'user', content: 'Be brief.\n\nHello' }]);
  });

  test('no recording is left out', () => {
    const covered = [...TEXTS, ...TOOL_CALLS, ...ERRORS].map(([file]) => file);
    expect([...covered, NO_SYSTEM_ROLE].toSorted()).toEqual(readdirSync(folder).toSorted());
  });
});
