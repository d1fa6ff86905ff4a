import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { type Model, modelOn } from '#models';
import { ThinkFilter } from '../src/think-filter.ts';
import { chatWith, failureOf, server } from './calls.ts';

const Score = z.object({ score: z.number().min(0).max(1), tags: z.array(z.string()) });
const good = { score: 0.5, tags: ['a'] };
const json = JSON.stringify(good);

function newModel(): Model {
  const chat = chatWith();
  return modelOn((_stage, request) => chat(request));
}

describe('structured replies', () => {
  test.each([json, `\`\`\`json\n${json}\n\`\`\``, `Here it is [1]: ${json} Enjoy.`, `<think>{"no"}</think>\n${json}`])(
    'are found in %j',
    async (text) => {
      server.answerNext(text);
      expect(await newModel().object('relevance', Score, 'Rate it')).toEqual(good);
      expect(server.calls.map(({ schema_name }) => schema_name)).toEqual(['relevance']);
    },
  );

  test('a string where a list belongs is sent back for repair', async () => {
    server.answerNext({ json: { score: 0.5, tags: 'a' } }, json);
    expect(await newModel().object('relevance', Score, 'Rate it')).toEqual(good);
    expect(server.calls[1]!.prompt).toMatch(/expected array[^]*tags/);
  });

  test('three bad replies are an error that names the problem', async () => {
    server.script(() => 'I would rather not.');
    const error = await failureOf(newModel().object('relevance', Score, 'Rate it'));
    expect(error).toMatchObject({ reason: 'invalid_reply', message: expect.stringContaining('not valid JSON') });
    expect(server.calls).toHaveLength(3);
  });

  test('a server without response_format is told the schema in words', async () => {
    server.script(({ request }) =>
      request.response_format ? { status: 400, body: { error: { message: 'response_format is unavailable' } } } : json,
    );
    expect(await newModel().object('relevance', Score, 'Rate it')).toEqual(good);
    expect(server.calls.map(({ request }) => request.response_format?.type)).toEqual([
      'json_schema',
      'json_object',
      undefined,
    ]);
    expect(server.calls[2]!.prompt).toContain('"required":["score","tags"]');
  });
});

test.each([
  ['length', { text: 'Half', finish_reason: 'length' }],
  ['content-filter', { text: 'Half', finish_reason: 'content_filter' }],
  ['empty', { text: '' }],
])('text that is not whole (%s) never passes for a reply', async (reason, answer) => {
  server.answerNext(answer);
  expect(await failureOf(newModel().text('summary', 'Sum up'))).toMatchObject({ reason, partial_text: answer.text });
});

test('inline reasoning is dropped, however the stream is split', async () => {
  const text = fc
    .array(fc.constantFrom('<', '>', '/', 'think', '<think>', 'a', ' ', '\n'))
    .map((parts) => parts.join(''));
  const sizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1 });
  const property = fc.property(fc.option(text), text, sizes, (thought, answer, pieceSizes) => {
    fc.pre(!thought?.includes('</think>') && (thought !== null || !answer.trimStart().startsWith('<think>')));
    let rest = thought === null ? answer : `<think>${thought}</think>${answer}`;
    const filter = new ThinkFilter();
    let shown = '';
    for (let index = 0; rest; index++) {
      const size = pieceSizes[index % pieceSizes.length];
      shown += filter.push(rest.slice(0, size));
      rest = rest.slice(size);
    }
    expect(shown + filter.flush()).toBe(answer.trimStart());
  });
  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

test.each([
  [
    'by index',
    [
      { index: 0, id: 'a' },
      { index: 1, id: 'b' },
    ],
  ],
  [
    'all at index 0',
    [
      { index: 0, id: 'a' },
      { index: 0, id: 'b' },
    ],
  ],
  ['by id alone', [{ id: 'a' }, { id: 'b' }]],
  ['with neither', [{}, {}]],
])('tool calls that are streamed %s stay apart', async (_, heads) => {
  const pieces = heads.flatMap((head, at) => [
    { ...head, function: { name: `tool_${at}`, arguments: '{"n":' } },
    { ...head, id: undefined, function: { arguments: `${at}}` } },
  ]);
  const choices = [...pieces.map((piece) => ({ delta: { tool_calls: [piece] } })), { finish_reason: 'tool_calls' }];
  const body = choices.map((choice) => `data: ${JSON.stringify({ choices: [choice] })}\n\n`).join('');
  server.answerNext({ status: 200, headers: { 'content-type': 'text/event-stream' }, body });
  const { tool_calls } = await chatWith()();
  expect(tool_calls).toMatchObject([0, 1].map((at) => ({ name: `tool_${at}`, arguments: `{"n":${at}}` })));
  expect(new Set(tool_calls.map(({ id }) => id)).size).toBe(2);
});
