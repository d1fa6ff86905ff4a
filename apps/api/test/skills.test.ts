import { beforeAll, expect, test } from 'vitest';
import type { Sent, SkillDetail } from '#contract';
import { sql } from '#db';
import { type Member, useLab } from '#testkit';

const lab = useLab({ worker: false });
const nap = { title: 'Nap', action: 'sleep', params: { seconds: 0 } };
let author: Member;

beforeAll(async () => void (author = await lab.addUser()));

const write = (body: Partial<Sent<'POST /skills', 'body'>>): Promise<SkillDetail> =>
  author.api('POST /skills', { body: { name: 'A skill', kind: 'guidance', ...body } });

test('a change of content makes a version, and a stale edit is refused', async () => {
  const { id } = await write({ body: 'Be brief.', targets: ['llm.complete'] });
  const edit = (body: Sent<'PATCH /skills/:id', 'body'>) => author.api('PATCH /skills/:id', { params: { id }, body });
  expect(await edit({ name: 'Brevity', body: 'Be brief.' })).toMatchObject({ name: 'Brevity', version: 1 });
  expect(await edit({ body: 'Be briefer.', version: 1 })).toMatchObject({ version: 2, targets: ['llm.complete'] });
  await expect(edit({ body: 'Ramble.', version: 1 })).rejects.toMatchObject({ code: 'SKILL_CHANGED' });
  await expect(edit({ name: 'Lost', body: null })).rejects.toMatchObject({ details: [{ field: 'body' }] });
  await Promise.all([edit({ body: 'Third.' }), edit({ body: 'Fourth.' })]);

  const first = await author.api('GET /skills/:id/versions', { params: { id }, query: { limit: 2 } });
  const rest = await author.api('GET /skills/:id/versions', { params: { id }, query: { cursor: first.next_cursor! } });
  expect(first.items.map(({ version }) => version)).toEqual([4, 3]);
  expect(rest.items.map(({ body }) => body)).toEqual(['Be briefer.', 'Be brief.']);
  expect((await author.api('GET /skills/:id', { params: { id } })).name).toBe('Brevity');
});

test.each<[string, object]>([
  ['body', { kind: 'persona' }],
  ['targets.0', { body: 'Text', targets: ['llm.compleet'] }],
  ['steps', { body: 'Text', steps: [nap] }],
  ['steps', { kind: 'workflow' }],
  ['steps', { kind: 'workflow', steps: [] }],
  ['steps', { kind: 'workflow', steps: Array.from({ length: 10_001 }, () => nap) }],
  ['steps.1.action', { kind: 'workflow', steps: [nap, { ...nap, action: 'wiki.compile' }] }],
  ['steps.0.params.seconds', { kind: 'workflow', steps: [{ ...nap, params: { seconds: 30 * 86_400 + 1 } }] }],
  ['steps.0.params.seconds', { kind: 'workflow', steps: [{ ...nap, params: { seconds: -1 } }] }],
  ['steps.0.params.prompt', { kind: 'workflow', steps: [{ ...nap, action: 'llm.complete', params: { prompt: ' ' } }] }],
  [
    'steps.0.params',
    { kind: 'workflow', steps: [{ ...nap, action: 'llm.complete', params: { prompt: 'Hi', artefact: 'a' } }] },
  ],
  [
    'steps.0.acceptance.checks.0.kind',
    { kind: 'workflow', steps: [{ ...nap, acceptance: { checks: [{ kind: 'luck' }] } }] },
  ],
])('a fault in %s is refused at that field', async (field, body) => {
  await expect(write(body)).rejects.toMatchObject({ status: 400, code: 'INVALID_REQUEST', details: [{ field }] });
});

test('a personal skill is seen only by its author and in the topics that enable it', async () => {
  const [colleague, stranger] = [await lab.addUser(), await lab.addUser()];
  const { id } = await write({ body: 'Cite pages.', name: 'House style' });
  const topic = await author.api('POST /projects', { body: { name: 'Shared' } });
  await author.api('POST /projects/:id/members', { params: { id: topic.id }, body: { email: colleague.email } });
  const enabling = { params: { id: topic.id, skill_id: id } };
  async function sees(member: Member): Promise<boolean> {
    const { items } = await member.api('GET /skills', { query: { q: 'house' } });
    const opened = await member.api('GET /skills/:id', { params: { id } }).catch(() => undefined);
    expect(items.map((skill) => skill.id)).toEqual(opened ? [id] : []);
    return !!opened;
  }

  expect([await sees(author), await sees(lab.admin), await sees(colleague)]).toEqual([true, true, false]);
  await expect(colleague.api('PUT /projects/:id/skills/:skill_id', enabling)).rejects.toMatchObject({ status: 404 });
  await author.api('PUT /projects/:id/skills/:skill_id', enabling);
  await author.api('PUT /projects/:id/skills/:skill_id', enabling);
  expect([await sees(colleague), await sees(stranger)]).toEqual([true, false]);
  const query = { project_id: topic.id, enabled: true };
  expect((await colleague.api('GET /skills', { query })).items).toMatchObject([{ id, enabled: true, can_edit: false }]);
  await expect(stranger.api('GET /skills', { query })).rejects.toMatchObject({ status: 404 });
  await expect(colleague.api('DELETE /skills/:id', { params: { id } })).rejects.toMatchObject({ status: 403 });
  const elsewhere = {
    params: { id: (await colleague.api('POST /projects', { body: { name: 'Own' } })).id, skill_id: id },
  };
  await expect(colleague.api('PUT /projects/:id/skills/:skill_id', elsewhere)).rejects.toMatchObject({ status: 403 });

  await colleague.api('DELETE /projects/:id/skills/:skill_id', enabling);
  expect(await sees(colleague)).toBe(false);
  await author.api('PATCH /skills/:id', { params: { id }, body: { visibility: 'public' } });
  expect(await sees(stranger)).toBe(true);
  await expect(stranger.api('PUT /projects/:id/skills/:skill_id', enabling)).rejects.toMatchObject({ status: 404 });
  expect((await author.api('GET /skills', { query })).items).toEqual([]);
  await author.api('DELETE /skills/:id', { params: { id } });
  expect(await sees(author)).toBe(false);
});

test('the built-in workflows are read-only, and get a new version only when their steps change', async () => {
  const builtIn = async (): Promise<SkillDetail[]> => {
    const { items } = await author.api('GET /skills', { query: { kind: 'workflow' } });
    const ids = items.filter(({ built_in }) => built_in).map(({ id }) => id);
    return Promise.all(ids.map((id) => author.api('GET /skills/:id', { params: { id } })));
  };
  const [review, rebuttal] = await builtIn();
  expect(review).toMatchObject({ name: 'Literature review sketch', vars: ['papers'] });
  expect(rebuttal).toMatchObject({ name: 'Rebuttal draft', vars: ['reviews', 'evidence'] });
  await expect(lab.admin.api('DELETE /skills/:id', { params: { id: review!.id } })).rejects.toMatchObject({
    status: 403,
  });

  await lab.restartApi(() =>
    lab.db.execute(sql`update skill_versions set steps = '[]' where skill_id = ${review!.id}`),
  );
  expect(await builtIn()).toEqual([{ ...review, version: 2 }, rebuttal]);
});

test("the editor is told each action's parameters, and a workflow's variables", async () => {
  const { actions, targets } = await author.api('GET /skills/catalog');
  expect(actions).toContainEqual(
    expect.objectContaining({ action: 'sleep', params: expect.objectContaining({ required: ['seconds'] }) }),
  );
  expect(targets.map(({ action }) => action)).toContain('llm.complete');

  const content = String.raw`{goal} {draft} {读者} {"a":{}} {0} \cite{key} x^{n} {later}`;
  const steps = [
    { title: 'Ask', action: 'llm.complete', params: { prompt: 'On {subject}', artifact: 'draft' } },
    { title: 'Keep', action: 'artifact.write', params: { name: 'later', content } },
  ];
  expect((await write({ kind: 'workflow', steps })).vars).toEqual(['subject', '读者', 'later']);
});
