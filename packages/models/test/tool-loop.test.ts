import { expect, test } from 'vitest';
import { z } from 'zod';
import { type ChatReply, type ChatRequest, defineTool, modelOn, runTurn, ToolError, type TurnRequest } from '#models';

const repeat = defineTool({
  name: 'repeat',
  description: 'Repeats a word.',
  params: z.object({ times: z.int() }),
  async run({ times }) {
    if (times < 0) throw new ToolError('Too few.');
    if (times === 0) throw new Error('Broken.');
    return 'word '.repeat(times);
  },
});

const calling = (...calls: [name: string, text: string][]): Partial<ChatReply> => ({
  finish_reason: 'tool_calls',
  tool_calls: calls.map(([name, text], index) => ({ id: `${index}`, name, arguments: text })),
});
const times = (count: number) => calling(['repeat', `{"times": ${count}}`]);

async function turnOf(replies: Partial<ChatReply>[], limits: Partial<TurnRequest> = {}) {
  const requests: ChatRequest[] = [];
  const usage = { prompt_tokens: 0, completion_tokens: 0, estimated: false };
  const model = modelOn(async (_, request) => ({
    text: '',
    tool_calls: [],
    finish_reason: 'stop',
    usage,
    ...replies[requests.push(request) - 1],
  }));
  const turn = await runTurn(model, 'test', {
    messages: [{ role: 'user', content: 'Go' }],
    tools: [repeat],
    max_steps: 10,
    room: 1e6,
    ...limits,
  });
  return { ...turn, requests, results: turn.messages.flatMap(({ role, content }) => (role === 'tool' ? content : [])) };
}

test('a wrong call is answered with its fault, and a broken tool ends the turn', async () => {
  const calls = calling(
    ['repeat', '{"times": 1}'],
    ['other', '{}'],
    ['repeat', '{'],
    ['repeat', ''],
    ['repeat', '{"times": -1}'],
  );
  const turn = await turnOf([calls, { text: 'Done' }]);
  expect(turn).toMatchObject({ finish_reason: 'stop', steps: 2, tool_calls: 5 });
  expect(turn.results.join('|')).toMatch(
    /^word \|Error: There is no such tool.*\|Error: .*not valid JSON.*\|Error: [^]*times\|Error: Too few\.$/,
  );
  const [, sent] = turn.requests[1]!.messages;
  expect(sent).toMatchObject({ tool_calls: [{}, {}, { arguments: '{}' }, { arguments: '{}' }, {}] });
  await expect(turnOf([times(0)])).rejects.toThrow('Broken.');
});

test('a turn says why it ended', async () => {
  expect(await turnOf([times(1), times(1), times(1)], { max_steps: 2 })).toMatchObject({
    finish_reason: 'budget',
    steps: 2,
  });
  expect(await turnOf([times(1), {}], { max_steps: 2 })).toMatchObject({ finish_reason: 'stop' });
  expect(await turnOf([{ ...times(0), finish_reason: 'content-filter' }])).toMatchObject({
    finish_reason: 'content-filter',
    results: [],
  });
  expect(await turnOf([{ ...times(0), finish_reason: 'length' }])).toMatchObject({
    finish_reason: 'length',
    results: [expect.stringContaining('this call was not run')],
  });
});

test('the oldest results give way when room is short, and the transcript keeps them', async () => {
  const { requests, results } = await turnOf([times(500), times(500), times(500), {}], { room: 1900 });
  const sent = requests.at(-1)!.messages.flatMap(({ role, content }) => (role === 'tool' ? content.slice(0, 4) : []));
  expect(sent).toEqual(['[Thi', 'word', 'word']);
  expect(results.map(({ length }) => length)).toEqual([2500, 2500, 2500]);
});
