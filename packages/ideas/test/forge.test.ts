import { meanBy } from 'es-toolkit';
import { beforeAll, beforeEach, expect, test } from 'vitest';
import { newId, sql } from '#db';
import { type Member, taggedText, useLab } from '#testkit';
import { builtLibrary, expectLinked, newLibrary, newTopic, resetModel, settled, terminalOf } from './topic.ts';

const lab = useLab();
let owner: Member;
let library: Awaited<ReturnType<typeof builtLibrary>>;

beforeAll(async () => {
  owner = await lab.addUser();
  library = await builtLibrary(owner, lab.model);
});
beforeEach(() => resetModel(lab.model));

const callsOf = (stage: string) => lab.model.calls.filter(({ schema_name }) => schema_name === stage);
const SKETCH = { title: 'T', summary: 'S', motivation: 'M', method: 'M', experiments: 'E', risks: 'R', papers: ['P1'] };

test('eight scored sketches, each with its gap, its evidence and papers that open', async () => {
  const topic = await newTopic(owner, [library.id]);
  const task = await topic.forge();
  expect(task).toMatchObject({ status: 'done', finish_reason: 'stop', budget: { max_tokens: 160_000 } });
  expect(task.steps.map(({ action }) => action.replace('forge.', ''))).toEqual(
    'read_context collect_signals gap_analysis generate score dedup persist'.split(' '),
  );
  const ideas = await topic.details();
  expect(ideas).toHaveLength(8);
  for (const idea of ideas) {
    expect(idea).toMatchObject({ depth: 'sketch', status: 'candidate', origin: 'forge', voyage_id: task.id });
    expect(Object.keys(idea.sections)).toEqual(['motivation', 'method', 'experiments', 'risks']);
    expect(idea.composite).toBe(meanBy(Object.values(idea.scores!), ({ score }) => score));
    expect(idea.gap!.evidence).toMatch(/\[P1[\],]/);
    await expectLinked(owner, idea);
    // The stand-in names the paper that it cites, so a key that slipped in the renumbering would show.
    if (idea.gap!.source === 'model') expect(idea.gap!.evidence).toContain(idea.papers[0]!.title);
  }
  expect(ideas.map(({ gap }) => gap!.source)).toEqual(expect.arrayContaining(['model', 'limitations']));
});

test('holes and trends come from the concepts, counted by rule', async () => {
  const own = await builtLibrary(owner, lab.model, 4);
  const [a, b, c, d] = (await own.papers({ status: 'kept' })).map(({ id }) => id);
  await lab.db.execute(sql`delete from concepts where library_id = ${own.id}`);
  const concepts = [
    ['pruning', 'method', [a, b]],
    ['forgetting', 'problem', [c, d]],
    ['latency', 'problem', [b, c]],
  ] as const;
  for (const [name, category, papers] of concepts) {
    const id = newId();
    await lab.db.execute(sql`insert into concepts (id, library_id, key, name, category, paper_count)
      values (${id}, ${own.id}, ${name}, ${name}, ${category}, 2)`);
    await lab.db.execute(sql`insert into concept_papers select ${id}, unnest(${[...papers]}::uuid[])`);
  }
  const date = sql`now() - case when paper_id in (${a}, ${b}) then 10 else 120 end * interval '1 day'`;
  await lab.db.execute(sql`with dated as (
      update library_papers set dated_at = ${date} where library_id = ${own.id} returning paper_id, dated_at)
    update papers set published_at = dated_at from dated where id = paper_id`);

  const topic = await newTopic(owner, [own.id]);
  const task = await topic.forge({ num_ideas: 3, signals: ['holes', 'trends'] });
  expect(task.steps[1]!.observation).toEqual({ holes: 1, trends: 1 });
  const gaps = Object.fromEntries((await topic.details()).map(({ gap }) => [gap!.source, gap!]));
  expect(gaps.holes!.statement).toBe('No paper in the libraries applies pruning to forgetting.');
  expect(gaps.trends!.evidence).toBe('2 papers in the last 90 days, against 0 in the 90 before, among them [P1, P2].');
});

test('one idea fits its budget, and the terminal says what was given in brief', async () => {
  const topic = await newTopic(owner, [library.id]);
  const task = await topic.forge({ num_ideas: 1, max_context_papers: 100 });
  expect(task).toMatchObject({ status: 'done', finish_reason: 'stop' });
  expect(await terminalOf(owner, task)).toMatch(/papers are given in brief/);
});

test('near-copies of siblings and of existing ideas are dropped, by words or by vectors; trashed ones do not count', async () => {
  const topic = await newTopic(owner, [library.id]);
  lab.model.onSchema('idea_sketch', (call) => ({
    ...SKETCH,
    papers: [/\[(P\d+)\]/.exec(taggedText(call, 'paper'))![1]],
  }));
  const outcome = async () => (await topic.forge({ num_ideas: 2 })).steps[5]!.observation;
  expect(await outcome()).toEqual({ kept: 1, dropped: 1, compared_by: 'words' });
  expect(await outcome()).toMatchObject({ kept: 0, dropped: 2 });

  await owner.api('DELETE /ideas/:id', { params: { id: (await topic.list())[0]!.id } });
  const provider = await lab.admin.api('POST /admin/providers', { body: { name: 'Vectors', base_url: lab.model.url } });
  const route = { stage: 'embedding', id: provider.id };
  await lab.admin.api('PUT /admin/providers/:id/routes/:stage', { params: route, body: { model: 'vectors' } });
  expect(await outcome()).toEqual({ kept: 1, dropped: 1, compared_by: 'vectors' });
  await lab.admin.api('DELETE /admin/providers/:id/routes/:stage', { params: route });
});

test.each([
  ['a string where a list belongs', { papers: 'P1' }, /expected array/],
  ['a paper that does not exist', { method: 'As in [P1, P99].' }, /There is no paper \[P99\]/],
  ['a paper from memory', { method: 'As in arXiv:2401.01234.' }, /Cite by key/],
])('%s is sent back, and never stored', async (_, fault, complaint) => {
  const topic = await newTopic(owner, [library.id]);
  const stop = lab.model.onSchema('idea_sketch', () => ({ ...SKETCH, ...fault }));
  const task = await topic.forge({ num_ideas: 1, max_context_papers: 1, signals: [] });
  expect(task.status).toBe('paused_error');
  expect(callsOf('idea_sketch')[1]!.prompt).toMatch(complaint);
  expect(await topic.list()).toEqual([]);

  stop();
  await owner.api('POST /voyages/:id/resume', { params: { id: task.id } });
  expect((await settled(owner, task)).status).toBe('done');
  expect(await topic.list()).toHaveLength(1);
});

test('a spent budget saves the sketches so far, with no score in place of a middle one', async () => {
  const topic = await newTopic(owner, [library.id]);
  lab.model.script(({ schema_name }) =>
    schema_name === 'idea_sketch' ? { json: SKETCH, usage: { completion_tokens: 15_000 } } : undefined,
  );
  expect(await topic.forge({ num_ideas: 1 })).toMatchObject({ status: 'done', finish_reason: 'budget' });
  expect(await topic.list()).toMatchObject([{ title: 'T', scores: null, composite: null }]);
});

test('only kept papers of linked libraries are read, in the language and with the skills of the topic', async () => {
  const own = await builtLibrary(owner, lab.model, 3);
  const [kept, ...excluded] = await own.papers({ status: 'kept' });
  await own.decide('exclude', ...excluded.map(({ id }) => id));
  const topic = await newTopic(owner, [own.id], 'zh');
  for (const [kind, body] of [
    ['persona', 'You are a statistician.'],
    ['rubric', 'Reward small studies.'],
  ] as const) {
    const skill = await owner.api('POST /skills', { body: { kind, name: kind, body, targets: ['forge.score'] } });
    await owner.api('PUT /projects/:id/skills/:skill_id', { params: { id: topic.id, skill_id: skill.id } });
  }
  resetModel(lab.model);
  await topic.forge({ num_ideas: 2 });
  await topic.proposal({ knobs: { external_search: false } });

  const prompts = lab.model.calls.map(({ prompt }) => prompt).join('\n');
  const others = (await library.papers()).filter(({ id }) => id !== kept!.id);
  expect(prompts).toContain(kept!.title);
  expect(others.filter(({ title }) => prompts.includes(title))).toEqual([]);
  expect(callsOf('idea_score')[0]!.prompt).toMatch(
    /^You are a statistician[^]*Simplified Chinese[^]*Reward small studies/,
  );
  expect(callsOf('idea_sketch')[0]!.prompt).not.toContain('statistician');
  const [proposal] = await topic.details();
  expect(proposal!.proposal!.goal.grounding).toHaveLength(1);
  expect(proposal!.sections.experiments).toContain('### 首次试验（2 天）');
});

test('a topic without papers to read is refused, with advice', async () => {
  const pinned = await builtLibrary(owner, lab.model, 1);
  const provider = await lab.admin.api('POST /admin/providers', {
    body: { name: 'In house', base_url: lab.model.url },
  });
  await owner.api('PATCH /libraries/:id', { params: pinned.params, body: { provider_id: provider.id } });
  const cases = [
    [[], /Link a library/],
    [[(await newLibrary(owner)).id], /Build a linked library/],
    [[pinned.id], /Pin this topic to the same model provider/],
  ] as const;
  for (const [ids, advice] of cases) {
    const { start } = await newTopic(owner, [...ids]);
    const refusal = { status: 409, code: 'LIBRARY_EMPTY', message: expect.stringMatching(advice) };
    await expect(start.forge()).rejects.toMatchObject(refusal);
    await expect(start.proposal()).rejects.toMatchObject(refusal);
  }
});
