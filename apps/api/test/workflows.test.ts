import { beforeEach, describe, expect, test, vi } from 'vitest';
import { isIn, type Sent, type Voyage, type VoyageDetail } from '#contract';
import { sql } from '#db';
import { type Lab, type Member, useLab } from '#testkit';

type Step = NonNullable<Sent<'POST /skills', 'body'>['steps']>[number];
type Run = Partial<Sent<'POST /skills/:id/run', 'body'>>;

const ask = (prompt: string, artifact?: string): Step => ({
  title: 'Ask',
  action: 'llm.complete',
  params: { prompt, artifact },
});
const keep = (name: string, content: string): Step => ({
  title: 'Keep',
  action: 'artifact.write',
  params: { name, content },
});
const nap = (seconds: number): Step => ({ title: 'Nap', action: 'sleep', params: { seconds } });

let member: Member;
let project_id: string;

function withFreshTopic(lab: Lab): Lab {
  beforeEach(async () => {
    lab.model.reset();
    member = await lab.addUser();
    project_id = (await member.api('POST /projects', { body: { name: 'A topic' } })).id;
  });
  return lab;
}

const save = async (steps: Step[]): Promise<string> =>
  (await member.api('POST /skills', { body: { name: 'A workflow', kind: 'workflow', steps } })).id;

const start = (id: string, body: Run = {}, headers = {}): Promise<Voyage> =>
  member.api('POST /skills/:id/run', { params: { id }, body: { project_id, ...body }, headers });

const show = ({ id }: Voyage): Promise<VoyageDetail> => member.api('GET /voyages/:id', { params: { id } });

const atRest = (task: Voyage): Promise<VoyageDetail> =>
  vi.waitUntil(() => show(task).then((now) => !isIn('active', now.status) && now), { timeout: 30_000, interval: 20 });

const run = async (steps: Step[], body?: Run): Promise<VoyageDetail> => atRest(await start(await save(steps), body));

async function approve(task: VoyageDetail): Promise<VoyageDetail> {
  await member.api('POST /gates/:id/approve', { params: { id: task.pending_gate!.id }, body: {} });
  return atRest(task);
}

const startDemo = async (): Promise<VoyageDetail> =>
  atRest(await member.api('POST /voyages', { body: { kind: 'demo', project_id, goal: 'Map {analysis} of sleep' } }));

describe('with a model', () => {
  const lab = withFreshTopic(useLab());

  test('steps read the goal, variables and earlier artifacts', async () => {
    lab.model.answerNext('A draft about {goal}');
    const steps = [ask('{goal} for {venue} in {pages}', 'draft.md'), keep('final', '{draft.md}; {final}')];
    const task = await run(steps, { goal: 'Write', vars: { venue: 'SIGIR', pages: 4 } });
    expect(lab.model.calls[0]!.request.messages!.at(-1)!.content).toBe('Write for SIGIR in 4');
    expect(task).toMatchObject({
      kind: 'custom',
      status: 'done',
      finish_reason: 'stop',
      steps: [{ observation: { content: 'A draft about {goal}' } }, { status: 'passed' }],
      artifacts: { 'draft.md': 'A draft about {goal}', final: 'A draft about {goal}; {final}' },
      skills: [{ name: 'A workflow', kind: 'workflow', version: 1 }],
    });
    const { total, budget } = await member.api('GET /me/usage');
    const { prompt_tokens, completion_tokens } = lab.model.calls[0]!.billed;
    expect([total.total_tokens, budget.used_tokens]).toEqual(Array(2).fill(prompt_tokens + completion_tokens));
  });

  test.each([
    ['length', 'length'],
    ['content_filter', 'content-filter'],
  ])('a reply that ends with %s is kept, and the task says that it is partial', async (sent, finish_reason) => {
    lab.model.answerNext({ text: 'Half', finish_reason: sent });
    expect(await run([ask('Write', 'draft')])).toMatchObject({
      status: 'done',
      finish_reason,
      artifacts: { draft: 'Half' },
    });
  });

  test('an empty reply is asked for again', async () => {
    lab.model.answerNext({ text: '' }, 'Whole');
    expect(await run([ask('Write', 'draft')])).toMatchObject({ status: 'done', artifacts: { draft: 'Whole' } });
  });

  test("a task follows the topic's skills and language as they were at its start", async () => {
    await member.api('PATCH /projects/:id', { params: { id: project_id }, body: { language: 'zh' } });
    async function enable(kind: 'guidance' | 'rubric' | 'persona', body: string, targets: string[]): Promise<string> {
      const { id } = await member.api('POST /skills', { body: { name: kind, kind, body, targets } });
      await member.api('PUT /projects/:id/skills/:skill_id', { params: { id: project_id, skill_id: id } });
      return id;
    }
    const guidance = await enable('guidance', 'Cite pages.', ['llm.complete']);
    const rubric = await enable('rubric', 'Claims need numbers.', []);
    await enable('persona', 'You are a sceptic.', []);
    await enable('guidance', 'Plan in small steps.', ['navigator']);
    const workflow = await save([{ ...ask('The first wording'), requires_gate: 'go' }]);
    const waiting = await atRest(await start(workflow));

    await member.api('PATCH /skills/:id', { params: { id: guidance }, body: { body: 'Cite nothing.' } });
    await member.api('PATCH /skills/:id', { params: { id: workflow }, body: { steps: [ask('The second wording')] } });
    await member.api('DELETE /skills/:id', { params: { id: rubric } });
    expect((await approve(waiting)).skills.map(({ version }) => version)).toEqual([1, 1, 1, 1, 1]);
    const { prompt } = lab.model.calls[0]!;
    for (const text of ['a sceptic', 'Chinese', 'Cite pages', 'need numbers', 'first wording'])
      expect(prompt).toContain(text);
    expect(prompt).not.toContain('small steps');
  });

  test('the built-in workflows run, and leave no name unfilled', async () => {
    const { items } = await member.api('GET /skills');
    const vars = { papers: 'Two abstracts', reviews: 'Too short', evidence: 'Table 2' };
    const tasks = await Promise.all(items.map(async ({ id }) => atRest(await start(id, { goal: 'Retrieval', vars }))));
    expect(tasks).toMatchObject([
      { status: 'done', artifacts: { 'review-sketch.md': expect.any(String) } },
      { status: 'done', artifacts: { 'rebuttal.md': expect.any(String) } },
    ]);
    expect(lab.model.calls.map(({ prompt }) => prompt).join()).not.toContain('{');
  });

  test('the demo analyses, waits for approval, reports and summarises', async () => {
    lab.model.answerNext('The analysis', 'The summary');
    const waiting = await startDemo();
    expect(waiting).toMatchObject({ status: 'paused_gate', pending_gate: { kind: 'compute_budget' } });
    const { status, artifacts } = await approve(waiting);
    expect(status).toBe('done');
    expect(artifacts['demo-report.md']).toMatch(/Map \{analysis\} of sleep[^]*The analysis/);
    expect(lab.model.calls[1]!.prompt).toContain(artifacts['demo-report.md']);
  });
});

describe('without a model', () => {
  const lab = withFreshTopic(useLab({ model: false }));

  test('only {goal} and known names change, and only once', async () => {
    const others = String.raw`{"a":{}} {0} { {constructor} {__proto__} \cite{x} $& {}`;
    const task = await run([keep('out', `${others} {goal} {{a}}`)], {
      goal: '{a} $1',
      vars: { a: '{goal}', goal: 'no' },
    });
    expect(task.artifacts).toEqual({ out: `${others} {a} $1 {{goal}}` });
    const { items } = await member.api('GET /voyages/:id/logs', { params: { id: task.id } });
    expect(items.filter(({ level }) => level === 'warning')).toMatchObject([
      { message: expect.stringContaining('fills {constructor}.') },
    ]);
  });

  test('characters that cannot be stored are replaced', async () => {
    const steps = [keep('a\0', 'b\ud800'), keep('__proto__', '{a\0} {v} {goal}')];
    const { artifacts } = await run(steps, { goal: 'g\0', vars: { v: '\0' } });
    expect(Object.entries(artifacts).toSorted(([a], [b]) => (a < b ? -1 : 1))).toEqual([
      ['__proto__', 'b� � g�'],
      ['a�', 'b�'],
    ]);
  });

  test('text that keeps growing stops at a named limit', async () => {
    const task = await run(Array.from({ length: 4 }, () => keep('a', '{a}'.repeat(1000))));
    expect(isIn('waiting', task.status)).toBe(true);
    expect(task.steps[1]!.verdict!.reason).toContain('limit of 2,000,000 characters');
  });

  test('a long workflow hands an artifact on through every step', async () => {
    const chain = Array.from({ length: 300 }, (_, place) => keep(`a${place + 1}`, `{a${place}}`));
    const { status, artifacts } = await run(chain, { vars: { a0: 'Handed on' } });
    expect([status, artifacts.a300]).toEqual(['done', 'Handed on']);
  });

  test('a sleep lasts its time, and a long one holds no worker', async () => {
    const { started_at, finished_at } = await run([nap(0), nap(0.3)]);
    expect(Date.parse(finished_at!) - Date.parse(started_at!)).toBeGreaterThan(290);

    const sleeper = await start(await save([nap(30 * 86_400)]));
    const daysToWake = async () => (Date.parse((await show(sleeper)).wake_at ?? '') - Date.now()) / 86_400_000;
    await expect.poll(daysToWake).toBeCloseTo(30);
    expect(await lab.db.row(sql`select status, worker_id from voyage_runs where id = ${sleeper.id}`)).toEqual({
      status: 'executing',
      worker_id: null,
    });
  });

  test('the demo runs on timed steps', async () => {
    expect(await approve(await startDemo())).toMatchObject({
      status: 'done',
      artifacts: { 'demo-report.md': expect.stringContaining('No model is set') },
    });
  });

  test('a start that cannot work is refused, and creates nothing', async () => {
    const judged = { ...nap(0), acceptance: { checks: [{ kind: 'llm_rubric' as const, rubric: 'Good?' }] } };
    for (const step of [ask('Hello'), judged]) {
      await expect(start(await save([step]))).rejects.toMatchObject({ status: 409, code: 'MODEL_NOT_CONFIGURED' });
    }
    const guidance = await member.api('POST /skills', { body: { name: 'Text', kind: 'guidance', body: 'Be brief.' } });
    await expect(start(guidance.id)).rejects.toMatchObject({ code: 'NOT_A_WORKFLOW' });

    const id = await save([nap(0)]);
    const closed = await lab.admin.api('POST /projects', { body: { name: 'Closed' } });
    await expect(start(id, { project_id: closed.id })).rejects.toMatchObject({ code: 'PROJECT_NOT_FOUND' });
    const personal = await lab.admin.api('POST /skills', {
      body: { name: 'Private', kind: 'workflow', steps: [nap(0)] },
    });
    await expect(start(personal.id)).rejects.toMatchObject({ code: 'SKILL_NOT_FOUND' });

    await lab.db.execute(
      sql`update skill_versions set steps = jsonb_set(steps, '{0,action}', '"retired"') where skill_id = ${id}`,
    );
    await expect(start(id)).rejects.toMatchObject({ status: 400, details: [{ field: 'steps.0.action' }] });
    const body = { kind: 'custom' as 'demo', project_id, goal: 'Anything' };
    await expect(member.api('POST /voyages', { body })).rejects.toMatchObject({ details: [{ field: 'kind' }] });
    expect((await member.api('GET /voyages')).items).toEqual([]);
  });

  test('a repeated Idempotency-Key gives the same task', async () => {
    const id = await save([nap(0)]);
    const tasks = await Promise.all([1, 2, 3].map(() => start(id, {}, { 'idempotency-key': 'once' })));
    expect(new Set(tasks.map((task) => task.id)).size).toBe(1);
    expect(tasks[0]!.goal).toBe('A workflow');

    await member.api('PATCH /skills/:id', { params: { id }, body: { name: 'Renamed', steps: [ask('Needs a model')] } });
    expect((await start(id, {}, { 'idempotency-key': 'once' })).id).toBe(tasks[0]!.id);
    await expect(start(id, { goal: 'Other' }, { 'idempotency-key': 'once' })).rejects.toMatchObject({
      code: 'IDEMPOTENCY_KEY_REUSED',
    });

    await member.api('DELETE /skills/:id', { params: { id } });
    expect(await start(id, {}, { 'idempotency-key': 'once' })).toMatchObject({ id: tasks[0]!.id, kind: 'custom' });
    await expect(start(id, {}, { 'idempotency-key': 'new' })).rejects.toMatchObject({ code: 'SKILL_NOT_FOUND' });
    await member.api('DELETE /projects/:id', { params: { id: project_id } });
    await expect(start(id, {}, { 'idempotency-key': 'once' })).rejects.toMatchObject({ status: 404 });
  });

  test("a route added in the app serves at once, with its prices and the starter's own key", async () => {
    const { id } = await lab.admin.api('POST /admin/providers', { body: { name: 'Local', base_url: lab.model.url } });
    const body = { model: 'small', output_price: 1000, pinned_only: true };
    await lab.admin.api('PUT /admin/providers/:id/routes/:stage', { params: { id, stage: 'workflow' }, body });
    await member.api('PUT /me/keys/:provider_id', { params: { provider_id: id }, body: { api_key: 'sk-mine' } });
    await expect(run([ask('Hello')])).rejects.toMatchObject({ code: 'MODEL_NOT_CONFIGURED' });

    await member.api('PATCH /projects/:id', { params: { id: project_id }, body: { provider_id: id } });
    lab.model.answerNext('Two toks');
    expect(await run([ask('Hello')])).toMatchObject({ status: 'done', usage: { cost: 0.002 } });
    expect(lab.model.calls).toMatchObject([{ api_key: 'sk-mine', request: { model: 'small' } }]);
    const judged = { ...ask('Hello'), acceptance: { text: 'It greets.' } };
    await expect(run([judged])).rejects.toMatchObject({ code: 'MODEL_NOT_CONFIGURED' });
  });
});
