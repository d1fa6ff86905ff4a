import { beforeAll, beforeEach, expect, test } from 'vitest';
import { type GoalPayload, type PivotPayload, PROPOSAL_SECTIONS, type VoyageDetail } from '#contract';
import { newId } from '#db';
import { askedFor, type Member, taggedText, useLab } from '#testkit';
import { builtLibrary, expectLinked, newTopic, resetModel, settled } from './topic.ts';

const lab = useLab();
let owner: Member;
let library: Awaited<ReturnType<typeof builtLibrary>>;
let topic: Awaited<ReturnType<typeof newTopic>>;

beforeAll(async () => {
  owner = await lab.addUser();
  library = await builtLibrary(owner, lab.model, 6);
});
beforeEach(async () => {
  resetModel(lab.model);
  topic = await newTopic(owner, [library.id]);
});

const actionsOf = ({ steps }: VoyageDetail): string => steps.map(({ action }) => action.split('.')[1]).join(' ');
const asking = (field: string) => lab.model.calls.filter((call) => askedFor(call) === field);
const exported = async (id: string) => (await owner.api('GET /ideas/:id/export', { params: { id } })).text();

async function approve(task: VoyageDetail, comment?: string): Promise<VoyageDetail> {
  await owner.api('POST /gates/:id/approve', { params: { id: task.pending_gate!.id }, body: { comment } });
  return settled(owner, task);
}

test('a comment changes the goal, a duplicate leads to a pivot, and all that depended on the goal is redone', async () => {
  resetModel(lab.model, { verdicts: ['duplicate'] });
  let task = await topic.proposal({ knobs: { confirm_goal: true } });
  expect(task.pending_gate!.kind).toBe('idea_goal');
  const first = task.pending_gate!.payload as unknown as GoalPayload;
  expect(first.goal.grounding.map(({ paper }) => paper).sort()).toEqual(first.papers.map(({ key }) => key).sort());
  expect(first.papers).toHaveLength(3);
  await expect(topic.start.forge()).rejects.toMatchObject({ status: 409, code: 'IDEA_VOYAGE_ALREADY_RUNNING' });

  task = await approve(task, 'Only legal questions');
  expect(task.pending_gate!.kind).toBe('idea_pivot');
  const pivot = task.pending_gate!.payload as unknown as PivotPayload;
  expect(pivot).toMatchObject({ goal: { task: 'Only legal questions' }, diagnosis: /already does much the same/ });
  expect(await topic.list()).toEqual([]);

  task = await approve(task, 'Study the cost instead');
  expect(task).toMatchObject({ status: 'done', finish_reason: 'stop' });
  expect(actionsOf(task)).toBe(
    'explore refine related_work design experiments refine related_work design experiments novelty_check risks assemble review_revise',
  );
  expect(asking('design')[1]!.prompt).not.toContain('legal');

  const [idea, ...more] = await topic.details();
  expect(more).toEqual([]);
  expect(idea).toMatchObject({
    title: 'Study the cost instead',
    depth: 'proposal',
    origin: 'proposal',
    composite: expect.any(Number),
  });
  expect(idea!.proposal).toMatchObject({ outside_search: 'done', reviewed: true, revisions: 1, open_points: [] });
  expect(Object.keys(idea!.sections)).toEqual(PROPOSAL_SECTIONS);
  expect(idea!.papers.some(({ id }) => id === null)).toBe(true);
  await expectLinked(owner, idea!);

  const markdown = await exported(idea!.id);
  expect(markdown.match(/(?<=^## ).*/gm)!.join()).toBe(
    "Goal,Related work,Design,Experiments,Novelty,Risks,Expected outcomes,A model's scores,References",
  );
  expect(markdown).not.toMatch(/\[P\d/);
  for (const { url } of idea!.papers) expect(markdown).toContain(`(<${url}>)`);
});

test('the goal is formed with tools, and with no more calls than allowed', async () => {
  const task = await topic.proposal({ knobs: { confirm_goal: true } });
  const results = lab.model.calls
    .findLast(({ request }) => request.tools)!
    .request.messages!.filter(({ role }) => role === 'tool');
  expect(results.map(({ content }) => content)).toEqual([
    expect.stringMatching(/^<paper>\n\[P\d+\]/),
    expect.stringMatching(/^- .*, in \d+ papers such as \[P/),
    expect.stringMatching(/^## Summary/),
    expect.stringMatching(/## .*Introduction/),
  ]);
  await approve(task);
  expect(asking('research_type')).toHaveLength(1);

  const call = { id: 'call', name: 'read_article', arguments: '{"paper": "P77"}' };
  lab.model.script(({ request }) => (request.tools ? { tool_calls: [call, { ...call, id: 'next' }] } : undefined));
  const capped = await topic.proposal({ knobs: { max_tool_calls: 3, confirm_goal: true } });
  expect(capped.steps[0]!.observation).toMatchObject({ tool_calls: 3 });
  expect(lab.model.calls.findLast(({ request }) => request.tools)!.prompt).toContain(
    'No library paper has the key P77',
  );
});

test('a design that is too close is written again with the diagnosis, and a person is asked if that keeps failing', async () => {
  resetModel(lab.model, { verdicts: ['needs_differentiation', 'needs_differentiation', 'needs_differentiation'] });
  const task = await topic.proposal();
  expect(task.open_ask).toMatchObject({ ask_kind: 'no_progress' });
  expect(asking('related_work')).toHaveLength(1);
  expect(asking('design').map((call) => taggedText(call, 'fault_to_cure').includes('much the same'))).toEqual([
    false,
    true,
    true,
  ]);
});

test('any other failure reruns from the failed step', async () => {
  const stop = lab.model.onSchema('sextant', () => (stop(), { passed: false, reason: 'It names no hypothesis.' }));
  const task = await topic.proposal({ knobs: { revise_rounds: 0 } });
  expect(task.status).toBe('done');
  expect([asking('related_work').length, asking('design').length]).toEqual([1, 2]);
  expect(taggedText(asking('design')[1]!, 'fault_to_cure')).toContain('It names no hypothesis.');
});

test("an approver's comment outlives a failure of the step that merges it", async () => {
  const task = await topic.proposal({ knobs: { confirm_goal: true } });
  lab.model.script((call) => (taggedText(call, 'comment') && !taggedText(call, 'last_failure') ? 'junk' : undefined));
  expect((await approve(task, 'Only legal questions')).status).toBe('done');
  expect(await topic.list()).toMatchObject([{ title: 'Only legal questions' }]);
});

test('a section that breaks its rules is sent back before it is stored', async () => {
  const faults = [
    ['related_work', { related_work: 'Much has been done.' }, /must also cite \[P\d+, P\d+, P\d+\]/],
    [
      'baselines',
      { baselines: 'B', data: ['D'], metrics: [], ablations: ['A'] },
      /expected array[^]*metrics[^]*first_trial/,
    ],
    ['risks', { risks: [{ risk: 'It may fail.', mitigation: '' }] }, />=2 items[^]*mitigation/],
  ] as const;
  for (const [field, json] of faults) {
    const stop = lab.model.script((call) => (askedFor(call) === field ? (stop(), { json }) : undefined));
  }
  expect((await topic.proposal({ knobs: { revise_rounds: 0, external_search: false } })).status).toBe('done');
  for (const [field, , complaint] of faults) {
    const [problem] = asking(field)[1]!.request.messages!.at(-1)!.content.split('\n\n');
    expect(problem).toMatch(complaint);
  }
});

test('a failed outside search and open points are disclosed', async () => {
  for (const source of ['s2', 'openalex'] as const) lab.sources.rule({ source, reply: { status: 400, body: '{}' } });
  await topic.proposal({ knobs: { revise_rounds: 0 } });
  lab.sources.heal();
  const [idea] = await topic.details();
  expect(idea!.proposal).toMatchObject({
    outside_search: 'failed',
    revisions: 0,
    open_points: [{ axis: 'operability' }],
  });
  expect(await exported(idea!.id)).toMatch(
    /The search for outside papers failed[^]*## Open points\n\n- \*\*Operability/,
  );
});

test('a topic that is pinned to a provider searches nothing outside, even in a task that began before', async () => {
  const { id } = await lab.admin.api('POST /admin/providers', { body: { name: 'In house', base_url: lab.model.url } });
  const route = { model: 'own', pinned_only: true };
  await lab.admin.api('PUT /admin/providers/:id/routes/:stage', { params: { id, stage: 'default' }, body: route });
  const waiting = await topic.proposal({ knobs: { confirm_goal: true, revise_rounds: 0 } });
  await owner.api('PATCH /projects/:id', { params: topic.params, body: { provider_id: id } });
  const before = lab.sources.requests.length;
  await approve(waiting);
  expect((await topic.details())[0]!.proposal!.outside_search).toBe('off');
  expect(lab.sources.requests).toHaveLength(before);
});

test('a revision never overwrites what a person wrote meanwhile', async () => {
  lab.model.script(async (call) => {
    if (!taggedText(call, 'reviewers_points')) return undefined;
    const params = { id: (await topic.list())[0]!.id };
    await owner.api('PATCH /ideas/:id', { params, body: { sections: { outcomes: 'Mine.' } } });
    return undefined;
  });
  expect((await topic.proposal()).status).toBe('done');
  expect((await topic.details())[0]!.sections.outcomes).toBe('Mine.');
});

test('a sketch, a paper or a concept of the topic can be the seed, and nothing else', async () => {
  await topic.forge({ num_ideas: 1 });
  const [sketch] = await topic.details();
  await owner.api('POST /ideas/:id/comments', { params: { id: sketch!.id }, body: { text: 'Use our own data.' } });
  await topic.proposal({ seed: { type: 'idea', value: sketch!.id } });
  expect(taggedText(asking('research_type')[0]!, 'seed')).toContain('Use our own data.');
  const [grown] = await topic.details();
  expect(grown).toMatchObject({ parent: { id: sketch!.id }, gap: { statement: sketch!.gap!.statement } });
  const evidence = grown!.papers.find(({ key }) => grown!.gap!.evidence.includes(`[${key}]`));
  expect(evidence!.id).toBe(sketch!.papers[0]!.id);

  const [paper] = await library.papers({ status: 'kept' });
  const [concept] = (await owner.api('GET /libraries/:id/concepts', { params: library.params })).items;
  for (const [type, value, name] of [
    ['paper', paper!.id, paper!.title],
    ['concept', concept!.id, concept!.name],
  ] as const) {
    const other = await newTopic(owner, [library.id]);
    const task = await other.proposal({ seed: { type, value }, knobs: { confirm_goal: true } });
    expect(task).toMatchObject({ status: 'paused_gate', goal: `Write a proposal from “${name}”` });
  }
  const stranger = await newTopic(owner, [library.id]);
  for (const seed of [
    { type: 'idea', value: sketch!.id },
    { type: 'paper', value: newId() },
  ] as const) {
    await expect(stranger.start.proposal({ seed })).rejects.toMatchObject({ status: 400, code: 'INVALID_SEED' });
  }
});
