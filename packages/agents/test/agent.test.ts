import { readFile } from 'node:fs/promises';
import * as fc from 'fast-check';
import { beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { type Answer, answerOf, PlatformTask } from '#contract';
import { sql } from '#db';
import { vectorsOf } from '#literature';
import { estimatePromptTokens, estimateTokens, type Message, pagesOf } from '#models';
import {
  addFinishedExperiment,
  callingTools,
  Child,
  type Member,
  type ModelAnswer,
  offers,
  playAgent,
  scriptAgent,
  useLab,
} from '#testkit';
import { attended, builtLibrary, newTopic, settled, terminalOf, unattended } from './helpers.ts';

const lab = useLab({
  env: { ASTROLABE_EMBEDDING_MODEL: 'stand-in', ASTROLABE_MODEL_CONTEXT: '14000', ASTROLABE_MODEL_MAX_OUTPUT: '2000' },
});
let owner: Member;
let libraryId: string;
let topic: Awaited<ReturnType<typeof newTopic>>;

beforeAll(async () => {
  owner = await lab.addUser();
  libraryId = (await builtLibrary(owner, lab.model, 3)).id;
  topic = await newTopic(owner, [libraryId]);
  const provider = await lab.admin.api('POST /admin/providers', { body: { name: 'Other', base_url: lab.model.url } });
  await lab.admin.api('PUT /admin/providers/:id/routes/:stage', {
    params: { id: provider.id, stage: 'agent_strong' },
    body: { model: 'large', context_tokens: 64_000, max_output_tokens: 8000 },
  });
}, 60_000);
beforeEach(() => lab.model.reset());

const start = (more = {}) => unattended(owner, { prompt: 'Survey the field', projectId: topic.id, ...more });
const replies = (...answers: ModelAnswer[]) => lab.model.answerNext(...answers);
const cut = (text: string): ModelAnswer => ({ text, finish_reason: 'length' });
const write = (path: string, content = 'x', append?: boolean): [string, object] => [
  'write_file',
  { path, content, append },
];
const REFUSAL = { status: 401, body: { error: { message: 'Bad key' } } };

async function answer(task: { id: string }, body: Answer) {
  const { open_ask } = await settled(owner, task);
  await owner.api('POST /voyages/:id/asks/:message_id/answer', {
    params: { id: task.id, message_id: open_ask!.id },
    body,
  });
  return open_ask!;
}

describe('an unattended task', () => {
  test('reads the library, writes a file, and is started once for a repeated key', async () => {
    playAgent(lab.model);
    const call = {
      body: { prompt: 'Survey, and ask me', projectId: topic.id },
      headers: { 'idempotency-key': 'survey' },
    };
    const { id } = await owner.api('POST /platform/v1/agent-tasks', call);
    expect(await owner.api('POST /platform/v1/agent-tasks', call)).toEqual({ id });
    await settled(owner, { id });
    const result = PlatformTask.parse(await owner.api('GET /platform/v1/agent-tasks/:id', { params: { id } }));
    expect(result).toMatchObject({
      status: 'completed',
      finishReason: 'stop',
      turns: 1,
      steps: 4,
      continuations: 0,
      continuationLimitReached: false,
      output: 'I wrote survey.md, which lists 3 papers. Start with [P1].',
      files: [{ path: 'survey.md' }],
      papers: [{ key: 'P1' }, { key: 'P2' }, { key: 'P3' }],
      usage: { promptTokens: lab.model.calls.reduce((sum, { billed }) => sum + billed.prompt_tokens, 0) },
    });
    if (result.status !== 'completed') throw new Error(result.status);
    const file = await fetch(lab.url + result.files[0]!.url, { headers: { authorization: `Bearer ${owner.token}` } });
    expect(await file.text()).toContain(result.papers[2]!.title);
    expect(lab.model.calls.some((call) => offers(call, 'ask_researchers'))).toBe(false);
    expect(await terminalOf(owner, { id })).toContain('read_article {"paper":"[P1]"} → ## Summary');
  });

  test('goes on after a cut reply, whose parts are one output, and runs no call that was cut', async () => {
    const cutCall = { ...(callingTools(['write_file', '{"path": "a.md", "cont']) as object), finish_reason: 'length' };
    replies({ ...cutCall, text: 'Writing. ' }, cut('One, '), cut('two, '), 'three.');
    const task = await start();
    expect(await task.ended()).toMatchObject({
      finishReason: 'stop',
      turns: 4,
      continuations: 3,
      output: 'One, two, three.',
      files: [],
    });
    expect(await task.calls()).toMatchObject([{ is_error: true, result: expect.stringContaining('not run') }]);
    expect(lab.model.calls.map(({ request }) => request.messages!.at(-1)!.content)).toEqual([
      'Survey the field',
      'Continue',
      'Continue',
      'Continue',
    ]);
  });

  test('says that it is partial after six cut replies, and that it is whole if the sixth ends', async () => {
    scriptAgent(lab.model, 'Endless', () => cut('a'));
    scriptAgent(lab.model, 'Long', (step) => (step < 5 ? cut('a') : 'z'));
    const [endless, long] = [await start({ prompt: 'Endless' }), await start({ prompt: 'Long' })];
    expect(await endless.ended()).toMatchObject({ finishReason: 'length', turns: 6, continuationLimitReached: true });
    expect(await long.ended()).toMatchObject({
      finishReason: 'stop',
      continuations: 5,
      continuationLimitReached: false,
      output: 'aaaaaz',
    });
  });

  test('never continues after a content filter, an error, a cancel or its last token', async () => {
    scriptAgent(lab.model, '', () => callingTools(write('kept.md')));
    const then = (marker: string, reply: ModelAnswer) =>
      scriptAgent(lab.model, marker, (step) => (step > 0 ? reply : undefined));
    then('Filtered', { text: 'Hal', finish_reason: 'content_filter' });
    then('Refused', REFUSAL);
    then('Cancelled', { hang: true });
    const tasks = await Promise.all([
      ...['Filtered', 'Refused', 'Cancelled'].map((prompt) => start({ prompt })),
      start({ maxTokens: 6000 }),
    ]);
    await lab.model.until((calls) => calls.filter(({ prompt }) => prompt.includes('Cancelled')).length === 2);
    await owner.api('POST /voyages/:id/cancel', { params: tasks[2]!.params });
    const once = { turns: 1, files: [{ path: 'kept.md' }] };
    const ends = await Promise.all(tasks.map((task) => task.ended()));
    expect(ends).toMatchObject([
      { ...once, status: 'completed', finishReason: 'content-filter', continuationLimitReached: false },
      { ...once, status: 'failed', steps: 1, error: expect.stringContaining('refused the API key') },
      { ...once, status: 'failed', steps: 1, error: expect.stringContaining('cancelled') },
      { ...once, status: 'completed', finishReason: 'budget', continuationLimitReached: false },
    ]);
    expect((await settled(owner, tasks[3]!)).usage.total_tokens).toBeLessThanOrEqual(6000);
    expect((await owner.api('GET /inbox/count')).count).toBe(0);
  });

  test('is told of a key that it made up, and its result names it', async () => {
    replies(callingTools(['list_papers'], write('a.md', 'As [P1, P40] show, `[P41]`.')), 'See [P2] and [P42].');
    const task = await start();
    expect(await task.ended()).toMatchObject({ papers: [{ key: 'P1' }, { key: 'P2' }], unknownKeys: ['P42', 'P40'] });
    expect((await task.calls())[1]!.result).toMatch(/^a\.md now has.*\n\nNo tool gave you a paper as \[P40\]\./);
    expect(answerOf(await owner.api('GET /agent-tasks/:id', { params: task.params }))).toMatch(
      /\n\n\[P2\] .*arxiv.*\n\[P42\] No such paper/,
    );
  });

  test('gets on with a server that is strict about its transcript', async () => {
    const call = { id: 'toolu_1', function: { name: 'list files?' }, extra_content: { signature: 'abc' } };
    const message = { content: '\n', reasoning_content: 'Let me look.', tool_calls: [call] };
    const refusal = (message: string) => ({ status: 400, body: { error: { message } } });
    lab.model.script(({ request }) => {
      const sent = JSON.stringify(request.messages);
      const roles = request.messages!.map(({ role }) => role).join();
      if (!roles.includes('tool'))
        return { status: 200, body: { choices: [{ message, finish_reason: 'tool_calls' }] } };
      if (!sent.includes('Let me look.'))
        return refusal('The `reasoning_content` in the thinking mode must be passed back.');
      if (sent.includes('toolu_1'))
        return refusal('Tool call id was toolu_1 but must be a-z, A-Z, 0-9, with a length of 9.');
      return roles.includes('tool,user') ? refusal("Unexpected role 'user' after role 'tool'") : 'Done.';
    });
    const provider = await lab.admin.api('POST /admin/providers', {
      body: { name: 'Strict', base_url: lab.model.url },
    });
    const params = { id: provider.id, stage: 'agent_fast' };
    await lab.admin.api('PUT /admin/providers/:id/routes/:stage', { params, body: { model: 'strict' } });
    const task = await start({ tier: 'fast', maxSteps: 1 });
    expect(await task.ended()).toMatchObject({ finishReason: 'stop', turns: 2, output: 'Done.' });
    await lab.admin.api('DELETE /admin/providers/:id/routes/:stage', { params });
    expect(lab.model.calls.at(-1)!.request.messages!.slice(2)).toMatchObject([
      {
        content: '',
        reasoning_content: 'Let me look.',
        tool_calls: [{ ...call, id: 'call00000', function: { name: 'unknown', arguments: '{}' } }],
      },
      { role: 'tool', tool_call_id: 'call00000' },
      { role: 'assistant' },
      { role: 'user', content: 'Continue' },
    ]);
  });

  test('fails with no reply and no file, and when the monthly budget is spent', async () => {
    replies(cut(''), { text: '' });
    expect(await (await start()).ended()).toMatchObject({
      status: 'failed',
      error: expect.stringContaining('empty reply'),
    });
    const poor = await lab.addUser();
    await lab.db.execute(sql`update users set monthly_budget = 10 where id = ${poor.id}`);
    const task = await unattended(poor, { prompt: 'Survey', projectId: (await newTopic(poor)).id });
    expect(await task.ended()).toMatchObject({ status: 'failed', steps: 0, error: expect.stringContaining('monthly') });
  });

  test("runs as the manual's example shows", async () => {
    playAgent(lab.model);
    const manual = await readFile(new URL('../../../docs/agent-tasks.md', import.meta.url), 'utf8');
    const env = { ASTROLABE_URL: lab.url, ASTROLABE_TOKEN: owner.token, TOPIC_ID: topic.id };
    const script = new Child(process.execPath, ['--input-type=module', '-e', /```js\n([^]*?)```/.exec(manual)![1]!], {
      env,
    });
    await script.exited;
    expect(script.output).toMatch(/^I wrote survey\.md.*\nsurvey\.md # A stand-in survey/);
  });

  test('takes the route of its tier, and refuses what cannot work', async () => {
    const prompt = 'word '.repeat(6000);
    await (await start({ tier: 'strong', prompt })).ended();
    await (await start({ tier: 'fast' })).ended();
    expect(lab.model.calls.map(({ request }) => request.model)).toEqual(['large', 'stand-in']);
    await expect(start({ prompt })).rejects.toMatchObject({
      status: 400,
      message: expect.stringContaining('context of 14000'),
    });
    for (const wrong of [{ maxSteps: 101 }, { max_steps: 3 }, { prompt: ' ' }]) {
      await expect(start(wrong)).rejects.toMatchObject({ status: 400 });
    }
  });
});

describe('a task from the browser', () => {
  test('asks, waits at each kind of stop, and starts one turn for two presses', async () => {
    const ask = (question: string): [string, object] => ['ask_researchers', { question }];
    replies(
      callingTools(ask('Which year?'), ask('And why?')),
      callingTools(ask('Which venue?')),
      cut('So'),
      REFUSAL,
      cut('on'),
    );
    const task = await attended(owner, topic.id, { prompt: 'Survey', max_steps: 2 });
    expect(await answer(task, { choice: 'continue', text: '2026' })).toMatchObject({
      ask_kind: 'question',
      text: 'Which year?',
    });
    expect(await answer(task, { choice: 'continue' })).toMatchObject({ text: 'Which venue?' });
    expect(lab.model.calls[1]!.request.messages!.at(-1)).toEqual({ role: 'user', content: '2026' });
    expect(JSON.stringify(lab.model.calls[1]!.request.tools)).toContain(
      '"question":{"type":"string","minLength":1,"description":"(at most 2000 characters)"}',
    );

    const { open_ask } = await settled(owner, task);
    expect(open_ask).toMatchObject({ ask_kind: 'unfinished', text: expect.stringContaining('used its 2 steps') });
    expect(await task.poll()).toMatchObject({ status: 'running', turns: 1 });
    const press = () =>
      owner.api('POST /voyages/:id/asks/:message_id/answer', {
        params: { id: task.id, message_id: open_ask!.id },
        body: { choice: 'continue' },
      });
    const presses = await Promise.allSettled([press(), press()]);
    expect(presses.map(({ status }) => status).toSorted()).toEqual(['fulfilled', 'rejected']);

    expect((await answer(task, { choice: 'continue', text: 'Be brief' })).text).toContain('cut off');
    expect((await answer(task, { choice: 'continue' })).text).toMatch(/^An error.*API key/);
    expect(lab.model.calls[3]!.request.messages!.at(-1)!.content).toBe('Continue\n\nBe brief');
    await answer(task, { choice: 'finish' });
    expect(await task.ended()).toMatchObject({
      finishReason: 'length',
      turns: 4,
      steps: 4,
      output: 'Soon',
      continuationLimitReached: false,
    });
    expect(await settled(owner, task)).toMatchObject({ finish_reason: 'accepted' });
  });

  test('asks for more budget within its turn, and is not completed if it is finished at a question', async () => {
    replies(callingTools(['ask_researchers', { question: 'Which?' }]));
    const task = await attended(owner, topic.id, { prompt: 'Survey', max_tokens: 10 });
    expect(await answer(task, { choice: 'add_budget', add_tokens: 50_000 })).toMatchObject({ ask_kind: 'budget' });
    await answer(task, { choice: 'finish' });
    expect(await task.ended()).toMatchObject({
      status: 'failed',
      turns: 1,
      steps: 1,
      error: expect.stringContaining('told to finish'),
    });
  });

  test('carries on from an ended task, which stays as it was and can be deleted', async () => {
    replies(callingTools(['list_papers'], write('notes.md', 'First. ')), { hang: true });
    const first = await start();
    await lab.model.until((calls) => calls.length === 2);
    const body = { prompt: 'Now add to it', from_task_id: first.id };
    await expect(attended(owner, topic.id, body)).rejects.toMatchObject({ code: 'VOYAGE_STILL_RUNNING' });
    await owner.api('POST /voyages/:id/cancel', { params: first.params });
    await expect(attended(owner, (await newTopic(owner)).id, body)).rejects.toMatchObject({ status: 400 });

    replies(callingTools(write('notes.md', 'Second.', true), ['read_article', { paper: 'P2' }]), 'Added.');
    const second = await attended(owner, topic.id, body);
    expect(await second.ended()).toMatchObject({ turns: 1, steps: 2, output: 'Added.' });
    expect(lab.model.calls.at(-1)!.prompt).toMatch(/Survey the field[^]*\[P1\][^]*Now add to it[^]*## Summary/);
    expect(await first.file('notes.md')).toBe('First. ');
    await owner.api('DELETE /voyages/:id', { params: first.params });
    expect(await second.file('notes.md')).toBe('First. Second.');
  });
});

describe('the tools', () => {
  test('answer a bad call with its fault, and keep files within their limits', async () => {
    const paths = [
      '../up',
      '/etc/x',
      'a\\b',
      'a//b',
      'nul.txt',
      'a\nb',
      'x'.repeat(201),
      'NOTES/a.md',
      'notes',
      'notes/a.md/b',
    ];
    replies(
      callingTools(write('./notes/a.md', 'a\0b $1 \ud800'), [
        'edit_file',
        { path: 'notes/a.md', old_text: '$1', new_text: '$&' },
      ]),
      callingTools(...paths.map((path) => write(path))),
      callingTools(
        ['run_shell'],
        ['read_file', '{'],
        ['read_file', { path: 7 }],
        ['read_file', { path: 'no.md' }],
        ['read_file', { path: 'notes/a.md', page: 2 }],
      ),
      callingTools(
        ['edit_file', { path: 'notes/a.md', old_text: ' ', new_text: '' }],
        ['read_article', { paper: 'P9' }],
        ['list_ideas', { cursor: '?' }],
        ['read_idea', { id: 'a\0' }],
        ['ask_researchers', { question: 'Hello?' }],
      ),
      callingTools(...Array.from({ length: 100 }, (_, place) => write(`${place}`))),
      'Done.',
    );
    const task = await start({ tier: 'strong' });
    expect(await task.ended()).toMatchObject({ finishReason: 'stop', files: { length: 100 } });
    const calls = await task.calls();
    expect(calls.slice(2, 22).filter(({ is_error }) => !is_error)).toEqual([]);
    expect(calls.at(-1)!.result).toBe('Error: A task has at most 100 files.');
    expect(await task.file('notes/a.md')).toBe('a\uFFFDb $& \uFFFD');
    await expect(task.file('../up')).rejects.toMatchObject({ status: 404 });
  });

  test("read the topic's own ideas under the task's keys, and no other topic's", async () => {
    const { items } = await owner.api('GET /libraries/:id/papers', {
      params: { id: libraryId },
      query: { status: 'compiled' },
    });
    const ours = await topic.add('Ours', { paper_ids: [items.at(-1)!.id], sections: { motivation: 'As [P1] shows.' } });
    const theirs = await (await newTopic(owner)).add('Theirs');
    replies(
      callingTools(['list_papers'], ['list_ideas']),
      callingTools(
        ['read_idea', { id: ours.id }],
        ['read_idea', { id: theirs.id }],
        ['read_full_text', { paper: 'P1', page: 1, section: null }],
      ),
      'Done.',
    );
    const task = await start({ tier: 'strong' });
    await task.ended();
    const [, listed, read, refused, text] = await task.calls();
    const { papers } = await owner.api('GET /agent-tasks/:id', { params: task.params });
    expect(listed!.result).toMatch(new RegExp(`^- ${ours.id}: Ours [^\n]*$`));
    expect(read!.result).toContain(`As [${papers.find(({ id }) => id === items.at(-1)!.id)!.key}] shows.`);
    expect(refused).toMatchObject({ is_error: true, result: expect.not.stringContaining('Theirs') });
    expect(text).toMatchObject({ is_error: false, result: expect.stringContaining('## ') });
  });

  test('find a paper by its meaning, and by words alone when embedding fails', async () => {
    const [query, { items }] = [
      'xyzzy',
      await owner.api('GET /libraries/:id/papers', { params: { id: libraryId }, query: { status: 'compiled' } }),
    ];
    const { title, id } = items.at(-1)!;
    const embedding = [...(await vectorsOf(lab.db, 'stand-in', [id], [libraryId])).get(id)!];
    const search = callingTools(['search_papers', { query }]);
    replies(search, { status: 200, body: { data: [{ embedding }] } }, search, REFUSAL, 'Done.');
    const task = await start();
    expect(await task.ended()).toMatchObject({ finishReason: 'stop' });
    const [found, missed] = await task.calls();
    expect(found!.result).toContain(`[P1] ${title}`);
    expect(missed!.result).toBe('No paper has any of these words.');
    expect(await terminalOf(owner, task)).toContain('The search used its words alone');
  });

  test('refuse the write that would take all files past 10 MB, but not one that makes room', async () => {
    const filled = Promise.withResolvers<void>();
    scriptAgent(lab.model, '', async (step) => {
      await filled.promise;
      return [callingTools(['list_files']), callingTools(write('new'), write('1', ''), write('new'))][step] ?? 'Done.';
    });
    const task = await start();
    await lab.model.until((calls) => calls.length === 1);
    await lab.db.execute(sql`insert into agent_files (run_id, path, content)
      select ${task.id}, n, repeat('x', 1000000) from generate_series(1, 10) n`);
    filled.resolve();
    expect(await task.ended()).toMatchObject({ files: { length: 11 } });
    expect((await task.calls()).slice(1).map(({ result }) => result)).toEqual([
      "Error: A task's files have at most 10000000 bytes together.",
      '1 now has 0 bytes.',
      'new now has 1 bytes.',
    ]);
  });

  test('refuse the write that would take a file past 1 MB, and keep what it had', async () => {
    let steps = 0;
    scriptAgent(lab.model, '', () =>
      ++steps > 7 ? 'Done.' : callingTools(write('big.txt', 'x'.repeat(150_000), true)),
    );
    const task = await start({ tier: 'strong' });
    expect(await task.ended()).toMatchObject({ finishReason: 'stop', files: [{ bytes: 900_000 }] });
    expect((await task.calls()).at(-1)!.result).toContain('at most 1000000 bytes');
  });

  test("read the measured results of the topic's own experiments, and no other topic's", async () => {
    const [reported, id] = [await addFinishedExperiment(lab, topic.id), await addFinishedExperiment(lab, topic.id)];
    await lab.db.execute(sql`update experiments set report = null where id = ${id}`);
    const other = await addFinishedExperiment(lab, (await newTopic(owner)).id);
    const reads = [other, reported, id].map((each): [string, object] => ['read_experiment', { id: each }]);
    replies(callingTools(['list_experiments'], ...reads), 'Done.');
    const task = await start({ tier: 'strong' });
    await task.ended();
    const [listed, refused, whole, read] = await task.calls();
    expect(listed!.result.match(/(?<=^- )[\w-]+/gm)).toEqual([id, reported]);
    expect(refused!.is_error).toBe(true);
    const { results, report } = await owner.api('GET /experiments/:id', { params: { id: reported } });
    expect(whole!.result).toContain(report);
    expect(results.length).toBeGreaterThan(0);
    for (const { metric, condition, mean } of results) {
      expect(Number(new RegExp(`${metric} of ${condition}: mean ([\\d.]+)`).exec(read!.result)![1])).toBeCloseTo(
        mean,
        5,
      );
    }
  });

  test('lose a library that is unlinked, and all else when the owner leaves the topic, in mid-call', async () => {
    const member = await lab.addUser();
    const shared = await newTopic(owner, [libraryId]);
    const request = { prompt: 'Read', projectId: shared.id };
    await expect(unattended(member, request)).rejects.toMatchObject({ status: 404 });
    await owner.api('POST /projects/:id/members', { params: shared.params, body: { email: member.email } });
    await shared.add('Secret plan');
    scriptAgent(lab.model, '', async (step) => {
      if (step === 0) return callingTools(['search_papers', { query: 'retrieval' }]);
      if (step === 1) {
        await owner.api('DELETE /projects/:id/libraries/:library_id', {
          params: { id: shared.id, library_id: libraryId },
        });
        return callingTools(
          ['read_article', { paper: 'P1' }],
          ['read_full_text', { paper: 'P1' }],
          ['search_papers', { query: 'retrieval' }],
          ['list_papers'],
          ['look_up_concepts'],
        );
      }
      await owner.api('DELETE /projects/:id/members/:user_id', { params: { id: shared.id, user_id: member.id } });
      return callingTools(['list_ideas']);
    });
    const task = await unattended(member, request);
    expect(await task.ended()).toMatchObject({
      status: 'failed',
      steps: 2,
      error: expect.stringContaining('no longer has access'),
    });
    const [before, ...after] = await task.calls();
    expect(before!.result).toContain('<paper>');
    expect(after.map(({ result }) => result).join('\n')).toMatch(
      /^(Error: No library paper.*\n){2}No paper.*\n.*no papers.*\nNo concept.*$/,
    );
    expect(JSON.stringify(await task.transcript()) + (await terminalOf(member, task))).not.toContain('Secret plan');
    expect(lab.model.calls.filter(({ kind }) => kind === 'chat')).toHaveLength(3);
  });
});

test.each([
  ['with notes', 'Parts are being written.'],
  ['when the model gives no notes', ''],
])('a long transcript is compacted %s, and keeps its instructions and files', async (_, notes) => {
  let steps = 0;
  lab.model.script((call) => (call.request.tools ? undefined : { text: notes }));
  scriptAgent(lab.model, '', () => {
    const path = `part-${++steps}.md`;
    return steps > 14
      ? 'Done.'
      : callingTools(
          write(path, `${steps} 数据 `.repeat(150)),
          ...Array.from({ length: 4 }, (): [string, object] => ['read_file', { path }]),
        );
  });
  const task = await start({ prompt: 'Write every part, in verse', maxSteps: 4 });
  expect(await task.ended()).toMatchObject({ finishReason: 'stop', turns: 4, steps: 15, files: { length: 14 } });
  const summaries = (await task.transcript()).flatMap(({ event }) => (event.type === 'summary' ? event.text : []));
  expect(summaries.length).toBeGreaterThan(1);
  expect(summaries[0]).toContain(notes || 'You called write_file');
  for (const { request, prompt } of lab.model.calls) {
    expect(estimatePromptTokens({ messages: request.messages as Message[] })).toBeLessThanOrEqual(12_000);
    expect(prompt).toContain('Write every part, in verse');
  }
  const stepCalls = lab.model.calls.filter(({ request }) => request.tools);
  const last = JSON.stringify(stepCalls.at(-1)!.request.messages);
  for (let part = 1; part <= 14; part++) expect(last).toContain(`part-${part}.md`);
  expect(new Set(stepCalls.map(({ request }) => JSON.stringify(request.tools))).size).toBe(1);
});

test('pages are within their size, and joined they are the text', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', ' ', '\n', '数', '😀', 'É', '7'), maxLength: 400, size: 'max' });
  const property = fc.asyncProperty(text, fc.integer({ min: 3, max: 60 }), async (whole, tokens) => {
    const pages = [...pagesOf(whole, tokens)];
    expect(pages.join('')).toBe(whole);
    expect(pages.every((page) => page.isWellFormed() && estimateTokens(page) <= tokens)).toBe(true);
  });
  await fc.assert(property, { seed: 1 });
});
