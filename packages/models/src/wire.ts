import OpenAI, { APIError } from 'openai';
import { Stream } from 'openai/core/streaming';
import type { ChatCompletionCreateParamsStreaming } from 'openai/resources/chat/completions';
import { z } from 'zod';
import type { WireChunk } from './reply-reader.ts';
import type { Provider, Route } from './types.ts';

/** The gateway does its own timing and retrying, and no key or account may come from the environment. */
function clientFor({ base_url, api_key }: Provider): OpenAI {
  return new OpenAI({
    baseURL: base_url,
    // The client insists on a key, even for a server that needs none.
    apiKey: api_key || 'none',
    defaultHeaders: api_key ? {} : { authorization: null },
    adminAPIKey: null,
    organization: null,
    project: null,
    maxRetries: 0,
    logLevel: 'off',
  });
}

export async function* chatChunks(
  provider: Provider,
  body: ChatCompletionCreateParamsStreaming,
  signal: AbortSignal,
): AsyncGenerator<WireChunk> {
  const client = clientFor(provider);
  const response = await client.chat.completions.create(body, { signal }).asResponse();
  if (!response.headers.get('content-type')?.includes('application/json')) {
    yield* Stream.fromSSEResponse<WireChunk>(response, new AbortController(), client);
    return;
  }
  const whole = (await response.json()) as WireChunk & { error?: object };
  if (whole.error) throw new APIError(undefined, whole.error, undefined, response.headers);
  yield whole;
}

const Embeddings = z.object({
  data: z.array(z.object({ index: z.number().default(0), embedding: z.array(z.number()).min(1) })),
  usage: z.object({ prompt_tokens: z.number().nullish() }).nullish(),
});

export async function fetchEmbeddings(
  { provider, model }: Route,
  input: string[],
  signal: AbortSignal,
): Promise<{ vectors: number[][]; prompt_tokens: number | null | undefined }> {
  const reply = await clientFor(provider).embeddings.create({ model, input, encoding_format: 'float' }, { signal });
  const { data } = Embeddings.safeParse(reply);
  if (data?.data.length !== input.length) throw new Error(`expected ${input.length} vectors`);
  return {
    vectors: data.data.toSorted((a, b) => a.index - b.index).map(({ embedding }) => embedding),
    prompt_tokens: data.usage?.prompt_tokens,
  };
}
